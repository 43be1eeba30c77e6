TYPES:
  Actor:
    d20Character: { ru: Персонаж (d20), en: Character (d20) }
    d20Npc: { ru: НИП (d20), en: NPC (d20) }
  Item:
    d20Weapon: { ru: Оружие (d20), en: Weapon (d20) }
    d20Armour: { ru: Броня (d20), en: Armour (d20) }
    d20Shield: { ru: Щит (d20), en: Shield (d20) }
    d20Consumable: { ru: Расходник (d20), en: Consumable (d20) }
    d20Spell: { ru: Заклинание (d20), en: Spell (d20) }
    d20Gear: { ru: Снаряжение (d20), en: Gear (d20) }
    d20Technique: { ru: Приём (d20), en: Technique (d20) }
    d20Feature: { ru: Особенность (d20), en: Feature (d20) }
    d20Condition: { ru: Состояние (d20), en: Condition (d20) }
    d20InjuryTable: { ru: Таблица травм (d20), en: Injury table (d20) }
d20:
  attribute:
    none: { ru: Нет, en: None }
    str: { ru: Сила, en: Strength }
    ref: { ru: Рефлексы, en: Reflexes }
    end: { ru: Выносливость, en: Endurance }
    per: { ru: Восприятие, en: Perception }
    mag: { ru: Магия, en: Magic }
    wil: { ru: Сила воли, en: Willpower }
    det: { ru: Решительность, en: Determination }
    int: { ru: Интеллект, en: Intellect }
  gauge:
    health: { ru: Здоровье, en: Health }
    stamina: { ru: Стамина, en: Stamina }
    focus: { ru: Мыслетопливо, en: Focus }
    mana: { ru: Мана, en: Mana }
  size:
    light: { ru: Лёгкий, en: Light }
    medium: { ru: Средний, en: Medium }
    heavy: { ru: Тяжёлый, en: Heavy }
  damageType:
    none: { ru: Нет, en: None }
    blunt: { ru: Дробящий, en: Blunt }
    piercing: { ru: Колющий, en: Piercing }
    slashing: { ru: Рубящий, en: Slashing }
    magical: { ru: Магический, en: Magical }
    pure: { ru: Чистый, en: Pure }
    fire: { ru: Огненный, en: Fire }
    ice: { ru: Ледяной, en: Ice }
    storm: { ru: Грозовой, en: Storm }
    holy: { ru: Святой, en: Holy }
    dark: { ru: Тьма, en: Dark }
  effect:
    none: { ru: Нет, en: None }
    bleeding: { ru: Кровотечение, en: Bleeding }
    pierced: { ru: Колющий, en: Pierced }
    burning: { ru: Горение, en: Burning }
    poisoned: { ru: Отравление, en: Poisoned }
    stunned: { ru: Оглушение, en: Stunned }
    dazed: { ru: Ошеломление, en: Dazed }
    frostbite: { ru: Обморожение, en: Frostbite }
    shock: { ru: Шок, en: Shock }
    manaWeakness: { ru: Манаслабость, en: Mana weakness }
    weakened: { ru: Ослабление, en: Weakened }
    exposed: { ru: Раскрытие, en: Exposed }
    sundered: { ru: Пробивание, en: Sundered }
    dominated: { ru: Доминирование, en: Dominated }
    knockedBack: { ru: Отбрасывание, en: Knocked back }
    disarmed: { ru: Выбивание, en: Disarmed }
    prone: { ru: Ничком, en: Prone }
    blind: { ru: Слепота, en: Blind }
    disoriented: { ru: Дезориентация, en: Disoriented }
  pending:
    dodged: { ru: Удачное уклонение, en: A good dodge }
    parried: { ru: Удар парирован, en: Parried }
    countered: { ru: Контрзаклинание, en: Countered }
    flurry: { ru: Враг открылся в шквале, en: Opening after a flurry }
    aimedShot: { ru: "Враг открылся, целясь", en: Opening after an aimed shot }
    piercingShot: { ru: Пробивной выстрел, en: Piercing shot }
    demoralised: { ru: Деморализация, en: Demoralised }
    motivated: { ru: Мотивация, en: Motivated }
    headBlow: { ru: Удар по голове, en: Blow to the head }
    circularStrike: { ru: Круговой удар, en: Circular strike }
    defensiveStance: { ru: Защитная стойка, en: Defensive stance }
    reachStrike: { ru: Досягаемый удар, en: Reach strike }
    prepareStrike: { ru: Удар подготовлен, en: Prepared strike }
    distractingStrike: { ru: Отвлекающий удар, en: Distracted }
    recklessAttack: { ru: Безрассудная атака, en: Reckless attack }
    snapShot: { ru: Выстрел навскидку, en: Snap shot }
    takeAim: { ru: Прицеливание, en: Taking aim }
  injury:
    none: { ru: Своя, en: Custom }
    minorScar: { ru: Незначительный шрам, en: Minor scar }
    festeringWound: { ru: Гноящаяся рана, en: Festering wound }
    horribleScar: { ru: Ужасный шрам, en: Horrible scar }
    brokenRibs: { ru: Сломанные рёбра, en: Broken ribs }
    internalInjury: { ru: Внутренняя травма, en: Internal injury }
    limp: { ru: Хромота, en: Limp }
    lostLeg: { ru: Потеря ноги или ступни, en: Lost leg or foot }
    lostArm: { ru: Потеря руки или ладони, en: Lost arm or hand }
    lostEye: { ru: Потеря глаза, en: Lost eye }
    burn: { ru: Ожог, en: Burn }
    magicalDisorder: { ru: Магическое нарушение, en: Magical disorder }
    horribleBurn: { ru: Ужасный ожог, en: Horrible burn }
    artificialBlindness: { ru: Искусственная слепота, en: Artificial blindness }
    searing: { ru: Выжигание, en: Searing }
    silverSearing: { ru: Выжигание серебром, en: Silver searing }
  injuryKind:
    lasting: { ru: Длительные, en: Lasting }
    elemental: { ru: Элементальные, en: Elemental }
  victim:
    anyone: { ru: Любой, en: Anyone }
    undead: { ru: Только нежить, en: Undead only }
    darkBySilver: { ru: Только тёмные и только серебром, en: "Only the dark, and only by silver" }
  consumable:
    bandage: { ru: Бинты, en: Bandages }
    herbalBandage: { ru: Бинты с лечебными травами, en: Herbal bandages }
    splint: { ru: Шина, en: Splint }
    medicalKit: { ru: Медицинский набор, en: Medical kit }
    healingPotion: { ru: Лечебное зелье, en: Healing potion }
    alchemy: { ru: Алхимическое зелье, en: Alchemical potion }
    antidote: { ru: Противоядие, en: Antidote }
    repairKit: { ru: Ремонтный набор, en: Repair kit }
    other: { ru: Иной расходник, en: Other consumable }
    poison: { ru: Яд, en: Poison }
  aspect:
    none: { ru: Нет, en: None }
    light: { ru: Свет, en: Light }
    dark: { ru: Тьма, en: Dark }
  resistance:
    normal: { ru: Обычно, en: Normal }
    resistant: { ru: Сопротивление, en: Resistant }
    immune: { ru: Неуязвимость, en: Immune }
    vulnerable: { ru: Уязвимость, en: Vulnerable }
  state:
    standing: { ru: В строю, en: Standing }
    dying: { ru: При смерти, en: Dying }
    maiming: { ru: Травмирование, en: Being maimed }
    maimed: { ru: Без сознания от травмы, en: Maimed and senseless }
    knockedOut: { ru: Нокаут, en: Knocked out }
    stable: { ru: Стабилизация, en: Stable }
    dead: { ru: Смерть, en: Dead }
  grappleRole:
    holder: { ru: Держит в захвате, en: Holding }
    held: { ru: В захвате, en: Held }
  grip:
    str: { ru: "Сила: живой щит", en: "Strength: living shield" }
    ref: { ru: "Рефлексы: живое укрытие", en: "Reflexes: living cover" }
  held:
    stowed: { ru: Убрано, en: Stowed }
    right: { ru: В правой руке, en: Right hand }
    left: { ru: В левой руке, en: Left hand }
    both: { ru: В обеих руках, en: Both hands }
    dropped: { ru: На земле, en: On the ground }
  weaponKind:
    melee: { ru: Ближний бой, en: Melee }
    ranged: { ru: Дальний бой, en: Ranged }
    focus: { ru: Магический фокус, en: Magic focus }
  spellKind:
    attack: { ru: Атака, en: Attack }
    support: { ru: Поддержка, en: Support }
  gearKind:
    thing: { ru: Вещь, en: Thing }
    ammunition: { ru: Боеприпасы, en: Ammunition }
    prosthesis: { ru: Протез ноги, en: Prosthetic leg }
    crutch: { ru: Посох или клюка, en: Staff or crutch }
  edgeRule:
    twoDice: { ru: "Два d20, лучший или худший", en: "Two d20, the better or worse" }
    flat: { ru: Постоянный модификатор, en: A flat modifier }
