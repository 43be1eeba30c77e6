d20:
  field:
    attributes:
      label: { ru: Атрибуты, en: Attributes }
      str: { ru: Сила, en: Strength }
      ref: { ru: Рефлексы, en: Reflexes }
      end: { ru: Выносливость, en: Endurance }
      per: { ru: Восприятие, en: Perception }
      mag: { ru: Магия, en: Magic }
      wil: { ru: Сила воли, en: Willpower }
      det: { ru: Решительность, en: Determination }
      int: { ru: Интеллект, en: Intellect }
    health:
      label: { ru: Здоровье, en: Health }
      value: { ru: Сейчас, en: Now }
      base: { ru: Базовый запас, en: Base }
    stamina:
      label: { ru: Стамина, en: Stamina }
      value: { ru: Сейчас, en: Now }
      base: { ru: Базовый запас, en: Base }
    focus:
      label: { ru: Мыслетопливо, en: Focus }
      value: { ru: Сейчас, en: Now }
      base: { ru: Базовый запас, en: Base }
    mana:
      label: { ru: Мана, en: Mana }
      value: { ru: Сейчас, en: Now }
      base: { ru: Базовый запас, en: Base }
    resistances:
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
      label: { ru: Сопротивления, en: Resistances }
    baseDamage: { ru: Базовый урон, en: Base damage }
    armour:
      label: { ru: Собственная броня, en: Own armour }
      physical: { ru: Физическая броня, en: Physical armour }
      magical: { ru: Магическая броня, en: Magical armour }
      innate: { ru: Встроенная броня, en: Innate armour }
    moveBonus: { ru: "Прибавка к движению, м", en: "Extra movement, m" }
    aspect: { ru: Аспект, en: Aspect }
    nature:
      label: { ru: Особенности, en: Nature }
      mage: { ru: Маг, en: Mage }
      counterspeller: { ru: Владеет контрзаклинанием, en: Trained to counterspell }
      medic: { ru: Медик, en: Medic }
      crafter: { ru: Ремесленник, en: Crafter }
      construct: { ru: Конструкт, en: Construct }
      undead: { ru: Нежить, en: Undead }
      flying: { ru: Летает, en: Flying }
    state: { ru: Состояние, en: State }
    saves:
      label: { ru: Спасброски, en: Saves }
      successes: { ru: Успехи, en: Successes }
      failures: { ru: Провалы, en: Failures }
      falls: { ru: Падений за бой, en: Falls this fight }
      injury:
        label: { ru: Грозящая травма, en: Threatened injury }
    rested: { ru: "Отдых с последнего урона, с", en: "Rest since the last damage, s" }
    injuries:
      label: { ru: Травмы, en: Injuries }
      age: { ru: "Давность, с", en: "Age, s" }
      name: { ru: Название, en: Name }
      text: { ru: Описание, en: Text }
      injury: { ru: Травма из книги, en: Book injury }
      healthLoss: { ru: Потеря максимума здоровья, en: Maximum health lost }
      dailyLoss: { ru: Потеря максимума в сутки, en: Maximum health lost daily }
      slow: { ru: "Штраф к движению, м", en: "Movement lost, m" }
      actionCheck: { ru: Порог проверки на действие, en: Check to act }
      attribute: { ru: Атрибут, en: Attribute }
      modifier: { ru: Модификатор, en: Modifier }
      scar: { ru: Ужасный шрам, en: Horrible scar }
      lostLeg: { ru: Нет ноги, en: Lost leg }
      lostArm: { ru: Нет руки, en: Lost arm }
      lostEyes: { ru: Потеряно глаз, en: Eyes lost }
      magicBlock: { ru: Мешает магии и зельям, en: Hinders magic and potions }
      willSave: { ru: Спасбросок Силой воли, en: Willpower save }
      only: { ru: Кому достаётся, en: Who can suffer it }
    effects:
      label: { ru: Эффекты, en: Effects }
      id: { ru: Эффект, en: Effect }
      turns: { ru: Ходов, en: Turns }
    pending:
      label: { ru: Модификаторы на следующий бросок, en: Pending modifiers }
      id: { ru: Модификатор, en: Modifier }
      uses: { ru: Бросков, en: Rolls }
    marks:
      label: { ru: Начатые комбинации, en: Opened combos }
    slows:
      label: { ru: Замедления, en: Slows }
    marked:
      label: { ru: Отмеченные цели, en: Marked targets }
    mending:
      label: { ru: Лечение по ходам, en: Healing over turns }
    grapple:
      label: { ru: Захват, en: Grapple }
    stance:
      label: { ru: Стойка, en: Stance }
    turn:
      label: { ru: Ход, en: Turn }
    bout:
      label: { ru: За этот бой, en: This fight }
    kind: { ru: Вид, en: Kind }
    size: { ru: Класс, en: Class }
    damage: { ru: Урон, en: Damage }
    damageType: { ru: Тип урона, en: Damage type }
    extraType: { ru: Второй тип урона, en: Second damage type }
    accuracy: { ru: Точность, en: Accuracy }
    range: { ru: "Дальность, м", en: "Range, m" }
    durability: { ru: Прочность, en: Durability }
    polearm: { ru: Древковое, en: Polearm }
    twoHanded: { ru: Двуручное, en: Two-handed }
    paired: { ru: Парное, en: Paired }
    thrown: { ru: Метательное, en: Thrown }
    natural: { ru: Природное, en: Natural }
    quickDraw: { ru: Не требует экипировки, en: Needs no equipping }
    silver: { ru: Серебро, en: Silver }
    shots: { ru: Выстрелов до перезарядки, en: Shots between reloads }
    ammunition: { ru: Боеприпасы, en: Ammunition }
    techniques:
      label: { ru: Приёмы, en: Techniques }
    held: { ru: Где, en: Held }
    lies:
      label: { ru: Где лежит, en: Where it lies }
      at:
        label: { ru: Место на карте, en: Place on the map }
        x: { ru: "По горизонтали, м", en: "Across, m" }
        y: { ru: "По вертикали, м", en: "Down, m" }
        elevation: { ru: "Высота, м", en: "Elevation, m" }
      metres: { ru: "Расстояние без карты, м", en: "Distance with no map, m" }
      stack: { ru: Из какой связки, en: Its stack }
    wear: { ru: Износ, en: Wear }
    fired: { ru: Сделано выстрелов, en: Shots fired }
    coating: { ru: Смазано, en: Coating }
    physical: { ru: Физическая броня, en: Physical armour }
    worn: { ru: Надето, en: Worn }
    bonus: { ru: Бонус к защите, en: Defence bonus }
    turns: { ru: Ходов лечения, en: Turns of healing }
    charges: { ru: Заряды, en: Charges }
    effect: { ru: Накладывает, en: Applies }
    cures: { ru: Снимает, en: Cures }
    used: { ru: Потрачено зарядов, en: Charges used }
    fullAction: { ru: Полное действие, en: Full action }
    noDamage: { ru: Без урона, en: No damage }
    area: { ru: "Размер области, м", en: "Area size, m" }
    areaShape: { ru: Форма области, en: Area shape }
    coneAngle: { ru: "Угол конуса, °", en: "Cone angle, °" }
    lineWidth: { ru: "Ширина линии, м", en: "Line width, m" }
    glow: { ru: "Радиус света, м", en: "Light radius, m" }
    lit: { ru: Горит, en: Lit }
    technique: { ru: Приём, en: Technique }
    ward: { ru: "Временное здоровье", en: "Temporary health" }
    cost: { ru: Цена приёма, en: Points spent }
    value: { ru: "Значение", en: "Value" }
    attribute: { ru: "Атрибут навыка", en: "Skill’s attribute" }
    stacks: { ru: "Наибольшее число уровней", en: "Most stacks" }
    blow:
      label: { ru: "Атака", en: "Attack" }
      hit: { ru: "К попаданию", en: "To hit" }
      damage: { ru: "Из чего складывается урон", en: "Damage comes from" }
      bonus: { ru: "К урону", en: "To damage" }
      type: { ru: "Другой тип урона", en: "Other damage type" }
      targets: { ru: "Наибольшее число целей", en: "Most targets" }
      farther: { ru: "Прибавка к дальности, в движениях", en: "Extra range, in moves" }
      runUp: { ru: "Разбег, в движениях", en: "Run-up, in moves" }
      effect: { ru: "Накладывает при попадании", en: "Applies on a hit" }
      combo: { ru: "Комбинация", en: "Combo" }
      disarms: { ru: "Выбивает оружие", en: "Knocks away" }
      frontal: { ru: "Только цели впереди", en: "Targets in front only" }
      twice: { ru: "Две атаки ценой следующего хода", en: "Two attacks for the next turn" }
      quick: { ru: "Быстрый выстрел", en: "Quick shot" }
      pointBlank: { ru: "Только в упор", en: "Point-blank only" }
      wears: { ru: "Изнашивает своё оружие", en: "Wears the weapon" }
      clumsy: { ru: "Парирование отнимает реакцию", en: "A parry costs the reaction" }
      breaksShield: { ru: "Повреждает щит", en: "Damages a shield" }
      passes:
        label: { ru: Проходит сквозь броню, en: Passes armour }
    d20Feature:
      bonus: { ru: Бонус навыка, en: Skill bonus }
    d20Weapon:
      damage: { ru: Урон, en: Damage }
      magical: { ru: Магическое, en: Magical }
    d20Armour:
      magical: { ru: Магическая броня, en: Magical armour }
    d20Consumable:
      health: { ru: Лечение, en: Healing }
      stamina: { ru: Стамина, en: Stamina }
      focus: { ru: Мыслетопливо, en: Focus }
      mana: { ru: Мана, en: Mana }
    d20Spell:
      health: { ru: Лечение, en: Healing }
      mana: { ru: Мана, en: Mana }
      damage: { ru: Урон, en: Damage }
    rows:
      label: { ru: Строки, en: Rows }
      from: { ru: От, en: From }
      to: { ru: До, en: To }
      name: { ru: Название, en: Name }
      text: { ru: Описание, en: Text }
      injury: { ru: Травма из книги, en: Book injury }
      healthLoss: { ru: Потеря максимума здоровья, en: Maximum health lost }
      dailyLoss: { ru: Потеря максимума в сутки, en: Maximum health lost daily }
      slow: { ru: "Штраф к движению, м", en: "Movement lost, m" }
      actionCheck: { ru: Порог проверки на действие, en: Check to act }
      attribute: { ru: Атрибут, en: Attribute }
      modifier: { ru: Модификатор, en: Modifier }
      scar: { ru: Ужасный шрам, en: Horrible scar }
      lostLeg: { ru: Нет ноги, en: Lost leg }
      lostArm: { ru: Нет руки, en: Lost arm }
      lostEyes: { ru: Потеряно глаз, en: Eyes lost }
      magicBlock: { ru: Мешает магии и зельям, en: Hinders magic and potions }
      willSave: { ru: Спасбросок Силой воли, en: Willpower save }
      only: { ru: Кому достаётся, en: Who can suffer it }
  hint:
    cost: { ru: "Стамина в ближнем бою, мыслетопливо в дальнем.", en: "Stamina in melee, focus at range." }
    area:
      ru: Радиус круга или длина конуса и линии. 0 — без области.
      en: A circle's radius, or the length of a cone or a line. 0 is no area.
    glow:
      ru: Радиус яркого света. Тусклый свет достаёт вдвое дальше.
      en: The radius of bright light. Dim light reaches twice as far.
    range: { ru: Пусто — как в настройках., en: "Empty: as in the settings." }
    durability: { ru: Пусто — как в настройках; 0 — не ломается., en: "Empty: as in the settings; 0 never breaks." }
    paired:
      ru: Занимает обе руки; в захвате считается лёгким.
      en: Takes both hands; counts as light in a grapple.
    natural:
      ru: "Когти или зубы: не занимает рук, его не выбить."
      en: "Claws or teeth: takes no hand and cannot be knocked away."
    shots: { ru: 0 — перезарядка не нужна., en: 0 never needs reloading. }
    ammunition:
      ru: Ключ или название того, что тратит выстрел. Пусто — ничего.
      en: "The key or name of what a shot spends. Empty: nothing."
    physical: { ru: "Пусто — по классу, из настроек.", en: "Empty: by class, from the settings." }
    bonus: { ru: "Пусто — по классу, из настроек.", en: "Empty: by class, from the settings." }
    turns: { ru: Пусто — как в книге для этого вида., en: "Empty: as the book has it for this kind." }
    charges: { ru: Пусто — как в книге для этого вида., en: "Empty: as the book has it for this kind." }
    d20Weapon:
      damage: { ru: "Пусто — по классу, из настроек.", en: "Empty: by class, from the settings." }
    d20Consumable:
      health: { ru: Пусто — как в книге для этого вида., en: "Empty: as the book has it for this kind." }
    d20Spell:
      damage: { ru: Прибавляется к урону магической автоатаки., en: Added to the magic auto-attack’s damage. }
