questions:
  title: { ru: Вопросы в бою, en: Questions in the fight }
  of: { ru: "{who}: {question}", en: "{who}: {question}" }
  best: { ru: Лучший выбор, en: The best choice }
  always: { ru: Всегда отвечать так, en: Always answer this way }
  alwaysHint: { ru: Приказ можно снять на листе персонажа., en: The standing order can be lifted on the sheet. }
  answerFor: { ru: Ответить за игрока, en: Answer for them }
  awaited: { ru: "Ждём: {who} ({user})", en: "Waiting for {who} ({user})" }
  enter: { ru: Готово, en: Enter }
  roll: { ru: Бросить, en: Roll for me }
  more: { ru: "Ещё {n} {n|вопрос|вопроса|вопросов}", en: "{n} more {n|question|questions}" }
  noGm:
    ru: "Мастера нет в игре. До его возвращения отложено: {actions}."
    en: "No GM is online. Waiting for one: {actions}."
