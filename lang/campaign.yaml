handover:
  several: { ru: "{name} × {quantity}", en: "{name} × {quantity}" }
  item: { ru: "{who} получает предмет «{item}»", en: "{who} receives: {item}" }
  money: { ru: "{who} получает деньги: {amount}", en: "{who} receives money: {amount}" }
  everything: { ru: "Всё, включая деньги", en: "Everything, money included" }
  self: { ru: Выберите кого-нибудь другого., en: Choose someone else. }
  out: { ru: "{who} не может действовать.", en: "{who} cannot act." }
  far: { ru: В бою для этого нужно стоять рядом., en: In a fight you must stand next to each other. }
  notYourTurn: { ru: В бою это делают в свой ход., en: In a fight this is done on your own turn. }
  worn: { ru: Посреди боя броню не снять., en: Armour does not come off in the middle of a fight. }
  quantity: { ru: "Можно передать от 1 до {has}.", en: "You can hand over from 1 to {has}." }
  poor: { ru: "Не хватает денег: есть только {money}.", en: "Not enough money: there is only {money}." }
  standing: { ru: "{who} ещё на ногах.", en: "{who} is still standing." }
  nothing: { ru: "Здесь нечего взять.", en: There is nothing to take. }
time:
  none: { ru: "Укажите, сколько проходит времени.", en: Say how much time passes. }
  dead: { ru: Мёртвым отдых не поможет., en: Rest does nothing for the dead. }
  held: { ru: В захвате не отдохнуть., en: Nobody can rest while held. }
  ahead: { ru: "{who}: это время уже зачтено.", en: "{who}: this time has been counted already." }
  fighting: { ru: Сначала закончите бой., en: End the fight first. }
  days: { ru: "{days} {days|день|дня|дней}", en: "{days} {days|day|days}" }
  hours: { ru: "{hours} {hours|час|часа|часов}", en: "{hours} {hours|hour|hours}" }
  rest: { ru: "Отдых: {span}", en: "Rest: {span}" }
  passes: { ru: "Проходит {span} без отдыха", en: "No rest: {span}" }
  noRest: { ru: "{who} в бою и не отдыхает", en: "{who} is in a fight and does not rest" }
  unchanged: { ru: "{who} чувствует себя по-прежнему", en: "{who}: no change" }
table:
  group:
    belongings: { ru: Вещи, en: Belongings }
    rest: { ru: Привал, en: Camp }
    gm: { ru: Мастер, en: GM }
  param:
    item: { ru: Предмет, en: Item }
    quantity: { ru: Сколько, en: How many }
    amount: { ru: Сумма, en: Amount }
    days: { ru: Дней, en: Days }
    hours: { ru: Часов, en: Hours }
    resting: { ru: Отдыхают, en: They rest }
    clock: { ru: Перевести часы мира, en: Move the world’s clock }
    from: { ru: "С, секунд", en: "From, seconds" }
    to: { ru: "По, секунд", en: "To, seconds" }
  action:
    give:
      name: { ru: Передать предмет, en: Hand over an item }
      rule: { ru: Предмет переходит к цели со всем износом., en: "The item goes to the target, wear and all." }
    pay:
      name: { ru: Заплатить, en: Pay }
      rule: { ru: Деньги переходят к цели., en: The money goes to the target. }
    loot:
      name: { ru: Обыскать, en: Loot }
      rule: { ru: Забирает вещи и деньги у поверженного., en: Takes things and money from someone who is down. }
    passTime:
      name: { ru: Проходит время, en: Time passes }
      rule:
        ru: "Переводит часы мира и считает отдых, заживление и нагноение."
        en: "Moves the world’s clock and works out rest, healing and festering."
    rest:
      name: { ru: Отдохнуть, en: Rest }
      rule:
        ru: "Персонаж отдыхает, не дожидаясь остальных. Когда мастер переведёт часы, это время не зачтётся второй раз."
        en: "The character rests ahead of the others. When the GM moves the clock, these hours do not count again."
    followClock:
      name: { ru: Часы мира ушли вперёд, en: The world’s clock has moved on }
      rule: { ru: "Считает то, что идёт и без отдыха.", en: Works out what goes on even with no rest. }
