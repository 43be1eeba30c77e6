ability:
  hidden: { ru: "скрытая способность", en: "a hidden ability" }
  innate: { ru: "Врождённая способность", en: "Innate ability" }
  ask: { ru: "Применить способность «{name}»?", en: "Use “{name}”?" }
  borne: { ru: "{name} ({details})", en: "{name} ({details})" }
  or: { ru: "или", en: "or" }
  selector:
    roll: { ru: "Любой бросок", en: "Any roll" }
    attack: { ru: "Бросок атаки", en: "Attack roll" }
    defence: { ru: "Бросок защиты", en: "Defence roll" }
    attacked: { ru: "Атаки по носителю", en: "Attacks on the bearer" }
    damage: { ru: "Урон", en: "Damage" }
    protection: { ru: "Защита от урона", en: "Protection" }
    taken: { ru: "Получаемый урон", en: "Damage taken" }
    reach: { ru: "Досягаемость", en: "Reach" }
    range: { ru: "Дальность", en: "Range" }
    initiative: { ru: "Инициатива", en: "Initiative" }
    healing: { ru: "Получаемое лечение", en: "Healing received" }
    move: { ru: "Перемещение", en: "Movement" }
    actions: { ru: "Число действий", en: "Number of actions" }
    reactions: { ru: "Число реакций", en: "Number of reactions" }
    carrying: { ru: "Грузоподъёмность", en: "Carrying capacity" }
    attribute: { ru: "Значение атрибута", en: "Attribute score" }
    maximum: { ru: "Максимум", en: "Maximum" }
    cost: { ru: "Стоимость", en: "Cost" }
  event:
    use: { ru: "При применении", en: "On use" }
    fightStart: { ru: "В начале боя", en: "At the start of a fight" }
    turnStart: { ru: "В начале хода", en: "At the start of a turn" }
    turnEnd: { ru: "В конце хода", en: "At the end of a turn" }
    fightEnd: { ru: "В конце боя", en: "At the end of a fight" }
    moved: { ru: "После перемещения", en: "After moving" }
    enter: { ru: "При входе в зону или ауру", en: "On entering the zone or aura" }
    rolled: { ru: "После броска", en: "After a roll" }
    attacking: { ru: "Перед своей атакой", en: "Before attacking" }
    attacked: { ru: "Перед атакой противника", en: "On being attacked" }
    hit: { ru: "При попадании", en: "On a hit" }
    kill: { ru: "Сразив противника", en: "On a kill" }
    missed: { ru: "При промахе", en: "On a miss" }
    defended: { ru: "После успешной защиты", en: "After a successful defence" }
    struck: { ru: "Пропустив удар", en: "On being hit" }
    hurt: { ru: "Получив урон", en: "On taking damage" }
    down: { ru: "Перед выходом из строя", en: "On going down" }
    died: { ru: "При гибели", en: "On death" }
    afflicted: { ru: "Получив состояние", en: "On gaining a status" }
  grant:
    tag: { ru: "Даёт метку: {value}", en: "Gives the tag: {value}" }
    immune: { ru: "Невосприимчивость: {value}", en: "Immune to: {value}" }
    forbid: { ru: "Запрет: {value}", en: "Forbids: {value}" }
    deny: { ru: "Запрет противнику: {value}", en: "Denies the opponent: {value}" }
    waive: { ru: "Без штрафа: {value}", en: "No penalty for: {value}" }
    flag: { ru: "Особенность: {value}", en: "Feature: {value}" }
    rerollDamage: { ru: "Лучший из двух бросков урона", en: "Best of two damage rolls" }
  condition:
    trait: { ru: "проверка: {value}", en: "test: {value}" }
    purpose: { ru: "бросок: {value}", en: "roll: {value}" }
    action: { ru: "действие: {value}", en: "action: {value}" }
    range: { ru: "атака: {value}", en: "attack: {value}" }
    damageKind: { ru: "тип урона: {value}", en: "damage type: {value}" }
    result: { ru: "итог: {value}", en: "result: {value}" }
    location: { ru: "место попадания: {value}", en: "location: {value}" }
    gauge: { ru: "запас: {value}", en: "gauge: {value}" }
    status: { ru: "получено состояние: {value}", en: "status gained: {value}" }
    face: { ru: "на кости: {value}+", en: "the die shows: {value}+" }
    faceAtMost: { ru: "на кости не больше: {value}", en: "the die shows at most: {value}" }
    degrees: { ru: "степеней: {value}+", en: "degrees: {value}+" }
    dealt: { ru: "урон: {value}+", en: "damage: {value}+" }
    critical: { ru: "бросок критический", en: "critical" }
    weapon: { ru: "оружие: {value}", en: "weapon: {value}" }
    equipped: { ru: "снаряжение: {value}", en: "equipment: {value}" }
    has: { ru: "состояние: {value}", en: "status: {value}" }
    is: { ru: "метка: {value}", en: "tag: {value}" }
    armour: { ru: "броня: {value}", en: "armour: {value}" }
    state: { ru: "положение: {value}", en: "situation: {value}" }
    below: { ru: "меньше половины: {value}", en: "gauge below half: {value}" }
    full: { ru: "на максимуме: {value}", en: "gauge full: {value}" }
    empty: { ru: "на нуле: {value}", en: "gauge empty: {value}" }
    reached: { ru: "набрано: {value}", en: "gauge reached: {value}" }
    resisted: { ru: "сопротивление удалось", en: "the effect was resisted" }
    source: { ru: "это состояние наложил противник", en: "the opponent applied this condition" }
    within: { ru: "противник в пределах {value} м", en: "the opponent is within {value} m" }
    near: { ru: "рядом: {value}", en: "neighbours: {value}" }
    behind: { ru: "заход со спины", en: "coming from behind" }
    firstRound: { ru: "идёт первый раунд", en: "in the first round" }
    round: { ru: "раунд: {value}+", en: "round: {value}+" }
    ownTurn: { ru: "идёт свой ход", en: "on own turn" }
    yetToAct: { ru: "ещё не было хода", en: "first turn is yet to come" }
    stacks: { ru: "уровней: {value}+", en: "stacks: {value}+" }
  quantity:
    dealt: { ru: "нанесённый урон", en: "damage dealt" }
    degrees: { ru: "степени", en: "degrees" }
    stacks: { ru: "уровни", en: "stacks" }
    value: { ru: "значение", en: "value" }
    round: { ru: "номер раунда", en: "round number" }
    allies: { ru: "союзники у цели", en: "allies by the target" }
    enemies: { ru: "враги рядом", en: "adjacent enemies" }
  operation:
    damage: { ru: "нанести урон: {value}", en: "deal damage: {value}" }
    halfDamage: { ru: "половина урона", en: "half the damage" }
    gain: { ru: "прибавить: {value}", en: "gain: {value}" }
    lose: { ru: "отнять: {value}", en: "lose: {value}" }
    apply: { ru: "наложить: {value}", en: "apply: {value}" }
    remove: { ru: "снять: {value}", en: "remove: {value}" }
    end: { ru: "это состояние проходит", en: "this condition ends" }
    reroll: { ru: "переброс", en: "reroll" }
    push: { ru: "оттолкнуть на {value} м", en: "push {value} m" }
    pull: { ru: "притянуть на {value} м", en: "pull {value} m" }
    disarm: { ru: "обезоружить", en: "disarm" }
    attack: { ru: "свободная атака", en: "free attack" }
    wear: { ru: "износить: {value}", en: "wear down: {value}" }
    say: { ru: "сообщить: {value}", en: "say: {value}" }
  field:
    times: { ru: "×{value}", en: "×{value}" }
    atLeast: { ru: "не меньше {value}", en: "at least {value}" }
    atMost: { ru: "не больше {value}", en: "at most {value}" }
    group: { ru: "не складывается в группе: {value}", en: "does not stack within: {value}" }
    always: { ru: "при любом оружии", en: "with any weapon" }
    name: { ru: "название: {value}", en: "named: {value}" }
    chance: { ru: "с шансом {value}%", en: "{value}% chance" }
    ask: { ru: "по выбору", en: "by choice" }
    recharge: { ru: "перезарядка на {value}+", en: "recharges on {value}+" }
    range: { ru: "на расстоянии до {value} м", en: "range {value} m" }
    aroundOther: { ru: "считая от цели", en: "centred on the target" }
    cone: { ru: "конусом", en: "in a cone" }
    line: { ru: "по линии", en: "in a line" }
    withSelf: { ru: "включая себя", en: "including self" }
    nearest: { ru: "только ближайшие: {value}", en: "only the nearest {value}" }
    auraAllies: { ru: "аура для своих на {value} м", en: "aura for allies within {value} m" }
    auraEnemies: { ru: "аура для врагов на {value} м", en: "aura for enemies within {value} m" }
    auraAll: { ru: "аура для всех вокруг на {value} м", en: "aura for all others within {value} m" }
    onSelf: { ru: "себе", en: "to self" }
    threshold: { ru: "порог: {value}", en: "threshold: {value}" }
    against: { ru: "встречная проверка: {value}", en: "opposed by: {value}" }
    count: { ru: "числом от {value}", en: "{value} or more" }
    metres: { ru: "не дальше {value} м", en: "within {value} m" }
    kind: { ru: "тип: {value}", en: "type: {value}" }
    location: { ru: "место: {value}", en: "location: {value}" }
    pastArmour: { ru: "сквозь броню", en: "ignoring armour" }
    amount: { ru: "в размере {value}", en: "amount: {value}" }
    turns: { ru: "{value} {value|ход|хода|ходов}", en: "{value} {value|turn|turns}" }
    rolls: { ru: "{value} {value|бросок|броска|бросков}", en: "{value} {value|roll|rolls}" }
    hours: { ru: "{value} {value|час|часа|часов}", en: "{value} {value|hour|hours}" }
    stacks: { ru: "уровней: {value}", en: "stacks: {value}" }
    until: { ru: "до {value}", en: "until {value}" }
  fieldOf:
    turns: { ru: "ходов: {value}", en: "turns: {value}" }
    rolls: { ru: "бросков: {value}", en: "rolls: {value}" }
    hours: { ru: "часов: {value}", en: "hours: {value}" }
  clause:
    if: { ru: "если {clause}", en: "if {clause}" }
    unless: { ru: "но не если {clause}", en: "unless {clause}" }
    ifOther: { ru: "если у противника {clause}", en: "if the opponent’s {clause}" }
    unlessOther: { ru: "но не если у противника {clause}", en: "unless the opponent’s {clause}" }
    else: { ru: "иначе {clause}", en: "otherwise {clause}" }
    uses: { ru: "{n} {n|раз|раза|раз} за {per}", en: "{n} per {per}" }
    resist: { ru: "цель сопротивляется: {trait}", en: "target resists: {trait}" }
  who:
    self: { ru: "на себя", en: "on self" }
    other: { ru: "на цель", en: "on the target" }
    allies: { ru: "на союзников в {value} м", en: "on allies within {value} m" }
    enemies: { ru: "на врагов в {value} м", en: "on enemies within {value} m" }
    all: { ru: "на всех в {value} м", en: "on everyone within {value} m" }
  price:
    action: { ru: "занимает: {value}", en: "takes: {value}" }
    item: { ru: "расходует {value} шт", en: "uses up {value}" }
    gauge: { ru: "цена: {gauge} {value}", en: "costs: {gauge} {value}" }
  cost:
    all: { ru: "{parts}", en: "{parts}" }
    none: { ru: "Свободно", en: "Free" }
    limited: { ru: "{cost} · {left} из {of}", en: "{cost} · {left} of {of}" }
    item: { ru: "{value} шт.", en: "{value} of the item" }
    gauge: { ru: "{gauge}: {value}", en: "{gauge}: {value}" }
  range:
    melee: { ru: "ближняя", en: "melee" }
    ranged: { ru: "дальняя", en: "ranged" }
    magic: { ru: "магическая", en: "magic" }
  result:
    success: { ru: "успех", en: "success" }
    failure: { ru: "провал", en: "failure" }
  side:
    allies: { ru: "союзники", en: "allies" }
    enemies: { ru: "враги", en: "enemies" }
    all: { ru: "кто угодно", en: "anyone" }
  gear:
    armour: { ru: "броня", en: "armour" }
    weapon: { ru: "оружие", en: "weapon" }
    shield: { ru: "щит", en: "shield" }
  period:
    turn: { ru: "ход", en: "turn" }
    fight: { ru: "бой", en: "fight" }
    day: { ru: "день", en: "day" }
    recharge: { ru: "перезарядку", en: "recharge" }
  ending:
    removed: { ru: "снятия", en: "removed" }
    sourceTurn: { ru: "следующего хода источника", en: "the source’s next turn" }
    fightEnd: { ru: "конца боя", en: "the fight ends" }
    actionEnd: { ru: "конца действия", en: "the action ends" }
  log:
    fired: { ru: "{who}: срабатывает «{name}».", en: "{who}: “{name}” takes effect." }
    failed: { ru: "На этот раз ничего не выходит.", en: "Nothing comes of it this time." }
    applied: { ru: "{who} получает состояние «{name}».", en: "{who} gains the condition “{name}”." }
    ended: { ru: "{who}: состояние «{name}» проходит.", en: "{who}: the condition “{name}” ends." }
    immune: { ru: "{who} не поддаётся действию «{name}».", en: "{who} is immune to the effect of “{name}”." }
    recharged: { ru: "{who}: способность «{name}» снова готова.", en: "{who}: “{name}” is ready again." }
    undefined:
      {
        ru: "Состояние «{key}» не наложено: в мире нет его описания.",
        en: "The condition “{key}” is not applied: the world does not define it.",
      }
    tooDeep:
      {
        ru: "Способность «{name}» не срабатывает: цепочка способностей слишком длинная.",
        en: "“{name}” does not fire: the chain of abilities is too long.",
      }
  refused:
    none: { ru: "Нет способностей, которые можно применить.", en: "There is no ability to use." }
    spent: { ru: "Эта способность пока исчерпана.", en: "This ability is spent for now." }
    noneLeft: { ru: "Нужный предмет закончился.", en: "None of the item is left." }
    far: { ru: "Цель дальше {range} м.", en: "The target is more than {range} m away." }
    conditions: { ru: "Условия этой способности не выполнены.", en: "The conditions of this ability are not met." }
  fault:
    unknown: { ru: "не удалось понять «{word}»", en: "“{word}” is not understood" }
    nearest:
      {
        ru: "не удалось понять «{word}»; возможно, имелось в виду «{nearest}»",
        en: "“{word}” is not understood; did you mean “{nearest}”?",
      }
    misplaced:
      {
        ru: "«{word}» не подходит к этому событию или этой величине",
        en: "“{word}” does not fit this event or this figure",
      }
    noOther: { ru: "у этого события нет цели", en: "this event has no target" }
    noResist: { ru: "«иначе» возможно, только если цель сопротивляется", en: "“otherwise” needs a target that resists" }
    idle: { ru: "не сказано, что делает способность", en: "it does not say what the ability does" }
    times: { ru: "множитель может быть только 0, 0,5 или 2", en: "the factor must be 0, 0.5 or 2" }
    long: { ru: "способность длиннее {most} знаков", en: "the ability is longer than {most} characters" }
