answer:
  "yes": { ru: Да, en: "Yes" }
  "no": { ru: Нет, en: "No" }
side:
  friendly: { ru: Союзники, en: Allies }
  hostile: { ru: Противники, en: Enemies }
  neutral: { ru: Нейтральные, en: Neutrals }
limits:
  strict: { ru: Запрещать, en: Strict }
  warn: { ru: Предупреждать, en: Warn }
  "off": { ru: Не проверять, en: "Off" }
field:
  key: { ru: Ключ, en: Key }
  notes: { ru: Заметки, en: Notes }
  orders: { ru: Постоянные приказы, en: Standing orders }
  money: { ru: Деньги, en: Money }
  experience: { ru: Опыт, en: Experience }
  threat: { ru: Угроза, en: Threat }
  settledAt: { ru: Время учтено до, en: Time settled up to }
  description: { ru: Описание, en: Description }
  house: { ru: Не из книги, en: House default }
  quantity: { ru: Количество, en: Quantity }
  weight: { ru: "Вес, кг", en: "Weight, kg" }
  price: { ru: Цена, en: Price }
card:
  modifierOn: { ru: "Модификатор: {roll}", en: "Modifier: {roll}" }
modifier:
  situational: { ru: Обстоятельства, en: Circumstances }
invalid:
  at: { ru: "{path}: {reason}", en: "{path}: {reason}" }
  number: { ru: "нужно число, а не «{value}»", en: "a number is needed, not “{value}”" }
  integer: { ru: "нужно целое число, а не «{value}»", en: "a whole number is needed, not “{value}”" }
  min: { ru: "{value} меньше допустимого ({min})", en: "{value} is below the least allowed, {min}" }
  max: { ru: "{value} больше допустимого ({max})", en: "{value} is above the most allowed, {max}" }
  string: { ru: "нужен текст, а не «{value}»", en: "text is needed, not “{value}”" }
  dice:
    ru: "«{value}» — не формула вида 1d10+3 (до 20 костей, от 2 до 100 граней)"
    en: "“{value}” is not a formula such as 1d10+3 (at most 20 dice of 2 to 100 faces)"
  boolean: { ru: "нужно true или false, а не «{value}»", en: "true or false is needed, not “{value}”" }
  choice: { ru: "«{value}» нет среди вариантов: {values}", en: "“{value}” is not one of: {values}" }
  object: { ru: "нужны поля с именами, а не «{value}»", en: "named fields are needed, not “{value}”" }
  list: { ru: "нужен список, а не «{value}»", en: "a list is needed, not “{value}”" }
  key: { ru: "такого поля нет; есть: {values}", en: "no such field; there are: {values}" }
  missing: { ru: не задано, en: is missing }
  options: { ru: "допустимы только текст, числа, true и false", en: "only text, numbers, true and false are allowed" }
scenario:
  newer:
    ru: "сценарий записан в более новом формате ({format}); обновите систему"
    en: "the scenario is in a newer format ({format}); update the system"
  numbers: { ru: "нужно чисел: {count}", en: "{count} numbers are needed" }
  unknownKey: { ru: "в библиотеке нет ключа «{key}»", en: "the library has no key “{key}”" }
  unknownFighter: { ru: "нет бойца «{id}»", en: "there is no fighter “{id}”" }
  noDie:
    {
      ru: "не хватает костей: нужно {dice} ({who}, {label})",
      en: "the dice ran out: {dice} is needed ({who}, {label})",
    }
  wrongDie:
    { ru: "{given} не выпадает на {dice} ({who}, {label})", en: "{given} cannot be rolled on {dice} ({who}, {label})" }
  noChoice:
    ru: "не хватает выбора ({who}, {label}); варианты: {options}"
    en: "a choice is missing ({who}, {label}); the options are: {options}"
  wrongChoice:
    ru: "«{given}» нет среди вариантов ({who}, {label}): {options}"
    en: "“{given}” is not an option ({who}, {label}); the options are: {options}"
  wrongRuling: { ru: "«{given}» не подходит для {name}", en: "“{given}” does not fit {name}" }
  unused: { ru: "не пригодилось: {unused}", en: "left unused: {unused}" }
  refused: { ru: "действие отклонено: {reason}", en: "the action was refused: {reason}" }
  notRefused: { ru: "ожидался отказ, но действие прошло", en: "a refusal was expected, but the action went through" }
refused:
  gone: { ru: "Этого участника больше нет в игре.", en: That fighter is no longer there. }
  noActor: { ru: "Не указано, кто действует.", en: Nobody is named to act. }
  noTarget: { ru: Выберите цель., en: Choose a target. }
  fewTargets:
    ru: "Выберите не меньше {fewest} {fewest|цели|целей|целей}."
    en: "Choose at least {fewest} {fewest|target|targets}."
  tooManyTargets: { ru: "Слишком много целей: можно не больше {most}.", en: "Too many targets: at most {most}." }
  sameTarget: { ru: "Одна и та же цель выбрана дважды.", en: One target is named twice. }
  option:
    { ru: "Вариант «{value}» ({name}) сейчас недоступен.", en: "The option “{value}” ({name}) is not available now." }
  itemGone: { ru: Выбранного предмета больше нет под рукой., en: The chosen item is no longer at hand. }
  unknownOption: { ru: "У этого действия нет параметра «{name}».", en: "This action has no option “{name}”." }
  nothingToPick:
    { ru: "У бойца нет ничего, что подошло бы для этого действия.", en: There is nothing suitable to do it with. }
  notNow: { ru: Сейчас это действие недоступно., en: That action is not available now. }
  unknownAction: { ru: "В этих правилах нет действия «{action}».", en: "These rules have no action “{action}”." }
  noFight: { ru: "Сейчас никто не сражается.", en: No fight is running. }
  notSeated: { ru: "{who} не участвует в бою.", en: "{who} is not in the fight." }
  hasInitiative:
    { ru: "{who} уже знает своё место в очереди: инициатива брошена.", en: "Initiative is already rolled: {who}." }
  alreadyStarted: { ru: Бой уже начался., en: The fight has already begun. }
  nobody: { ru: В бою никого нет., en: Nobody is in the fight. }
  firstTurn: { ru: Это первый ход боя., en: This is the fight’s first turn. }
turn:
  ambush: { ru: Внезапная атака, en: Surprise round }
  round: { ru: "Раунд {round}", en: "Round {round}" }
  of: { ru: "Ходит {who}", en: "{who}’s turn" }
  over: { ru: Бой окончен, en: The fight is over }
  rewound:
    ru: "Очередь вернулась назад, но всё сделанное осталось в силе."
    en: The turn marker went back; what was done still stands.
  side: { ru: "{who} переходит на сторону «{side}»", en: "{who} takes a side: {side}" }
  sharesInitiative:
    { ru: "{who} ходит с той же инициативой, что и {leader}", en: "{who} shares the initiative of {leader}" }
table:
  group:
    turn: { ru: Ход, en: Turn }
  param:
    ambush: { ru: Внезапная атака, en: Surprise }
    round: { ru: Раунд, en: Round }
    duel: { ru: "Если бойцов двое, это поединок", en: Two alone fight a duel }
    side: { ru: Сторона, en: Side }
  ambush:
    none: { ru: Нет, en: None }
    friendly: { ru: Нападают союзники, en: The allies spring it }
    hostile: { ru: Нападают противники, en: The enemies spring it }
    neutral: { ru: Нападают нейтральные, en: The neutrals spring it }
  action:
    startFight:
      name: { ru: Начало боя, en: The fight begins }
      rule:
        {
          ru: Бросает недостающую инициативу и начинает первый ход.,
          en: Rolls missing initiative and starts the first turn.,
        }
    setSide:
      name: { ru: Смена стороны, en: A change of sides }
      rule: { ru: "Определяет, за кого боец сражается в этом бою.", en: Sets whom a fighter is for in this fight. }
    rollInitiative:
      name: { ru: Инициатива, en: Initiative }
      rule: { ru: Определяет место в очереди., en: Sets a place in the order of turns. }
    joinFight:
      name: { ru: Вступление в бой, en: Joining the fight }
      rule:
        { ru: "Ставит в очередь бойца, который пришёл после начала боя.", en: Gives a latecomer a place in the order. }
    leaveFight:
      name: { ru: Выход из боя, en: Leaving the fight }
      rule:
        {
          ru: "Убирает бойца из очереди: для него бой окончен.",
          en: Ends the fight for someone taken out of the order.,
        }
    endTurn:
      name: { ru: Закончить ход, en: End turn }
      rule: { ru: Передаёт ход следующему., en: Passes the turn to the next fighter. }
    nextTurn:
      name: { ru: Следующий ход, en: Next turn }
      rule: { ru: Передаёт ход следующему., en: Passes the turn to the next fighter. }
    nextRound:
      name: { ru: Следующий раунд, en: Next round }
      rule: { ru: Оставшиеся ходы раунда проходят без действий., en: The round’s remaining turns pass with no action. }
    previousTurn:
      name: { ru: Предыдущий ход, en: Previous turn }
      rule: { ru: "Возвращает очередь, ничего не отменяя.", en: Moves the marker back and undoes nothing. }
    goToTurn:
      name: { ru: Переход к ходу, en: Go to a turn }
      rule: { ru: Передаёт ход выбранному бойцу., en: Gives the turn to the chosen fighter. }
    endFight:
      name: { ru: Конец боя, en: The fight ends }
      rule: { ru: Решает судьбу истекающих кровью и умирающих., en: Settles the bleeding and the dying. }
