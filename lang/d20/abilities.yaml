d20:
  featureKind:
    talent: { ru: "Талант", en: "Talent" }
    trait: { ru: "Черта", en: "Trait" }
    quality: { ru: "Качество", en: "Quality" }
    skill: { ru: "Навык", en: "Skill" }
    homeland: { ru: "Родина", en: "Homeland" }
  damageBasis:
    ordinary: { ru: "Базовый и оружие", en: "Base and weapon" }
    base: { ru: "Только базовый", en: "Base only" }
    weapon: { ru: "Только оружие", en: "Weapon only" }
    none: { ru: "Без урона", en: "No damage" }
  passes:
    light: { ru: "Лёгкую", en: "Light" }
    medium: { ru: "Среднюю", en: "Medium" }
    heavy: { ru: "Тяжёлую", en: "Heavy" }
    innate: { ru: "Встроенную", en: "Innate" }
  disarms:
    none: { ru: "Нет", en: "None" }
    light: { ru: "Лёгкое", en: "Light" }
    medium: { ru: "Среднее", en: "Medium" }
  armourClass:
    unarmoured: { ru: "не надета", en: "none worn" }
    bare: { ru: "нет даже собственной", en: "not even natural" }
    light: { ru: "лёгкая", en: "light" }
    medium: { ru: "средняя", en: "medium" }
    heavy: { ru: "тяжёлая", en: "heavy" }
  rollKind:
    roll: { ru: "любой бросок", en: "any roll" }
    attack: { ru: "бросок атаки", en: "attack roll" }
    defence: { ru: "бросок защиты", en: "defence roll" }
    attacked: { ru: "атаки по носителю", en: "attacks on the bearer" }
    initiative: { ru: "инициатива", en: "initiative" }
  purpose:
    attack: { ru: "атака", en: "attack" }
    defence: { ru: "защита", en: "defence" }
    dodge: { ru: "уклонение", en: "dodge" }
    parry: { ru: "парирование", en: "parry" }
    dive: { ru: "отскок", en: "dive" }
    block: { ru: "блок", en: "block" }
    counterspell: { ru: "контрзаклинание", en: "counterspell" }
    test: { ru: "проверка", en: "check" }
    resist: { ru: "сопротивление", en: "resisting" }
    grapple: { ru: "захват", en: "grappling" }
    breakFree: { ru: "освобождение из захвата", en: "breaking free" }
    hold: { ru: "удержание", en: "keeping a hold" }
    flee: { ru: "побег", en: "fleeing" }
    pursue: { ru: "погоня", en: "pursuit" }
    deathSave: { ru: "спасбросок от смерти", en: "death save" }
    injurySave: { ru: "спасбросок от травмы", en: "injury save" }
    pain: { ru: "преодоление боли", en: "bearing pain" }
    balance: { ru: "равновесие", en: "balance" }
    sight: { ru: "зрение", en: "sight" }
    persuasion: { ru: "убеждение", en: "persuasion" }
    intimidation: { ru: "запугивание", en: "intimidation" }
  attackAction:
    strike: { ru: "обычный удар", en: "ordinary strike" }
    preciseStrike: { ru: "точный удар", en: "precise strike" }
    strongStrike: { ru: "сильный удар", en: "strong strike" }
    flurry: { ru: "шквал ударов", en: "flurry" }
    shoot: { ru: "обычный выстрел", en: "ordinary shot" }
    aimedShot: { ru: "прицельный выстрел", en: "aimed shot" }
    piercingShot: { ru: "пробивной выстрел", en: "piercing shot" }
    quickShot: { ru: "быстрый выстрел", en: "quick shot" }
    magicAttack: { ru: "магическая автоатака", en: "magic auto-attack" }
    cast: { ru: "заклинание", en: "spell" }
    technique: { ru: "приём", en: "technique" }
    deathGrip: { ru: "мёртвая хватка", en: "death grip" }
    strikeHeld: { ru: "удар в захвате", en: "blow in a grapple" }
    freeAttack: { ru: "свободная атака", en: "free attack" }
  forbidden:
    acting: { ru: "любые действия", en: "all actions" }
    attack: { ru: "удары", en: "strikes" }
    shot: { ru: "выстрелы", en: "shots" }
    magic: { ru: "магия", en: "magic" }
    technique: { ru: "приёмы", en: "techniques" }
    special: { ru: "особые действия", en: "special actions" }
    grapple: { ru: "захват", en: "grappling" }
    item: { ru: "предметы", en: "items" }
    moving: { ru: "перемещение", en: "moving" }
    reaction: { ru: "реакции", en: "reactions" }
    defence: { ru: "любая защита", en: "any defence" }
    dodge: { ru: "уклонение", en: "dodge" }
    parry: { ru: "парирование", en: "parry" }
    dive: { ru: "отскок", en: "dive" }
    block: { ru: "блок", en: "block" }
    counterspell: { ru: "контрзаклинание", en: "counterspell" }
  penalty:
    frostbite: { ru: "обморожение", en: "frostbite" }
    manaWeakness: { ru: "манаслабость", en: "mana weakness" }
    shock: { ru: "шок", en: "shock" }
    dominated: { ru: "доминирование", en: "being dominated" }
    exposed: { ru: "раскрытие", en: "being exposed" }
    prone: { ru: "положение ничком", en: "being prone" }
    weakened: { ru: "ослабление", en: "being weakened" }
    blind: { ru: "слепота", en: "blindness" }
    held: { ru: "захват", en: "being held" }
    blow: { ru: "неточность приёма или удара", en: "an inaccurate blow" }
    spoiledAim: { ru: "сбитый прицел", en: "spoiled aim" }
    closeShot: { ru: "выстрел вплотную", en: "shooting at arm’s length" }
    armour: { ru: "тяжесть брони", en: "the weight of armour" }
    overloaded: { ru: "перегруз", en: "overloading" }
    earlierFalls: { ru: "прежние падения", en: "earlier falls" }
  situation:
    down: { ru: "вне строя", en: "down" }
    moved: { ru: "после перемещения", en: "has moved" }
    holder: { ru: "держит в захвате", en: "holding someone" }
    totalDefence: { ru: "глухая оборона", en: "total defence" }
    guarding: { ru: "защищает союзника", en: "guarding" }
    inCover: { ru: "в укрытии", en: "in cover" }
    unarmed: { ru: "без оружия в руках", en: "empty-handed" }
    shield: { ru: "со щитом", en: "holding a shield" }
    twoWeapons: { ru: "с оружием в каждой руке", en: "holding two weapons" }
    unaware: { ru: "врасплох", en: "caught unaware" }
  budgetPart:
    move: { ru: "действие движения", en: "move action" }
    attack: { ru: "действие атаки", en: "attack action" }
    reaction: { ru: "реакция", en: "reaction" }
  tag:
    sword: { ru: "меч", en: "sword" }
    axe: { ru: "топор", en: "axe" }
    dagger: { ru: "кинжал", en: "dagger" }
    mace: { ru: "булава", en: "mace" }
    hammer: { ru: "молот", en: "hammer" }
    spear: { ru: "копьё", en: "spear" }
    staff: { ru: "посох", en: "staff" }
    bow: { ru: "лук", en: "bow" }
    crossbow: { ru: "арбалет", en: "crossbow" }
    firearm: { ru: "огнестрельное", en: "firearm" }
    shield: { ru: "щит", en: "shield" }
    polearm: { ru: "древковое", en: "polearm" }
    twoHanded: { ru: "двуручное", en: "two-handed" }
    paired: { ru: "парное", en: "paired" }
    thrown: { ru: "метательное", en: "thrown" }
    natural: { ru: "природное", en: "natural" }
    silver: { ru: "серебро", en: "silver" }
    magical: { ru: "магическое", en: "magical" }
    human: { ru: "человек", en: "human" }
    beast: { ru: "зверь", en: "beast" }
    undead: { ru: "нежить", en: "undead" }
    construct: { ru: "конструкт", en: "construct" }
    mage: { ru: "маг", en: "mage" }
    flying: { ru: "летает", en: "flying" }
    light: { ru: "свет", en: "light" }
    dark: { ru: "тьма", en: "dark" }
  abilityLog:
    ward: { ru: "{who} получает временное здоровье.", en: "{who} gains temporary health." }
    loses: { ru: "{who}: запас «{gauge}» убывает.", en: "{who} loses some {gauge}." }
    regains: { ru: "{who} снова может потратить: {what}.", en: "{who} regains the {what}." }
    forfeits: { ru: "{who} теряет: {what}.", en: "{who} loses the {what}." }
    steps:
      {
        ru: "{who} может переместиться, не вызывая мёртвой хватки.",
        en: "{who} may move without provoking a death grip.",
      }
    pulled: { ru: "{who} оказывается ближе на {n} м.", en: "{who} is pulled {n} m." }
    noAttack: { ru: "{who} не может провести свободную атаку.", en: "{who} cannot make the free attack." }
    noHold: { ru: "{who} не может провести захват.", en: "{who} cannot take hold." }
    nothingToWear: { ru: "{who}: изнашивать нечего.", en: "{who} has nothing to wear down." }
    noCritical:
      {
        ru: "{who}: «{name}» превращает критическое попадание в обычное.",
        en: "{who}: “{name}” makes the critical hit an ordinary one.",
      }
    reroll: { ru: "{who} перебрасывает кость.", en: "{who} rolls again." }
    forbidden: { ru: "Этого не позволяет «{name}».", en: "“{name}” does not allow this." }
    noTechnique: { ru: "Оружие в руках не даёт особых приёмов.", en: "No weapon in hand gives a custom technique." }
    wardLeft: { ru: "Временное здоровье: {n}", en: "Temporary health: {n}" }
ability:
  selector:
    critical: { ru: "Грани критического успеха", en: "Critical faces" }
    defences: { ru: "Число защит в ближнем бою", en: "Number of melee defences" }
  grant:
    advantage: { ru: "Преимущество: {value}", en: "Advantage: {value}" }
    hindrance: { ru: "Помеха: {value}", en: "Hindrance: {value}" }
    resistance: { ru: "Сопротивление урону: {value}", en: "Resistance: {value}" }
    vulnerability: { ru: "Уязвимость к урону: {value}", en: "Vulnerability: {value}" }
    invulnerability: { ru: "Неуязвимость к урону: {value}", en: "Invulnerability: {value}" }
    damageType: { ru: "Добавляет тип урона: {value}", en: "Adds the damage type: {value}" }
    passes: { ru: "Удары проходят броню: {value}", en: "Blows pass armour: {value}" }
    criticalProof: { ru: "Защита от критических попаданий", en: "Proof against critical hits" }
    technique: { ru: "Даёт приём: {value}", en: "Gives the technique: {value}" }
  condition:
    advantage: { ru: "бросок с преимуществом", en: "rolled with advantage" }
    size: { ru: "класс оружия: {value}", en: "weapon class: {value}" }
    using: { ru: "приём либо заклинание: {value}", en: "technique/spell: {value}" }
    threat: { ru: "грозит состояние: {value}", en: "threatened status: {value}" }
  quantity:
    weaponDamage: { ru: "урон оружия", en: "weapon damage" }
  operation:
    ward: { ru: "временное здоровье: {value}", en: "temporary health: {value}" }
    regain: { ru: "вернуть: {value}", en: "regain: {value}" }
    forfeit: { ru: "лишить: {value}", en: "take away: {value}" }
    step: { ru: "свободное перемещение на {value} м", en: "free move of {value} m" }
    stabilise: { ru: "стабилизировать", en: "stabilise" }
    knockOut: { ru: "нокаутировать", en: "knock out" }
    slay: { ru: "убить", en: "slay" }
