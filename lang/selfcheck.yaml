selfcheck:
  title: { ru: Самопроверка, en: Self-check }
  open: { ru: Открыть самопроверку, en: Open the self-check }
  hint:
    ru: Проверяет систему в вашем Foundry и готовит отчёт для сообщения об ошибке.
    en: Tries the system in your Foundry and writes a report to go with a bug report.
  about:
    ru: Самопроверка откроет все листы, загрузит все библиотеки и проведёт пробный бой по каждым правилам. Всё созданное она удалит; текущая сцена и чат игроков не изменятся.
    en: The self-check opens every sheet, loads every compendium and plays a trial fight in each ruleset. It removes all that it makes, and leaves the current scene and the players’ chat alone.
  run: { ru: Запустить, en: Run }
  running: { ru: "Идёт проверка. Готово: {checks}", en: "Checking. Done: {checks}" }
  summary: { ru: "Проверок: {checks}, сбоев: {failed}", en: "Checks: {checks}, failed: {failed}" }
  report: { ru: Отчёт, en: Report }
  copy: { ru: Скопировать отчёт, en: Copy the report }
  modules: { ru: "Модули: {modules}", en: "Modules: {modules}" }
  expected: { ru: "не подтвердилось: {what}", en: "did not hold: {what}" }
  sample:
    {
      ru: 'Самопроверка: пробное уведомление со знаками < & "',
      en: 'Self-check: a trial notification with the signs < & "',
    }
  needs:
    peer: { ru: "не проверено: нужен ещё один пользователь в игре", en: "not tried: another user must be online" }
    connection:
      ru: "не проверено: после загрузки этой страницы кто-нибудь должен войти в игру"
      en: "not tried: someone must join after this page has loaded"
    dice:
      ru: "не проверено: сначала сохраните настройки костей Foundry"
      en: "not tried: save Foundry’s dice configuration first"
    combatant:
      {
        ru: "не проверено: на этой сцене нужен бой с участниками",
        en: "not tried: this scene needs an encounter with combatants",
      }
    wall:
      ru: "не проверено: на этой сцене нужна односторонняя стена"
      en: "not tried: this scene needs a one-way wall"
  check:
    leftovers: { ru: Остатки прошлого запуска, en: Leftovers of an earlier run }
    sheet: { ru: "Лист {what}", en: "Sheet {what}" }
    pack: { ru: "Библиотека {what}", en: "Compendium {what}" }
    arena: { ru: "{what}: сцена и токены", en: "{what}: a scene and tokens" }
    start: { ru: "{what}: начало боя", en: "{what}: the fight begins" }
    move: { ru: "{what}: движение", en: "{what}: a move" }
    attack: { ru: "{what}: атака и ответ", en: "{what}: an attack and an answer" }
    undo: { ru: "{what}: отмена", en: "{what}: undo" }
    status: { ru: "{what}: состояние", en: "{what}: a status" }
    turn: { ru: "{what}: следующий ход", en: "{what}: the next turn" }
    end: { ru: "{what}: конец боя", en: "{what}: the fight ends" }
    probe: { ru: "Foundry: {what}", en: "Foundry: {what}" }
    cleanup: { ru: Уборка, en: Cleaning up }
