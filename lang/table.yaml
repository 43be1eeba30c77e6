palette:
  title: { ru: Действия, en: Actions }
  search: { ru: Найти действие, en: Find an action }
  nothing: { ru: Ничего не нашлось., en: Nothing matches. }
  main: { ru: Основные атаки, en: Main attacks }
  target: { ru: "Цель: {targets}", en: "Target: {targets}" }
  targetAt: { ru: "{who}, {metres} м", en: "{who}, {metres} m" }
  noTarget: { ru: "Цели нет: наведите на токен и нажмите T", en: "No target: point at a token and press T" }
  noTargetOffMap: { ru: Цель выбирается при действии, en: You pick the target when you act }
  notYourTurn: { ru: Чужой ход, en: Not your turn }
  adjust: { ru: "Настроить: {action}", en: "Adjust: {action}" }
  adjustHint: { ru: Модификатор и параметры (Shift или правый клик), en: Modifier and options (Shift or right-click) }
  allowed: { ru: "Доступно {n} из {of}", en: "{n} of {of} available" }
  pips: { ru: "{label}: {left} из {of}", en: "{label}: {left} of {of}" }
  variant: { ru: "{action}: {variant}", en: "{action}: {variant}" }
  nobody: { ru: Выберите свой токен., en: Select one of your tokens. }
  dialog:
    title: { ru: "{action} — {who}", en: "{action} — {who}" }
    noTarget: { ru: Без цели или на себя, en: "No target, or self" }
    targets: { ru: Цель, en: Target }
    nobodyToPick: { ru: Рядом никого нет., en: Nobody else is here. }
    metres: { ru: "{metres} м", en: "{metres} m" }
    modifier: { ru: Модификатор обстоятельств, en: Situational modifier }
    distance: { ru: "Расстояние до цели, м", en: "Distance to the target, m" }
    force: { ru: Не считаться с ограничениями, en: Pass the limits }
    submit: { ru: Выполнить, en: Do it }
    anyway: { ru: Всё равно выполнить, en: Do it anyway }
    enemyDistance: { ru: "Расстояние до противника, м", en: "Distance to the enemy, m" }
    help: { ru: "Это поможет противнику: {who}.", en: "This helps an enemy: {who}." }
    harm: { ru: "Под удар попадут свои: {who}.", en: "This harms your own side: {who}." }
  whichFight:
    title: { ru: В каком бою?, en: In which fight? }
    question:
      ru: "{who} участвует сразу в нескольких боях. Выбор сохранится до следующего хода."
      en: "{who} is in several fights at once. The choice holds until the next turn."
    option: { ru: "{n}. {place}: {others}", en: "{n}. {place}: {others}" }
    noMap: { ru: Без карты, en: No map }
  keys:
    toggle: { ru: Показать или скрыть действия, en: Show or hide the actions }
    search: { ru: Найти действие, en: Find an action }
    endTurn: { ru: Закончить ход, en: End turn }
    gmTools: { ru: Инструменты мастера, en: GM tools }
    answer: { ru: Ответить на вопрос по номеру, en: Answer a question by its number }
chat:
  targets: { ru: "{who} → {targets}", en: "{who} → {targets}" }
  secret: { ru: Скрытый бросок, en: A hidden roll }
  queued: { ru: "В очереди: сначала закончится предыдущее действие.", en: Queued behind an earlier action. }
  undone: { ru: Отменено, en: Undone }
  cancelled: { ru: "Прервано, ничего не изменилось", en: "Cancelled; nothing changed" }
  refused: { ru: "Не выполнено: {reason}", en: "Not done: {reason}" }
  corrected: { ru: Исправлено мастером, en: Corrected by the GM }
  waitingFor: { ru: "Ждём ответа: {who}", en: "Waiting for {who}" }
  waitingForDie: { ru: "Ждём броска: {who}", en: "Waiting for {who} to roll" }
  waitingForGm: { ru: Ждём решения мастера, en: Waiting for the GM to decide }
  rule: { ru: Открыть правило, en: Open the rule }
  die: { ru: "d{faces}: {value}", en: "d{faces}: {value}" }
  undo: { ru: Отменить, en: Undo }
  cancel: { ru: Прервать, en: Cancel }
  correct: { ru: Исправить, en: Correct }
  overtaken:
    title: { ru: Кое-что с тех пор изменилось, en: Some things have changed since }
    intro:
      {
        ru: "Эти значения уже другие и останутся как есть:",
        en: "These values have moved on and will stay as they are:",
      }
    row:
      {
        ru: "{what}: было {before}, стало {after}, сейчас {now}",
        en: "{what}: was {before}, became {after}, is now {now}",
      }
    of: { ru: "{who} — {what}", en: "{who} — {what}" }
    place: { ru: положение на карте, en: place on the map }
    seat: { ru: место в очереди, en: place in the order of turns }
    fight: { ru: Очередь ходов, en: The order of turns }
    time: { ru: Время в мире, en: World time }
    item: { ru: предмет, en: an item }
    restore: { ru: Вернуть остальное, en: Restore the rest }
    keep: { ru: Ничего не менять, en: Leave everything }
  correction:
    title: { ru: "Исправить: {action}", en: "Correct: {action}" }
    hint:
      ru: Следующие шаги будут пересчитаны, а остальные кости останутся прежними.
      en: Later steps are worked out again, and the other dice are kept.
    submit: { ru: Пересчитать, en: Work it out again }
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
tracker:
  tools: { ru: Инструменты боя, en: Fight tools }
  palette: { ru: "Действия: {who}", en: "Actions: {who}" }
  awaited: { ru: Ждём, en: Awaited }
  side: { ru: "Сторона в этом бою: {side}", en: "Side in this fight: {side}" }
  ambush: { ru: Начать с внезапной атаки, en: Begin with an ambush }
  surroundings: { ru: Обстановка сцены, en: The scene’s surroundings }
  reposition:
    { ru: "Расстановка: перемещения мастера ничего не тратят", en: "Reposition: the GM’s drags spend nothing" }
