d100:
  field:
    class: { ru: Класс существа, en: Creature class }
    homeland: { ru: Родина, en: Homeland }
    attributes:
      label: { ru: Атрибуты, en: Attributes }
    skills:
      label: { ru: Навыки, en: Skills }
    knowledge:
      label: { ru: Навыки Знания, en: Knowledge skills }
      name: { ru: Название, en: Name }
      rank: { ru: Уровень, en: Rank }
      medicine: { ru: Это Медицина, en: Counts as Medicine }
    pain:
      bonus: { ru: Прибавка к максимуму, en: Bonus to the maximum }
      label: { ru: Боль, en: Pain }
      value: { ru: Боль, en: Pain }
      die: { ru: Бросок d5 пула боли, en: Pain pool’s d5 }
      homeland: { ru: Бонус родины, en: Homeland bonus }
      tests: { ru: Проверок на сознание, en: Tests to stay conscious }
    fatigue:
      bonus: { ru: Прибавка к максимуму, en: Bonus to the maximum }
      label: { ru: Усталость, en: Fatigue }
      value: { ru: Усталость, en: Fatigue }
      fleeting: { ru: Из неё до конца боя, en: "Of it, until the fight ends" }
    energy:
      bonus: { ru: Прибавка к максимуму, en: Bonus to the maximum }
      label: { ru: Энергия, en: Energy }
      value: { ru: Энергия, en: Energy }
    wounds:
      label: { ru: Раны, en: Wounds }
      location: { ru: Часть тела, en: Location }
      damageKind: { ru: Тип урона, en: Damage kind }
      severity: { ru: Тяжесть, en: Severity }
      rested: { ru: "Отдых, секунд", en: "Rested, seconds" }
      treatment: { ru: Лечение, en: Treatment }
      healed: { ru: Зажила, en: Healed }
      name: { ru: Травма, en: Injury }
      text: { ru: Описание, en: Description }
      limb: { ru: Конечность, en: Limb }
      organ: { ru: Потерянный орган, en: Organ lost }
      crawl: { ru: Только ползком, en: Crawling only }
      blind: { ru: Слепота, en: Blind }
      penalty: { ru: Штраф, en: Penalty }
      penaltyTo: { ru: Штраф к, en: Penalty to }
      lastingPain: { ru: Продолжительная боль, en: Lasting pain }
      days: { ru: Дней отдыха, en: Days of rest }
      permanent: { ru: Навсегда, en: Permanent }
    ignored: { ru: Травм проигнорировано, en: Injuries ignored }
    lastHits:
      label: { ru: Последние попадания, en: Last hits }
    recovery:
      label: { ru: Восстановление, en: Recovery }
      pain: { ru: "Боль, секунд", en: "Pain, seconds" }
      fatigue: { ru: "Усталость, секунд", en: "Fatigue, seconds" }
      knockout: { ru: "Нокаут, секунд", en: "Knockout, seconds" }
    conditions:
      label: { ru: Состояния, en: Conditions }
      id: { ru: Состояние, en: Condition }
      rounds: { ru: Раундов, en: Rounds }
      severe: { ru: Сильное, en: Severe }
      bash: { ru: От удара щитом, en: From a shield bash }
    boosts:
      label: { ru: Временные эффекты, en: Temporary effects }
      name: { ru: Источник, en: Source }
      boost: { ru: На что действует, en: Applies to }
      value: { ru: Величина, en: Amount }
      rounds: { ru: Раундов, en: Rounds }
      key: { ru: Ключ источника, en: Source key }
    throatCut: { ru: Перерезано горло, en: Throat cut }
    down: { ru: Сознание, en: Consciousness }
    dead: { ru: Смерть, en: Dead }
    posture: { ru: Положение, en: Posture }
    mounted: { ru: Верхом, en: Mounted }
    cover:
      label: { ru: Укрытие, en: Cover }
      size: { ru: Укрытие, en: Cover }
      protection: { ru: Защита укрытия, en: Cover’s protection }
      wear: { ru: Урон укрытию, en: Damage to cover }
    turn:
      label: { ru: Ход, en: Turn }
      halves: { ru: Полудействия, en: Half actions }
      reactions: { ru: Реакции, en: Reactions }
      blocks: { ru: Реакции для Блока, en: Block reactions }
      attacks:
        label: { ru: Сделанные атаки, en: Attacks made }
      target: { ru: Цель атаки, en: Target attacked }
      acted: { ru: Действия начаты, en: Has acted }
      upkeep: { ru: Поддержание щита оплачено, en: Has paid to keep the shield up }
      wrestled: { ru: Захват поддержан, en: Has kept up the hold }
      escaped: { ru: Захват разорван, en: Has escaped }
      metres: { ru: Осталось метров, en: Metres left }
      freeMetres: { ru: Метров отхода, en: Free metres }
      provoked:
        label: { ru: Атаки по возможности, en: Attacks of opportunity }
      feint: { ru: Цель финта, en: Feint’s target }
      steadied: { ru: Направление удержано, en: Keeping direction }
      waiting: { ru: Ждёт, en: Waiting }
      guarding: { ru: Защитная стойка, en: Defensive stance }
      advancing: { ru: Тактическое перемещение, en: Tactical advance }
      exposed: { ru: Без Реакций, en: No reactions }
      sprinting: { ru: Спринт, en: Sprinting }
      hooked: { ru: Щит отведён, en: Shield hooked }
    reloadDelay: { ru: Задержка перезарядки, en: Reloading delay }
    overwatch:
      unseen: { ru: Стрелок скрыт, en: Unseen }
      label: { ru: Прицел, en: Overwatch }
      weapon: { ru: Оружие, en: Weapon }
      bearing: { ru: Направление, en: Bearing }
    hasInspired: { ru: Воодушевление потрачено, en: Has inspired }
    grapple:
      label: { ru: Захват, en: Grapple }
      with: { ru: Противник, en: Opponent }
      holding: { ru: Держит, en: Holding }
      pinned: { ru: Противник уложен, en: Opponent taken down }
      chokes: { ru: Раундов удушения, en: Rounds of choking }
    casting:
      label: { ru: Сотворение, en: Casting }
      spell: { ru: Заклинание, en: Spell }
      halves: { ru: Осталось Полудействий, en: Half actions to go }
    sneak:
      label: { ru: Подкрадывание, en: Sneaking }
      target: { ru: Цель, en: Target }
      alerted: { ru: Цель насторожилась, en: Target is alert }
      arrived: { ru: Вплотную к цели, en: Beside the target }
    inspiredAlly: { ru: Воодушевлённый союзник, en: Ally inspired }
    runUp: { ru: "Разбег, м", en: "Run-up, m" }
    watchers:
      label: { ru: Кто настороже, en: Who is on guard }
      id: { ru: Боец, en: Fighter }
      noticed: { ru: "Знает, где искать", en: Has noticed }
    carrying: { ru: Несёт тело, en: Carrying a body }
    kind: { ru: Вид, en: Kind }
    damage: { ru: Урон, en: Damage }
    damageKind: { ru: Тип урона, en: Damage kind }
    penetration: { ru: Пробитие, en: Penetration }
    durability: { ru: Прочность, en: Durability }
    reach: { ru: "Досягаемость, м", en: "Reach, m" }
    range: { ru: "Дальность, м", en: "Range, m" }
    reload: { ru: Перезарядка, en: Reload }
    ammunition: { ru: Боеприпас, en: Ammunition }
    twoHanded: { ru: Двуручное, en: Two-handed }
    dagger: { ru: Кинжал, en: Dagger }
    bearded: { ru: С «бородой», en: Bearded }
    pistol: { ru: Пистолет, en: Pistol }
    natural: { ru: Природное, en: Natural }
    lastingPain: { ru: Продолжительная боль, en: Lasting pain }
    severity: { ru: Поправка к тяжести, en: Severity modifier }
    hand: { ru: Рука, en: Hand }
    dropped: { ru: На земле, en: On the ground }
    lies:
      label: { ru: Где лежит, en: Where it lies }
      at:
        label: { ru: Место на карте, en: Place on the map }
        x: { ru: "По горизонтали, м", en: "Across, m" }
        y: { ru: "По вертикали, м", en: "Down, m" }
        elevation: { ru: "Высота, м", en: "Elevation, m" }
      metres: { ru: "Расстояние, м", en: "Distance, m" }
      stack: { ru: Из какой связки, en: From the stack }
    d100Weapon:
      wear: { ru: "Износ, десятых", en: "Wear, tenths" }
    d100Shield:
      wear: { ru: "Износ, десятых", en: "Wear, tenths" }
    d100Armour:
      body: { ru: Тело, en: Body }
      wear:
        label: { ru: "Износ, десятых", en: "Wear, tenths" }
    loading: { ru: До конца перезарядки, en: Reloading left }
    protection: { ru: Защита, en: Protection }
    head: { ru: Голова, en: Head }
    arms: { ru: Руки, en: Arms }
    legs: { ru: Ноги, en: Legs }
    worn: { ru: Надета, en: Worn }
    light: { ru: Лёгкий, en: Light }
    castingTime: { ru: Время сотворения, en: Casting time }
    cost: { ru: Затраты энергии, en: Energy cost }
    modifier: { ru: Модификатор Воли, en: Will modifier }
    targets: { ru: Число целей, en: Targets }
    missile: { ru: Снаряд, en: Missile }
    area: { ru: "Размер области, м", en: "Area size, m" }
    areaShape: { ru: Форма области, en: Area shape }
    coneAngle: { ru: "Угол конуса, °", en: "Cone angle, °" }
    lineWidth: { ru: "Ширина линии, м", en: "Line width, m" }
    glow: { ru: "Радиус света, м", en: "Light radius, m" }
    lit: { ru: Горит, en: Lit }
    resist: { ru: Сопротивление, en: Resisted by }
    resistModifier: { ru: Модификатор сопротивления, en: Resistance modifier }
    d100Spell:
      fatigue: { ru: Усталость, en: Fatigue }
    d100Gear:
      fatigue: { ru: Усталость, en: Fatigue }
    blindness: { ru: Слепота, en: Blindness }
    sleep: { ru: Сон, en: Sleep }
    painRelief: { ru: Снимает боль, en: Relieves pain }
    fatigueRelief: { ru: Снимает Усталость, en: Relieves fatigue }
    stopsBleeding: { ru: Останавливает кровь, en: Stops bleeding }
    clearsHead: { ru: Приводит в чувство, en: Clears the head }
    boost: { ru: Временный эффект, en: Temporary effect }
    boostValue: { ru: Величина эффекта, en: Effect amount }
    boostRounds: { ru: Раундов эффекта, en: Effect rounds }
    aids: { ru: Инструмент для навыка, en: Tool for }
    aidBonus: { ru: Бонус инструмента, en: Tool bonus }
    packed: { ru: В рюкзаке, en: In the backpack }
    mechanic: { ru: Механика, en: Mechanic }
    attribute: { ru: Атрибут навыка, en: Skill’s attribute }
    rank: { ru: Уровень навыка, en: Skill’s rank }
    stacks: { ru: Наибольшее число уровней, en: Most stacks }
    value: { ru: Величина, en: Value }
    location: { ru: Часть тела, en: Location }
    rows:
      label: { ru: Травмы, en: Injuries }
      from: { ru: От, en: From }
      to: { ru: До, en: To }
      fatigue: { ru: Усталость, en: Fatigue }
      drop: { ru: Роняет оружие, en: Drops weapon }
      unconscious: { ru: Потеря сознания, en: Unconscious }
      death: { ru: Смерть, en: Death }
      bleeding: { ru: Кровотечение, en: Bleeding }
      stun: { ru: Оглушение, en: Stun }
      severeStun: { ru: Сильное оглушение, en: Severe stun }
      daze: { ru: Ошеломление, en: Daze }
      disorient: { ru: Дезориентация, en: Disorientation }
      prone: { ru: Сбивает с ног, en: Knocks prone }
      name: { ru: Травма, en: Injury }
      text: { ru: Описание, en: Description }
      limb: { ru: Конечность, en: Limb }
      organ: { ru: Потерянный орган, en: Organ lost }
      crawl: { ru: Только ползком, en: Crawling only }
      blind: { ru: Слепота, en: Blind }
      penalty: { ru: Штраф, en: Penalty }
      penaltyTo: { ru: Штраф к, en: Penalty to }
      lastingPain: { ru: Продолжительная боль, en: Lasting pain }
      days: { ru: Дней отдыха, en: Days of rest }
      permanent: { ru: Навсегда, en: Permanent }
    bleeding: { ru: Кровотечение, en: Bleeding }
    stun: { ru: Оглушение, en: Stun }
    severeStun: { ru: Сильное оглушение, en: Severe stun }
    daze: { ru: Ошеломление, en: Daze }
    disorient: { ru: Дезориентация, en: Disorientation }
    prone: { ru: Сбивает с ног, en: Knocks prone }
  hint:
    area:
      ru: Радиус круга или длина конуса и линии. 0 — без области.
      en: A circle's radius, or the length of a cone or a line. 0 is no area.
    glow:
      ru: Радиус яркого света. Тусклый свет достаёт вдвое дальше.
      en: The radius of bright light. Dim light reaches twice as far.
    class:
      ru: Пешка падает, когда пул боли переполнен; Элита и Мастер делают проверку; Мастер может игнорировать травмы.
      en: A Pawn falls when pain overflows; an Elite or a Master tests; a Master may ignore injuries.
    pain:
      homeland: { ru: "Не из книги: по умолчанию 3.", en: "House default: 3." }
    durability:
      ru: Например 3,5. У брони и щита пустое поле означает защиту + 0,5.
      en: Such as 3.5. On armour or a shield, empty means protection + 0.5.
    reload:
      ru: В Полудействиях. При 0 оружие стреляет дважды за раунд, как лук.
      en: In half actions. At 0 it shoots twice a round, as a bow does.
    ammunition:
      ru: Название или ключ предмета, который тратит выстрел. Пусто — не тратит ничего.
      en: The name or key of the gear that a shot spends. Empty spends nothing.
    natural:
      ru: "Когти и зубы: не занимают рук, их нельзя выбить или сломать."
      en: "Claws and teeth: they need no hand and cannot be dropped or broken."
    lastingPain:
      ru: Сколько боли от каждой раны остаётся, пока она не заживёт.
      en: How much of each wound’s pain stays until it heals.
    severity:
      ru: Прибавляется к тяжести раны, но не к боли.
      en: Added to a wound’s severity, not to its pain.
    light: { ru: Лёгким щитом можно парировать., en: A light shield can parry. }
    castingTime: { ru: "В Полудействиях: 2 — Полное действие.", en: "In half actions: 2 is a full action." }
    d100Spell:
      range: { ru: 0 — только на себя., en: 0 is the caster alone. }
    missile:
      ru: От него можно уклониться или закрыться щитом; укрытие защищает.
      en: It can be dodged or blocked with a shield, and cover protects.
    resist:
      ru: Успешная проверка этого Атрибута отменяет всё действие на цель.
      en: A passed test of this attribute spares the target everything.
    clearsHead:
      ru: Снимает оглушение, ошеломление, дезориентацию, сон и нокаут.
      en: Ends stun, daze, disorientation, sleep and a knockout.
    packed:
      ru: Предмет из рюкзака применяется Полным действием.
      en: Using it from the backpack takes a full action.
    value:
      ru: Для пула боли, природной брони, продолжительной боли и тяжести ран.
      en: For pain pool, natural armour, lasting pain and severity.
    rows:
      to: { ru: Пусто — «и выше»., en: Empty means “and above”. }
      permanent:
        ru: "Штраф, слепота и потеря конечности остаются после заживления."
        en: The penalty, blindness and crippling outlast the healing.
      stun: { ru: В раундах., en: In rounds. }
      daze: { ru: В раундах., en: In rounds. }
      disorient: { ru: В раундах., en: In rounds. }
    blindness: { ru: В раундах., en: In rounds. }
    sleep: { ru: В раундах., en: In rounds. }
    stun: { ru: В раундах., en: In rounds. }
    daze: { ru: В раундах., en: In rounds. }
    disorient: { ru: В раундах., en: In rounds. }
