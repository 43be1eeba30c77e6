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
    help: { ru: "Помощь получит противник — {who}.", en: "This helps an enemy: {who}." }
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
