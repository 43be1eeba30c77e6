d100:
  gauge:
    pain: { ru: "Боль", en: "Pain" }
    fatigue: { ru: "Усталость", en: "Fatigue" }
    energy: { ru: "Энергия", en: "Energy" }
  tag:
    sword: { ru: "меч", en: "sword" }
    axe: { ru: "топор", en: "axe" }
    mace: { ru: "булава", en: "mace" }
    hammer: { ru: "молот", en: "hammer" }
    spear: { ru: "копьё", en: "spear" }
    staff: { ru: "посох", en: "staff" }
    polearm: { ru: "древковое", en: "polearm" }
    shield: { ru: "щит", en: "shield" }
    fist: { ru: "кулак", en: "fist" }
    spell: { ru: "заклинание", en: "spell" }
    bow: { ru: "лук", en: "bow" }
    sling: { ru: "праща", en: "sling" }
    thrown: { ru: "метательное", en: "thrown" }
    crossbow: { ru: "арбалет", en: "crossbow" }
    firearm: { ru: "пороховое", en: "firearm" }
    twoHanded: { ru: "двуручное", en: "two-handed" }
    dagger: { ru: "кинжал", en: "dagger" }
    bearded: { ru: "с бородой", en: "bearded" }
    pistol: { ru: "пистолет", en: "pistol" }
    natural: { ru: "природное", en: "natural" }
    silver: { ru: "серебро", en: "silver" }
    magical: { ru: "магическое", en: "magical" }
    fire: { ru: "огонь", en: "fire" }
    poison: { ru: "яд", en: "poison" }
    human: { ru: "человек", en: "human" }
    beast: { ru: "зверь", en: "beast" }
    undead: { ru: "нежить", en: "undead" }
    construct: { ru: "конструкт", en: "construct" }
    mage: { ru: "маг", en: "mage" }
    flying: { ru: "летает", en: "flying" }
  purpose:
    attack: { ru: "удар", en: "strike" }
    shot: { ru: "выстрел", en: "shot" }
    defence: { ru: "защита", en: "defence" }
    test: { ru: "обычная проверка", en: "ordinary test" }
    opposed: { ru: "противостояние", en: "opposed test" }
    resist: { ru: "сопротивление", en: "resisting" }
    spell: { ru: "заклинание", en: "casting" }
    manoeuvre: { ru: "приём", en: "manoeuvre" }
    grapple: { ru: "захват", en: "grappling" }
    movement: { ru: "движение", en: "movement" }
    balance: { ru: "равновесие", en: "balance" }
    stealth: { ru: "подкрадывание", en: "sneaking" }
    notice: { ru: "обнаружение", en: "noticing" }
    sight: { ru: "зрение", en: "sight" }
    hearing: { ru: "слух", en: "hearing" }
    overwatch: { ru: "под прицелом", en: "under overwatch" }
    pain: { ru: "преодоление боли", en: "bearing pain" }
    ignoreInjury: { ru: "игнорирование травмы", en: "ignoring an injury" }
    survival: { ru: "выживание", en: "survival" }
    bleeding: { ru: "кровотечение", en: "bleeding" }
    bandage: { ru: "перевязка", en: "bandaging" }
    knockout: { ru: "против нокаута", en: "against a knockout" }
    shakeOff: { ru: "прийти в себя", en: "shaking it off" }
    direction: { ru: "выбор направления", en: "finding the way" }
  deed:
    singleAttack: { ru: "одиночная атака", en: "single attack" }
    measuredStrike: { ru: "выверенный удар", en: "measured strike" }
    powerAttack: { ru: "мощный удар", en: "power attack" }
    flurry: { ru: "серия быстрых ударов", en: "flurry" }
    charge: { ru: "рывок", en: "charge" }
    coupDeGrace: { ru: "удар «милосердия»", en: "coup de grâce" }
    cutThroat: { ru: "перерезать горло", en: "cut throat" }
    feint: { ru: "финт", en: "feint" }
    stun: { ru: "оглушение", en: "stun" }
    disarm: { ru: "разоружение", en: "disarm" }
    sweep: { ru: "подсечка", en: "sweep" }
    hookShield: { ru: "отвести щит", en: "hook shield" }
    shieldBash: { ru: "удар щитом", en: "shield bash" }
    shieldPush: { ru: "толчок щитом", en: "shield push" }
    grapple: { ru: "захват", en: "grapple" }
    grappleHurt: { ru: "нанести урон", en: "hurt" }
    choke: { ru: "удушить", en: "choke" }
    takeDown: { ru: "уложить на землю", en: "take down" }
    breakFree: { ru: "вырваться", en: "break free" }
    slipFree: { ru: "выскользнуть", en: "slip free" }
    quickShot: { ru: "быстрый выстрел", en: "quick shot" }
    aimedShot: { ru: "прицельный выстрел", en: "aimed shot" }
    calledShot: { ru: "точный выстрел", en: "called shot" }
    reload: { ru: "перезарядка", en: "reload" }
    overwatch: { ru: "взять на прицел", en: "overwatch" }
    castSpell: { ru: "применить заклинание", en: "cast a spell" }
    gatherEnergy: { ru: "собрать энергию", en: "gather energy" }
    defensiveStance: { ru: "защитная стойка", en: "defensive stance" }
    tacticalAdvance: { ru: "тактическое перемещение", en: "tactical advance" }
    disengage: { ru: "отход", en: "disengage" }
    changePosture: { ru: "смена положения", en: "change posture" }
    sprint: { ru: "спринт", en: "sprint" }
    jump: { ru: "прыжок", en: "jump" }
    sneak: { ru: "красться", en: "sneak" }
    bandage: { ru: "перевязка", en: "bandage" }
    readyWeapon: { ru: "подготовить оружие", en: "ready weapon" }
    useItem: { ru: "применить предмет", en: "use an item" }
    inspire: { ru: "воодушевить", en: "inspire" }
    counter: { ru: "контратака", en: "counterattack" }
    opportunity: { ru: "атака по возможности", en: "attack of opportunity" }
    freeAttack: { ru: "свободная атака", en: "free attack" }
    acting: { ru: "любые действия", en: "all actions" }
    attack: { ru: "удары", en: "strikes" }
    shot: { ru: "выстрелы", en: "shots" }
    magic: { ru: "магия", en: "magic" }
    manoeuvre: { ru: "приёмы", en: "manoeuvres" }
    moving: { ru: "перемещение", en: "moving" }
    reaction: { ru: "реакции", en: "reactions" }
    defence: { ru: "любая защита", en: "any defence" }
    dodge: { ru: "уклонение", en: "dodging" }
    parry: { ru: "парирование", en: "parrying" }
    block: { ru: "блокирование", en: "blocking" }
  lightGrade:
    normal: { ru: "светло", en: "full light" }
    dusk: { ru: "ранние сумерки", en: "dusk" }
    twilight: { ru: "сумерки", en: "twilight" }
    gloom: { ru: "глубокие сумерки", en: "gloom" }
    dark: { ru: "тьма", en: "darkness" }
  armourWorn:
    unarmoured: { ru: "не надета", en: "none worn" }
    armoured: { ru: "надета", en: "worn" }
    helmet: { ru: "шлем", en: "helmet" }
    bareSpot: { ru: "нет в месте попадания", en: "none where struck" }
  passes:
    armour: { ru: "броня", en: "armour" }
    natural: { ru: "природная защита", en: "natural protection" }
    shield: { ru: "щит", en: "shield" }
    cover: { ru: "укрытие", en: "cover" }
  situation:
    hasAttacked: { ru: "уже была атака в этом раунде", en: "has attacked this round" }
    casting: { ru: "творит заклинание", en: "casting" }
    down: { ru: "вне строя", en: "down" }
    wounded: { ru: "есть раны", en: "wounded" }
    heavilyWounded: { ru: "есть тяжёлые раны", en: "heavily wounded" }
    agony: { ru: "пул боли переполнен", en: "pain overflowing" }
    exhausted: { ru: "без сил", en: "exhausted" }
    unaware: { ru: "врасплох", en: "caught unaware" }
    moved: { ru: "после перемещения", en: "has moved" }
    crouching: { ru: "сидя", en: "crouching" }
    mounted: { ru: "верхом", en: "mounted" }
    inCover: { ru: "в укрытии", en: "in cover" }
    holding: { ru: "держит в захвате", en: "holding someone" }
    guarding: { ru: "защитная стойка", en: "defensive stance" }
    advancing: { ru: "тактическое перемещение", en: "tactical advance" }
    sprinting: { ru: "спринт", en: "sprinting" }
    unarmed: { ru: "без оружия в руках", en: "empty-handed" }
    shield: { ru: "со щитом", en: "holding a shield" }
    twoWeapons: { ru: "с оружием в каждой руке", en: "holding two weapons" }
    difficultGround: { ru: "на трудной местности", en: "on difficult ground" }
    fog: { ru: "в тумане", en: "in fog" }
    pawn: { ru: "Пешка", en: "Pawn" }
    elite: { ru: "Элита", en: "Elite" }
    master: { ru: "Мастер", en: "Master" }
  penalty:
    fatigue: { ru: "усталость", en: "fatigue" }
    exhausted: { ru: "упадок сил", en: "exhaustion" }
    stunned: { ru: "оглушение", en: "being stunned" }
    disoriented: { ru: "дезориентация", en: "being disoriented" }
    dazed: { ru: "ошеломление", en: "being dazed" }
    surprised: { ru: "внезапность", en: "surprise" }
    posture: { ru: "поза", en: "posture" }
    targetLow: { ru: "пригнувшаяся цель", en: "a low target" }
    sprinting: { ru: "спринт", en: "sprinting" }
    targetSprinting: { ru: "бегущая цель", en: "a sprinting target" }
    wounds: { ru: "раны", en: "wounds" }
    agony: { ru: "долгая агония", en: "long agony" }
    untrained: { ru: "незнание навыка", en: "being untrained" }
    difficultGround: { ru: "трудная местность", en: "difficult ground" }
    fog: { ru: "туман", en: "fog" }
    dimLight: { ru: "сумерки", en: "dim light" }
    byEar: { ru: "стрельба на слух", en: "shooting by ear" }
    secondWeapon: { ru: "второе оружие", en: "a second weapon" }
    secondShot: { ru: "второй выстрел", en: "a second shot" }
    flurry: { ru: "серия ударов", en: "a flurry" }
    stun: { ru: "оглушающий удар", en: "a stunning blow" }
    disarm: { ru: "разоружение", en: "disarming" }
    counter: { ru: "контратака", en: "a counterattack" }
    feint: { ru: "финт противника", en: "being feinted" }
    advancing: { ru: "тактическое перемещение", en: "a tactical advance" }
    calledShot: { ru: "выстрел в часть тела", en: "a called shot" }
    longRange: { ru: "большая дистанция", en: "long range" }
    engaged: { ru: "стрельба в ближнем бою", en: "shooting in melee" }
    exposed: { ru: "раскрытие после мощной атаки", en: "opening up in a power attack" }
    overloaded: { ru: "лишний груз", en: "excess load" }
  mechanic:
    blindSense: { ru: "Чует противника без зрения", en: "Senses foes without sight" }
    parriesShots: { ru: "Парирует выстрелы", en: "Parries shots" }
    parriesWithAnything: { ru: "Парирует кинжалом и когтями", en: "Parries with daggers and claws" }
    blocksBehind: { ru: "Блокирует удары сзади", en: "Blocks blows from behind" }
    alwaysCounters: { ru: "Контратакует после каждой защиты оружием", en: "Counters after every parry" }
    picksLocation: { ru: "Выбирает место попадания", en: "Picks the hit location" }
  skillGroup:
    own: { ru: "Особые", en: "Special" }
  trait:
    knowledge: { ru: "Любое знание", en: "Any knowledge" }
  status:
    bleeding: { ru: "Кровотечение", en: "Bleeding" }
  cost:
    reaction: { ru: "Реакция", en: "Reaction" }
  group:
    ability: { ru: "Способности", en: "Abilities" }
  param:
    ability: { ru: "Способность", en: "Ability" }
  modifier:
    abilities: { ru: "Способности", en: "Abilities" }
  action:
    useAbility:
      name: { ru: Применить способность, en: Use an ability }
      rule:
        ru: Способность таланта, предмета или существа.
        en: An ability of a talent, an item or a creature.
  abilityLog:
    jammed: { ru: "{who}: «{item}» нужно зарядить заново.", en: "{who} must reload “{item}”." }
    immune:
      {
        ru: "{who}: «{name}» не допускает состояния «{status}».",
        en: "{who}: “{name}” keeps off the status “{status}”.",
      }
    degrees:
      {
        ru: "{who}: способность меняет число степеней успеха.",
        en: "{who}: an ability changes the degrees of success.",
      }
    reroll: { ru: "{who} перебрасывает кость.", en: "{who} rolls again." }
    taken: { ru: "{who}: способность меняет полученный урон.", en: "{who}: an ability changes the damage taken." }
    gained:
      { ru: "{who}: способность меняет прирост запаса «{gauge}».", en: "{who}: an ability changes the {gauge} gained." }
    healing: { ru: "{who}: способность меняет силу лечения.", en: "{who}: an ability changes the relief of pain." }
    worseDamage: { ru: "{who} отбрасывает худший бросок урона.", en: "{who} discards the worse damage roll." }
    pickLocation: { ru: "Куда бьёт {who}? Цель: {target}.", en: "Where does {who} hit {target}?" }
    regains: { ru: "{who} получает: {what}.", en: "{who} gains: {what}." }
    forfeits: { ru: "{who} теряет: {what}.", en: "{who} loses: {what}." }
    steps:
      {
        ru: "{who} может переместиться, не вызывая атак по возможности.",
        en: "{who} may move without provoking attacks of opportunity.",
      }
    pulled: { ru: "{who} оказывается ближе.", en: "{who} is pulled closer." }
    noAttack: { ru: "{who} не может провести свободную атаку.", en: "{who} cannot make the free attack." }
    noHold: { ru: "{who} не может провести захват.", en: "{who} cannot take hold." }
    noReaction: { ru: "{who} сейчас не может потратить Реакцию.", en: "{who} has no reaction to spend now." }
    forbidden: { ru: "Этого не позволяет «{name}».", en: "“{name}” does not allow this." }
ability:
  selector:
    healingDays: { ru: "Дни заживления ран", en: "Days for a wound to heal" }
    wear: { ru: "Износ в десятых", en: "Wear in tenths" }
    opposing: { ru: "Броски против носителя", en: "Rolls against the bearer" }
    degrees: { ru: "Степени успеха", en: "Degrees of success" }
    hits: { ru: "Число попаданий", en: "Number of hits" }
    penetration: { ru: "Пробитие", en: "Penetration" }
    ignoredArmour: { ru: "Игнорируемая броня", en: "Armour ignored" }
    damageDie: { ru: "Каждая кость урона", en: "Each damage die" }
    crushing: { ru: "Грани сокрушающего удара", en: "Crushing faces" }
    severity: { ru: "Тяжесть наносимых ран", en: "Severity of wounds dealt" }
    lastingPain: { ru: "Продолжительная боль", en: "Lasting pain" }
    severityTaken: { ru: "Тяжесть получаемых ран", en: "Severity of wounds taken" }
    naturalArmour: { ru: "Природная броня", en: "Natural armour" }
    reload: { ru: "Время перезарядки", en: "Reload time" }
    halfActions: { ru: "Цена в Полудействиях", en: "Half actions needed" }
    bonus: { ru: "Бонус атрибута", en: "Attribute bonus" }
    gained: { ru: "Прирост запаса", en: "Gauge gained" }
    duration: { ru: "Длительность состояния", en: "Length of a status" }
    chargeMove: { ru: "Длина Рывка", en: "Charge distance" }
    sprintMove: { ru: "Длина Спринта", en: "Sprint distance" }
    ignoredInjuries: { ru: "Число игнорируемых травм", en: "Injuries that may be ignored" }
    heavyWounds: { ru: "Предел Тяжёлых ран", en: "Heavy wound limit" }
  grant:
    testsWith: { ru: "Проверка по другому атрибуту: {value}", en: "May test with: {value}" }
    dealsAs: { ru: "Меняет тип урона на: {value}", en: "Changes the damage type to: {value}" }
    ignores: { ru: "Ударам не мешает: {value}", en: "Blows ignore: {value}" }
    hitsAt: { ru: "Место попадания всегда: {value}", en: "Always hits: {value}" }
  condition:
    outmatches: { ru: "бонус выше: {value}", en: "bonus is higher: {value}" }
    light: { ru: "освещение: {value}", en: "light: {value}" }
    doubles: { ru: "выпал дубль", en: "the dice show doubles" }
    crushing: { ru: "удар сокрушающий", en: "the blow is crushing" }
    inflicted: { ru: "нанесена: {value}", en: "wound dealt: {value}" }
  quantity:
    wounds: { ru: "число ран", en: "open wounds" }
  operation:
    load: { ru: "зарядить оружие", en: "load the weapon" }
    jam: { ru: "разрядить оружие", en: "jam the weapon" }
    pureDamage: { ru: "урон в обход любой защиты: {value}", en: "damage past all protection: {value}" }
    adjust: { ru: "поправка к проверке: {value}", en: "adjust the test by: {value}" }
    swapDigits: { ru: "поменять цифры местами", en: "swap the digits" }
    succeed: { ru: "считать успехом", en: "count as a success" }
    mend: { ru: "исцелить рану не тяжелее чем: {value}", en: "heal a wound no worse than: {value}" }
