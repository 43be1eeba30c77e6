TYPES:
  Actor:
    d100Character: { ru: Персонаж (d100), en: Character (d100) }
    d100Npc: { ru: Существо (d100), en: Creature (d100) }
  Item:
    d100Weapon: { ru: Оружие (d100), en: Weapon (d100) }
    d100Armour: { ru: Броня (d100), en: Armour (d100) }
    d100Shield: { ru: Щит (d100), en: Shield (d100) }
    d100Spell: { ru: Заклинание (d100), en: Spell (d100) }
    d100Gear: { ru: Снаряжение (d100), en: Gear (d100) }
    d100Feature: { ru: "Талант, черта или качество (d100)", en: "Talent, trait or quality (d100)" }
    d100Condition: { ru: Состояние (d100), en: Condition (d100) }
    d100WoundTable: { ru: Таблица травм (d100), en: Wound table (d100) }
d100:
  trait:
    melee: { ru: Ближний бой, en: Melee }
    ranged: { ru: Дальний бой, en: Ranged }
    strength: { ru: Сила, en: Strength }
    agility: { ru: Ловкость, en: Agility }
    toughness: { ru: Телосложение, en: Toughness }
    intellect: { ru: Интеллект, en: Intellect }
    will: { ru: Воля, en: Will }
    perception: { ru: Восприятие, en: Perception }
    charisma: { ru: Харизма, en: Charisma }
    acrobatics: { ru: Акробатика, en: Acrobatics }
    athletics: { ru: Атлетика, en: Athletics }
    riding: { ru: Верховая езда, en: Riding }
    thievery: { ru: Воровство, en: Thievery }
    lockpicking: { ru: Вскрытие замков, en: Lockpicking }
    observation: { ru: Наблюдательность, en: Observation }
    stealth: { ru: Скрытность, en: Stealth }
    block: { ru: Блокирование, en: Block }
    command: { ru: Командование, en: Command }
    parry: { ru: Парирование, en: Parry }
    dodge: { ru: Уклонение, en: Dodge }
    intimidate: { ru: Запугивание, en: Intimidate }
    deceive: { ru: Обман, en: Deceive }
    rumours: { ru: Сбор слухов, en: Gather rumours }
    trade: { ru: Торговля, en: Trade }
    persuade: { ru: Уговор, en: Persuade }
    insight: { ru: Проницательность, en: Insight }
    none: { ru: Нет, en: None }
    all: { ru: Все проверки, en: All tests }
    medicine: { ru: Медицина, en: Medicine }
    painPool: { ru: Пул боли, en: Pain pool }
    protection: { ru: Защита, en: Protection }
  field:
    attributes:
      melee: { ru: Ближний бой, en: Melee }
      ranged: { ru: Дальний бой, en: Ranged }
      strength: { ru: Сила, en: Strength }
      agility: { ru: Ловкость, en: Agility }
      toughness: { ru: Телосложение, en: Toughness }
      intellect: { ru: Интеллект, en: Intellect }
      will: { ru: Воля, en: Will }
      perception: { ru: Восприятие, en: Perception }
      charisma: { ru: Харизма, en: Charisma }
    skills:
      acrobatics: { ru: Акробатика, en: Acrobatics }
      athletics: { ru: Атлетика, en: Athletics }
      riding: { ru: Верховая езда, en: Riding }
      thievery: { ru: Воровство, en: Thievery }
      lockpicking: { ru: Вскрытие замков, en: Lockpicking }
      observation: { ru: Наблюдательность, en: Observation }
      stealth: { ru: Скрытность, en: Stealth }
      block: { ru: Блокирование, en: Block }
      command: { ru: Командование, en: Command }
      parry: { ru: Парирование, en: Parry }
      dodge: { ru: Уклонение, en: Dodge }
      intimidate: { ru: Запугивание, en: Intimidate }
      deceive: { ru: Обман, en: Deceive }
      rumours: { ru: Сбор слухов, en: Gather rumours }
      trade: { ru: Торговля, en: Trade }
      persuade: { ru: Уговор, en: Persuade }
      insight: { ru: Проницательность, en: Insight }
    lastHits:
      head: { ru: Голова, en: Head }
      rightArm: { ru: Правая рука, en: Right arm }
      leftArm: { ru: Левая рука, en: Left arm }
      body: { ru: Тело, en: Body }
      rightLeg: { ru: Правая нога, en: Right leg }
      leftLeg: { ru: Левая нога, en: Left leg }
    d100Armour:
      wear:
        head: { ru: Голова, en: Head }
        rightArm: { ru: Правая рука, en: Right arm }
        leftArm: { ru: Левая рука, en: Left arm }
        body: { ru: Тело, en: Body }
        rightLeg: { ru: Правая нога, en: Right leg }
        leftLeg: { ru: Левая нога, en: Left leg }
  skillGroup:
    general: { ru: Общие, en: General }
    military: { ru: Военные, en: Military }
    social: { ru: Социальные, en: Social }
    knowledge: { ru: Знания, en: Knowledge }
  rank:
    untrained: { ru: Не знает, en: Untrained }
    known: { ru: Знает, en: Known }
    trained: { ru: Тренирован, en: Trained }
    expert: { ru: Эксперт, en: Expert }
    master: { ru: Мастер, en: Master }
  class:
    pawn: { ru: Пешка, en: Pawn }
    elite: { ru: Элита, en: Elite }
    master: { ru: Мастер, en: Master }
  location:
    head: { ru: Голова, en: Head }
    rightArm: { ru: Правая рука, en: Right arm }
    leftArm: { ru: Левая рука, en: Left arm }
    body: { ru: Тело, en: Body }
    rightLeg: { ru: Правая нога, en: Right leg }
    leftLeg: { ru: Левая нога, en: Left leg }
  part:
    head: { ru: Голова, en: Head }
    arm: { ru: Рука, en: Arm }
    body: { ru: Тело, en: Body }
    leg: { ru: Нога, en: Leg }
  damageKind:
    cutting: { ru: Режущий, en: Cutting }
    piercing: { ru: Колющий, en: Piercing }
    blunt: { ru: Дробящий, en: Blunt }
    energy: { ru: Энергетический, en: Energy }
  grade:
    light: { ru: Лёгкая рана, en: Light wound }
    heavy: { ru: Тяжёлая рана, en: Heavy wound }
    mortal: { ru: Смертельная рана, en: Mortal wound }
  bleeding:
    none: { ru: Нет, en: None }
    light: { ru: Лёгкое, en: Light }
    heavy: { ru: Сильное, en: Heavy }
    deadly: { ru: Смертельное, en: Deadly }
  limb:
    none: { ru: Цела, en: Sound }
    useless: { ru: Не действует, en: Useless }
    lost: { ru: Потеряна, en: Lost }
  organ:
    none: { ru: Нет, en: None }
    eye: { ru: Глаз, en: Eye }
    ear: { ru: Ухо, en: Ear }
  posture:
    standing: { ru: Стоя, en: Standing }
    crouching: { ru: Сидя, en: Crouching }
    prone: { ru: Лёжа, en: Prone }
  cover:
    none: { ru: Нет, en: None }
    half: { ru: В половину роста, en: Half cover }
    full: { ru: В полный рост, en: Full cover }
  hand:
    none: { ru: Убрано, en: Stowed }
    right: { ru: В правой руке, en: Right hand }
    left: { ru: В левой руке, en: Left hand }
  weaponKind:
    melee: { ru: Ближний бой, en: Melee }
    bow: { ru: Лук, en: Bow }
    sling: { ru: Праща, en: Sling }
    thrown: { ru: Метательное, en: Thrown }
    crossbow: { ru: Арбалет, en: Crossbow }
    firearm: { ru: Пороховое, en: Firearm }
  gearKind:
    plain: { ru: Вещь, en: Everyday thing }
    ammunition: { ru: Боеприпас, en: Ammunition }
    consumable: { ru: Расходуемый предмет, en: Consumable }
    reusable: { ru: Многоразовый предмет, en: Reusable }
  featureKind:
    talent: { ru: Талант, en: Talent }
    trait: { ru: Черта, en: Trait }
    quality: { ru: Качество оружия, en: Weapon quality }
    skill: { ru: Навык или знание, en: Skill or knowledge }
    homeland: { ru: Родина, en: Homeland }
  mechanic:
    none: { ru: Только описание, en: Description only }
    offHand: { ru: Второе оружие без штрафа, en: Second weapon at no penalty }
    swiftFlurry: { ru: Серия ударов на 0 / −10, en: Flurry at 0 / −10 }
    relentlessFlurry: { ru: Попадание серии за каждый DoS, en: A flurry hit per DoS }
    quickDraw: { ru: Оружие достаётся Свободным действием, en: Readies a weapon for free }
    shakeOffDaze: { ru: Может сбросить ошеломление, en: Can shake off a daze }
    painPool: { ru: Больший пул боли, en: Larger pain pool }
    sureFooted: { ru: Трудная местность не мешает, en: Ignores difficult ground }
    darkSight: { ru: Видит в темноте, en: Sees in the dark }
    painless: { ru: Не чувствует боли, en: Feels no pain }
    handless: { ru: Нет рук, en: Has no hands }
    bloodless: { ru: Не истекает кровью, en: Does not bleed }
    naturalArmour: { ru: Природная броня, en: Natural armour }
    twoHanded: { ru: Двуручное, en: Two-handed }
    dagger: { ru: Кинжал, en: Dagger }
    bearded: { ru: С «бородой», en: Bearded }
    pistol: { ru: Пистолет, en: Pistol }
    lastingPain: { ru: Продолжительная боль, en: Lasting pain }
    severity: { ru: Меняет тяжесть ран, en: Changes wound severity }
  treatment:
    none: { ru: Не лечилась, en: Untreated }
    failed: { ru: Лечение не помогло, en: Treatment failed }
    treated: { ru: Обработана, en: Treated }
  down:
    none: { ru: В строю, en: In the fight }
    pain: { ru: Без сознания от боли, en: Unconscious from pain }
    fatigue: { ru: Без сознания от усталости, en: Unconscious from fatigue }
    knockout: { ru: В нокауте, en: Knocked out }
    wounds: { ru: Вне боя из-за ран, en: Out of the fight with wounds }
  status:
    dead: { ru: Смерть, en: Dead }
    unconscious: { ru: Без сознания, en: Unconscious }
    stunned: { ru: Оглушение, en: Stunned }
    severeStun: { ru: Сильное оглушение, en: Severely stunned }
    dazed: { ru: Ошеломление, en: Dazed }
    disoriented: { ru: Дезориентация, en: Disoriented }
    blinded: { ru: Слепота, en: Blinded }
    helpless: { ru: Беспомощность, en: Helpless }
    asleep: { ru: Сон, en: Asleep }
    inspired: { ru: Воодушевление, en: Inspired }
    surprised: { ru: Врасплох, en: Surprised }
    slowed: { ru: Только Полудействие, en: One half action }
    reeling: { ru: Ходит в конце, en: Acts last }
    dying: { ru: При смерти, en: Dying }
    lightBleeding: { ru: Лёгкое кровотечение, en: Light bleeding }
    heavyBleeding: { ru: Сильное кровотечение, en: Heavy bleeding }
    deadlyBleeding: { ru: Смертельное кровотечение, en: Deadly bleeding }
    crouching: { ru: Сидя, en: Crouching }
    prone: { ru: Лёжа, en: Prone }
    mounted: { ru: Верхом, en: Mounted }
    halfCover: { ru: Укрытие в половину роста, en: Half cover }
    fullCover: { ru: Укрытие в полный рост, en: Full cover }
    holding: { ru: Держит в захвате, en: Holding }
    held: { ru: В захвате, en: Held }
    exhausted: { ru: Без сил, en: Exhausted }
    agony: { ru: Пул боли переполнен, en: Pain overflowing }
    guarding: { ru: Защитная стойка, en: Defensive stance }
    advancing: { ru: Тактическое перемещение, en: Tactical advance }
    exposed: { ru: Без Реакций, en: No reactions }
    sprinting: { ru: Спринт, en: Sprinting }
    hooked: { ru: Щит отведён, en: Shield hooked }
    waiting: { ru: Ждёт, en: Waiting }
    overwatch: { ru: Держит на прицеле, en: On overwatch }
    casting: { ru: Творит заклинание, en: Casting }
    sneaking: { ru: Крадётся, en: Sneaking }
  light:
    normal: { ru: Нормальное, en: Normal }
    dusk: { ru: Ранние сумерки (−10), en: Dusk (−10) }
    twilight: { ru: Сумерки (−20), en: Twilight (−20) }
    gloom: { ru: Глубокие сумерки (−30), en: Gloom (−30) }
    dark: { ru: Полная тьма, en: Darkness }
  initiative:
    once: { ru: Один раз за бой, en: Once a fight }
    everyRound: { ru: Каждый раунд, en: Every round }
    everyThirdRound: { ru: Каждый третий раунд, en: Every third round }
    playersFirst: { ru: Сначала игроки, en: Players first }
  bothFail:
    reroll: { ru: Перебросить, en: Roll again }
    fewerDegrees: { ru: Побеждает меньший DoF, en: Fewer DoF wins }
  ignoreLimit:
    halfBonus: { ru: Половина Бонуса Телосложения, en: Half the Toughness bonus }
    halfAttribute: { ru: Половина Телосложения, en: Half of Toughness }
  surroundings:
    light:
      name: { ru: Освещение, en: Light }
      hint:
        ru: Сумерки мешают стрелять и помогают красться; во тьме бьют и защищаются на слух.
        en: Dim light hinders shots and helps stealth; in darkness fighters strike and defend by ear.
    difficultGround:
      name: { ru: Трудная местность, en: Difficult ground }
      hint:
        ru: −20 к Ловкости, атаке и защите; дальность хода вдвое меньше.
        en: −20 to Agility, attack and defence; movement is halved.
    fog:
      name: { ru: Туман или дым, en: Fog or smoke }
      hint: { ru: Мешает видеть цель., en: Makes the target hard to see. }
    fogMelee:
      name: { ru: "Туман: ближний бой", en: "Fog: melee" }
      hint: { ru: Штраф к Ближнему бою; по книге −10., en: The penalty to Melee; the book gives −10. }
    fogRanged:
      name: { ru: "Туман: дальний бой", en: "Fog: ranged" }
      hint: { ru: Штраф к Дальнему бою; по книге −20., en: The penalty to Ranged; the book gives −20. }
  setting:
    initiative:
      name: { ru: Инициатива, en: Initiative }
      hint: { ru: Как часто меняется очерёдность хода., en: How often the order of turns changes. }
    pawnsShareInitiative:
      name: { ru: Общая инициатива Пешек, en: Pawns share initiative }
      hint:
        ru: Пешки одной стороны бросают инициативу один раз на всех.
        en: The Pawns of one side roll one initiative for all.
    bothFail:
      name: { ru: Оба провалили противостоящий бросок, en: Both fail an opposed test }
      hint: { ru: Книга оставляет выбор мастеру., en: The book leaves this to the GM. }
    halfActionCharge:
      name: { ru: Рывок за Полудействие, en: Charge as a half action }
      hint:
        ru: Книга называет обе цены; по умолчанию это Полное действие.
        en: The book gives both costs; by default it is a full action.
    freeSecondWeapon:
      name: { ru: Второе оружие не тратит действия, en: Second weapon costs no action }
      hint:
        ru: "По умолчанию удар вторым оружием стоит второго Полудействия."
        en: "By default its attack costs the other half action."
    defenceStopsFlurry:
      name: { ru: Защита отражает всю серию ударов, en: A defence stops a whole flurry }
      hint:
        ru: "Если выключить, успешная защита отражает только одно попадание."
        en: "When off, a successful defence stops only one hit."
    daggersParry:
      name: { ru: Кинжалом можно парировать и блокировать, en: Daggers can parry and block }
      hint:
        ru: "По умолчанию нельзя, как сказано в описании навыка Уклонение."
        en: "By default they cannot, as the book says under the Dodge skill."
    penetrationIgnoresArmour:
      name: { ru: Пробитие снижает защиту, en: Penetration ignores armour }
      hint:
        ru: По умолчанию пробитие только изнашивает броню.
        en: By default penetration only wears armour down.
    everyHitWearsArmour:
      name: { ru: Каждое попадание изнашивает броню, en: Every hit wears armour }
      hint:
        ru: "На величину пробития. По умолчанию броню изнашивает только сокрушающий удар."
        en: "By its penetration. By default only a crushing blow wears armour."
    fist:
      name: { ru: Урон кулака, en: Fist damage }
      hint:
        ru: Не из книги. Прибавляется Бонус Силы.
        en: House default. The Strength bonus is added.
    heavyFrom:
      name: { ru: "Тяжёлая рана: от", en: Heavy wounds start at }
      hint:
        ru: Не из книги. Всё, что ниже, — лёгкие раны.
        en: House default. Anything lower is a light wound.
    mortalFrom:
      name: { ru: "Смертельная рана: от", en: Mortal wounds start at }
      hint:
        ru: Не из книги. Смертельные раны считаются и тяжёлыми.
        en: House default. Mortal wounds also count as heavy.
    ignoreLimit:
      name: { ru: Игнорирование травм за сессию, en: Injuries ignored per session }
      hint:
        ru: В книге — половина Телосложения; по умолчанию берётся половина Бонуса.
        en: The book says half of Toughness; the default is half the bonus.
    woundsKeepOut:
      name: { ru: Раны не пускают в новый бой, en: Wounds keep a fighter out of later fights }
      hint:
        ru: "Не из книги. Пока Тяжёлых ран больше Бонуса Телосложения, боец выбывает в начале каждого боя."
        en: "House default. With more heavy wounds than the Toughness bonus, a fighter is out as each fight starts."
    bleedingOutlastsFight:
      name: { ru: Кровотечение продолжается после боя, en: Bleeding outlasts the fight }
      hint:
        ru: "Не из книги. Перевязка разыгрывается, и раненый может погибнуть. Если выключить, кровь просто останавливается."
        en: "House default. Bandaging is played out, and the wounded may die. When off, the bleeding just stops."
    loadPerPoint:
      name: { ru: "Груз на единицу Бонусов, кг", en: "Load per bonus point, kg" }
      hint:
        ru: Не из книги. Умножается на сумму Бонусов Силы и Телосложения.
        en: House default. Multiplied by the Strength and Toughness bonuses together.
    overloadHinders:
      name: { ru: Лишний груз мешает, en: Excess load hinders }
      hint:
        ru: "Не из книги. С лишним грузом нет Рывка и Спринта, а каждый бой добавляет 1 Усталость."
        en: "House default. The overloaded cannot charge or sprint, and gain 1 fatigue from each fight."
    energyPerWill:
      name: { ru: Запас энергии на Бонус Воли, en: Energy held per Will bonus }
      hint:
        ru: Не из книги. Сколько энергии маг может накопить.
        en: House default. How much energy a mage can hold.
    gatherPerWill:
      name: { ru: Сбор энергии на Бонус Воли, en: Energy gathered per Will bonus }
      hint:
        ru: Не из книги. За Полное действие; за Полудействие — половина.
        en: House default. For a full action; a half action gives half.
    knockoutMinutes:
      name: { ru: "Нокаут, минут", en: "Knockout, minutes" }
      hint:
        ru: Не из книги. Через сколько приходит в себя боец в нокауте.
        en: House default. How long a knockout lasts.
