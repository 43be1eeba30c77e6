d100:
  roll:
    test: { ru: "{subject}", en: "{subject}" }
    opposed: { ru: "{subject}", en: "{subject}" }
    attack: { ru: "Атака ({subject})", en: "Attack ({subject})" }
    shot: { ru: "Выстрел ({subject})", en: "Shot ({subject})" }
    defence: { ru: "{subject}", en: "{subject}" }
    hearing: { ru: "{subject} (слух)", en: "{subject} (hearing)" }
    listening: { ru: "{subject} (слух)", en: "{subject} (hearing)" }
    sight: { ru: "{subject} (зрение)", en: "{subject} (sight)" }
    manoeuvre: { ru: "{subject}", en: "{subject}" }
    grapple: { ru: "{subject}", en: "{subject}" }
    movement: { ru: "{subject}", en: "{subject}" }
    balance: { ru: "{subject} (удержать)", en: "{subject} (balance)" }
    direction: { ru: "{subject} (не сбиться)", en: "{subject} (direction)" }
    stealth: { ru: "{subject}", en: "{subject}" }
    notice: { ru: "{subject}", en: "{subject}" }
    overwatch: { ru: "{subject} (кто первый)", en: "{subject} (who is first)" }
    spell: { ru: "{subject} (заклинание)", en: "{subject} (spell)" }
    resist: { ru: "{subject} (сопротивление)", en: "{subject} (resistance)" }
    pain: { ru: "{subject} (боль)", en: "{subject} (pain)" }
    ignoreInjury: { ru: "{subject} (травма)", en: "{subject} (injury)" }
    survival: { ru: "{subject} (выжить)", en: "{subject} (survival)" }
    bleeding: { ru: "{subject} (кровотечение)", en: "{subject} (bleeding)" }
    bandage: { ru: "{subject} (перевязка)", en: "{subject} (bandaging)" }
    knockout: { ru: "{subject} (нокаут)", en: "{subject} (knockout)" }
    shakeOff: { ru: "{subject} (прийти в себя)", en: "{subject} (recovering)" }
    initiative: { ru: Инициатива, en: Initiative }
    halved:
      {
        ru: "{name} (d5: бросьте d10, результат делится пополам)",
        en: "{name} (d5: roll a d10, and it will be halved)",
      }
    rollOff: { ru: Бросок при ничьей, en: Tie-breaker }
    location: { ru: Часть тела, en: Location }
    damage: { ru: Урон, en: Damage }
    extraDamage: { ru: Дополнительный урон, en: Extra damage }
    injury: { ru: Травма, en: Injury }
    facing: { ru: Откуда атака, en: Attacker’s position }
    stun: { ru: Сила оглушения, en: Force of the stun }
    punch: { ru: Усталость от удара, en: Fatigue from the punch }
    cutThroat: { ru: Исход удара, en: Outcome of the cut }
    stray: { ru: Направление, en: Direction }
    relief: { ru: Снятая боль, en: Pain relieved }
  bonus:
    melee: { ru: Бонус Ближнего боя, en: Melee bonus }
    ranged: { ru: Бонус Дальнего боя, en: Ranged bonus }
    strength: { ru: Бонус Силы, en: Strength bonus }
    agility: { ru: Бонус Ловкости, en: Agility bonus }
    toughness: { ru: Бонус Телосложения, en: Toughness bonus }
    intellect: { ru: Бонус Интеллекта, en: Intellect bonus }
    will: { ru: Бонус Воли, en: Will bonus }
    perception: { ru: Бонус Восприятия, en: Perception bonus }
    charisma: { ru: Бонус Харизмы, en: Charisma bonus }
  modifier:
    base: { ru: Основа, en: Base }
    times: { ru: "Умножить на {n}", en: "Times {n}" }
    tensOf: { ru: "{trait}: десятки", en: "{trait}: tens" }
    willTimes: { ru: "Бонус Воли × {n}", en: "Will bonus × {n}" }
    loadFrom: { ru: "{bonus} × {n} кг", en: "{bonus} × {n} kg" }
    rank: { ru: "{skill}: {rank}", en: "{skill}: {rank}" }
    painDie: { ru: Бросок d5, en: The d5 }
    homeland: { ru: Родина, en: Homeland }
    boosts: { ru: Временные эффекты, en: Temporary effects }
    difficulty: { ru: Сложность, en: Difficulty }
    noPicks: { ru: Без отмычек, en: No picks }
    fatigue: { ru: Усталость, en: Fatigue }
    exhausted: { ru: Без сил, en: Exhausted }
    stunned: { ru: Оглушение, en: Stunned }
    severeStun: { ru: Сильное оглушение, en: Severe stun }
    stunnedAgain: { ru: Повторное оглушение, en: Stunned again }
    inspired: { ru: Воодушевление, en: Inspired }
    surprised: { ru: Врасплох, en: Surprised }
    wound: { ru: Рана, en: Wound }
    standing: { ru: Стоя, en: Standing }
    crouching: { ru: Сидя, en: Crouching }
    prone: { ru: Лёжа, en: Prone }
    difficultGround: { ru: Трудная местность, en: Difficult ground }
    fog: { ru: Туман, en: Fog }
    dimLight: { ru: Плохое освещение, en: Poor light }
    byEar: { ru: На слух, en: By ear }
    noBetterThanSight: { ru: "На слух не легче, чем на глаз", en: No easier than by sight }
    blindAttacker: { ru: Атакуют вслепую, en: Attacker cannot see }
    cover: { ru: Укрытие, en: Cover }
    weapon: { ru: Оружие, en: Weapon }
    penetration: { ru: Пробитие, en: Penetration }
    damage: { ru: Урон, en: Damage }
    dejaVu: { ru: Дежа-вю, en: Déjà vu }
    talent: { ru: Талант, en: Talent }
    singleAttack: { ru: Одиночная атака, en: Single attack }
    secondWeapon: { ru: Второе оружие, en: Second weapon }
    measuredStrike: { ru: Выверенный удар, en: Measured strike }
    powerAttack: { ru: Мощный удар, en: Power attack }
    flurry: { ru: Серия ударов, en: Flurry }
    charge: { ru: Рывок, en: Charge }
    stun: { ru: Удар в голову, en: Blow to the head }
    disarm: { ru: Разоружение, en: Disarm }
    noBeard: { ru: Без топора, en: No bearded axe }
    shieldPush: { ru: Толчок щитом, en: Shield push }
    feint: { ru: Финт, en: Feint }
    counter: { ru: Контратака, en: Counterattack }
    guarding: { ru: Защитная стойка, en: Defensive stance }
    advancing: { ru: Тактическое перемещение, en: Tactical advance }
    targetStunned: { ru: Цель оглушена, en: Target is stunned }
    targetDisoriented: { ru: Цель дезориентирована, en: Target is disoriented }
    targetDazed: { ru: Цель ошеломлена, en: Target is dazed }
    targetSprinting: { ru: Цель в спринте, en: Target is sprinting }
    targetProne: { ru: Цель лежит, en: Target is prone }
    targetCrouching: { ru: Цель сидит, en: Target is crouching }
    quickShot: { ru: Быстрый выстрел, en: Quick shot }
    secondShot: { ru: Второй выстрел, en: Second shot }
    aimedShot: { ru: Прицельный выстрел, en: Aimed shot }
    calledShot: { ru: Точный выстрел, en: Called shot }
    pointBlank: { ru: В упор, en: Point blank }
    closeRange: { ru: Близкая дистанция, en: Close range }
    longRange: { ru: Дальняя дистанция, en: Long range }
    extremeRange: { ru: Экстремальная дистанция, en: Extreme range }
    engaged: { ru: Враг вплотную, en: Enemy in reach }
    pinned: { ru: Противник уложен, en: Opponent is down }
    choking: { ru: Удушье, en: Choking }
    margin: { ru: Разница DoS, en: DoS margin }
    agony: { ru: Боль не отпускает, en: Continued pain }
    bleeding: { ru: Кровотечение, en: Bleeding }
    throatCut: { ru: Перерезано горло, en: Cut throat }
    tooManyWounds: { ru: Слишком много ран, en: Too many wounds }
    noise: { ru: Шум, en: Noise }
    runUp: { ru: Разбег, en: Run-up }
    halfStrength: { ru: Половина Бонуса Силы, en: Half the Strength bonus }
    successDegrees: { ru: За DoS, en: For DoS }
    failureDegrees: { ru: За DoF, en: For DoF }
  detail:
    passed: { ru: "{roll} против {target}: {n} DoS", en: "{roll} against {target}: {n} DoS" }
    failed: { ru: "{roll} против {target}: {n} DoF", en: "{roll} against {target}: {n} DoF" }
    rounds: { ru: "{n} {n|раунд|раунда|раундов}", en: "{n} {n|round|rounds}" }
    metres: { ru: "{n} м", en: "{n} m" }
    days: { ru: "ещё {n} {n|день|дня|дней} отдыха", en: "{n} more {n|day|days} of rest" }
    left: { ru: "осталось {n}", en: "{n} left" }
    halvesLeft:
      ru: ещё {n} {n|Полудействие|Полудействия|Полудействий}
      en: "{n} more half {n|action|actions}"
    gauge: { ru: "{+change}, теперь {value} из {max}", en: "{+change}, now {value} of {max}" }
    durability: { ru: "прочность {before} → {after}", en: "durability {before} → {after}" }
    location: { ru: "{roll} → {swapped}", en: "{roll} → {swapped}" }
    protection:
      ru: защита {protection}, проходит {damage}
      en: protection {protection}, {damage} gets through
    severity: { ru: "{grade}, тяжесть {n}", en: "{grade}, severity {n}" }
    boost:
      ru: "{what} {+value}, {n} {n|раунд|раунда|раундов}"
      en: "{what} {+value}, {n} {n|round|rounds}"
    price: { ru: "{before} → {after} ({+percent}%)", en: "{before} → {after} ({+percent}%)" }
    recovered:
      pain: { ru: "боль {before} → {after}", en: "pain {before} → {after}" }
      fatigue: { ru: "Усталость {before} → {after}", en: "fatigue {before} → {after}" }
  warning:
    noHand:
      ru: "Для предмета «{item}» нет свободной здоровой руки, поэтому он считается убранным."
      en: "There is no free, sound hand for {item}, so it counts as stowed."
    suits:
      ru: "Надето несколько доспехов сразу: {items}. Каждую часть тела защищает только лучший."
      en: "Several suits of armour are worn at once: {items}. Only the best protects each location."
    energy:
      ru: Энергии больше предела. Потратить можно только {n}.
      en: Energy is above its limit. Only {n} can be spent.
    pain:
      ru: Это существо не чувствует боли, поэтому записанная боль не учитывается.
      en: This creature feels no pain, so the pain recorded counts for nothing.
    bleeding:
      ru: У этого существа нет крови, поэтому кровотечение не учитывается.
      en: This creature has no blood, so the bleeding counts for nothing.
    eyes:
      ru: Записано больше двух потерянных глаз.
      en: More than two eyes are recorded as lost.
  pending:
    rounds: { ru: "{what}: {n} {n|раунд|раунда|раундов}", en: "{what}: {n} {n|round|rounds}" }
    lastRound: { ru: "{what}: до конца хода", en: "{what}: until the turn ends" }
    boost: { ru: "{name} ({what} {+value})", en: "{name} ({what} {+value})" }
    metres: { ru: "Можно пройти ещё {n} м", en: "{n} m of movement left" }
    freeMetres: { ru: "Отход: {n} м", en: "Free move: {n} m" }
    feint: { ru: Финт удался, en: The feint has worked }
    casting:
      ru: "{spell}: ещё {n} {n|Полудействие|Полудействия|Полудействий}"
      en: "{spell}: {n} more half {n|action|actions}"
    arrived: { ru: Вплотную и незаметно, en: "Beside the target, unnoticed" }
    choking: { ru: "Удушение: противнику {+n}", en: "Choking: {+n} to the opponent" }
  step:
    passed: { ru: "{who} проходит проверку: {test}", en: "{who}: {test} — success" }
    failed: { ru: "{who} проваливает проверку: {test}", en: "{who}: {test} — failure" }
    wins: { ru: "{who} берёт верх", en: "{who} prevails" }
    again: { ru: "Никто не берёт верх, и оба бросают заново", en: "Neither prevails: roll again" }
    unresisting: { ru: "{who} не может сопротивляться", en: "{who} cannot resist" }
    initiative: { ru: "{who} бросает инициативу", en: "{who}: initiative" }
    rollOff: { ru: "{who} перебрасывает, чтобы разрешить ничью", en: "{who}: tie-breaker" }
    losesTurn: { ru: "{who} пропускает ход", en: "{who} loses the turn" }
    waits: { ru: "{who} выжидает", en: "{who} waits" }
    stepsIn: { ru: "{who} перестаёт ждать", en: "{who} stops waiting" }
    newSession:
      ru: "Новая сессия: травмы снова можно игнорировать"
      en: "A new session: injuries can be ignored again"
    takesIt: { ru: "{who} не защищается", en: "{who} does not defend" }
    cannotDefend: { ru: "{who} не может защититься", en: "{who} cannot defend" }
    defends:
      dodge: { ru: "{who} уклоняется", en: "{who} dodges" }
      parry: { ru: "{who} парирует", en: "{who} parries" }
      block: { ru: "{who} закрывается щитом", en: "{who} blocks with the shield" }
      weaponBlock: { ru: "{who} блокирует оружием", en: "{who} blocks with the weapon" }
    sideStep: { ru: "{who} может сразу отступить", en: "{who} may step away at once" }
    counter: { ru: "{who} контратакует", en: "{who} counterattacks" }
    opportunity: { ru: "{who} пользуется случаем и атакует", en: "{who}: attack of opportunity" }
    punch: { ru: Удар в незащищённую голову изматывает, en: The punch to a bare head is draining }
    guards: { ru: "{who} встаёт в защитную стойку", en: "{who} takes a defensive stance" }
    advances: { ru: "{who} выставляет щит", en: "{who} raises the shield" }
    keepsAdvancing:
      ru: "{who} тратит Полудействие, держа щит"
      en: "{who} spends a half action to keep the shield up"
    lowersShield: { ru: "{who} опускает щит", en: "{who} lowers the shield" }
    disengages: { ru: "{who} может отойти без риска", en: "{who} may move away safely" }
    disengagesBadly:
      ru: "{who} может отойти, но откроется для атаки"
      en: "{who} may move away, but will provoke"
    cover: { ru: "{who} меняет укрытие: {cover}", en: "{who}: cover — {cover}" }
    coverWears: { ru: Укрытие принимает удар, en: The cover takes the hit }
    coverRuined: { ru: Укрытие разрушено, en: The cover is destroyed }
    location: { ru: "Попадание: {location}", en: "Hit: {location}" }
    nothingThere:
      ru: "Конечности уже нет: удар приходится в тело"
      en: "The limb is gone: the blow lands on the body"
    nthHit: { ru: "Попадание {n} из {hits}", en: "Hit {n} of {hits}" }
    damage: { ru: "{kind} урон", en: "{kind} damage" }
    extraDamage: { ru: Дополнительный урон, en: Extra damage }
    hurt: { ru: "{who} получает урон", en: "{who} takes damage" }
    unhurt: { ru: "{who} не получает урона: защита выдерживает", en: "{who}: the protection holds" }
    crushing: { ru: Сокрушающий удар, en: Crushing blow }
    wears: { ru: "Предмет «{item}» изнашивается", en: "Wear: {item}" }
    ruined: { ru: "Предмет «{item}» приходит в негодность", en: "{item}: no durability left" }
    dejaVu: { ru: "Дежа-вю: удар в то же место", en: "Déjà vu: the same spot again" }
    noTable:
      ru: "В таблицах нет такой травмы ({kind}, {part}): рана без особых последствий"
      en: "No table has this injury ({kind}, {part}): the wound has no special effects"
    injury: { ru: "Травма: {injury}", en: "Injury: {injury}" }
    alreadyDestroyed:
      ru: "Травму «{injury}» нельзя получить ещё раз: остаётся обычная рана"
      en: "“{injury}” cannot be suffered again: a plain wound is left"
    immune:
      {
        ru: "{who} не поддаётся: состояние «{status}» на такое существо не действует",
        en: "{who} is immune to “{status}”",
      }
    ignores: { ru: "{who} игнорирует травму", en: "{who} ignores the injury" }
    useless: { ru: "{location} не действует", en: "{location} is useless" }
    lost: { ru: "Потеряна часть тела: {location}", en: "{location} is lost" }
    pain: { ru: "{who}: боль", en: "{who}: pain" }
    fatigue: { ru: "{who}: Усталость", en: "{who}: fatigue" }
    energy: { ru: "{who}: энергия", en: "{who}: energy" }
    overflows: { ru: "{who} больше не может терпеть: пул боли переполнен", en: "{who}: the pain pool overflows" }
    shock: { ru: "{who} испытывает болевой шок", en: "{who}: pain shock" }
    painFades: { ru: "{who} переводит дух, и боль переходит в Усталость", en: "{who}: pain turns to fatigue" }
    exhausted: { ru: "{who} остаётся без сил", en: "{who} is exhausted" }
    down:
      pain: { ru: "{who} теряет сознание от боли", en: "{who} passes out from pain" }
      fatigue: { ru: "{who} теряет сознание от усталости", en: "{who} passes out from fatigue" }
      knockout: { ru: "{who} теряет сознание", en: "{who} is knocked out" }
      wounds: { ru: "{who} выбывает из боя от ран", en: "{who} is out of the fight with wounds" }
    comesRound: { ru: "{who} приходит в себя", en: "{who} comes round" }
    dies: { ru: "{who} погибает", en: "{who} dies" }
    spared: { ru: "{who} чудом остаётся в живых", en: "{who} barely stays alive" }
    gains: { ru: "{who} получает состояние «{status}»", en: "{who}: {status}" }
    loses: { ru: "{who} избавляется от состояния «{status}»", en: "{who}: “{status}” ends" }
    falls: { ru: "{who} падает", en: "{who} falls" }
    bleedingStops: { ru: "{who} больше не истекает кровью", en: "{who}: the bleeding stops" }
    bledOut: { ru: "{who} истекает кровью", en: "{who} bleeds out" }
    tends: { ru: "{target} истекает кровью, и {who} берётся за перевязку", en: "{who} tends to {target}" }
    untended: { ru: "{who} истекает кровью, а помочь некому", en: "{who} bleeds out with nobody to help" }
    drops: { ru: "{who} роняет предмет «{item}»", en: "{who} drops: {item}" }
    stows: { ru: "{who} убирает предмет «{item}»", en: "{who} stows: {item}" }
    readies: { ru: "{who} берёт в руки предмет «{item}»", en: "{who} readies: {item}" }
    putsOn: { ru: "{who} надевает броню «{item}»", en: "{who} puts on: {item}" }
    takesOff: { ru: "{who} снимает броню «{item}»", en: "{who} takes off: {item}" }
    uses: { ru: "{who} применяет предмет «{item}»", en: "{who} uses: {item}" }
    spends: { ru: "Расходуется предмет «{item}»", en: "Spent: {item}" }
    repairs: { ru: "{who} чинит предмет «{item}»", en: "{who} repairs: {item}" }
    strikesWith: { ru: "{who} бьёт оружием «{item}»", en: "{who} strikes ({item})" }
    laden: { ru: "{who} устаёт под лишним грузом", en: "{who} tires under the excess load" }
    takesWeapon: { ru: "{who} забирает оружие «{item}»", en: "{who} takes: {item}" }
    finishes:
      ru: "{who} без спешки находит щель в доспехах"
      en: "{who} has time to find a gap in the armour"
    feinted: { ru: "{who} открывается для атаки", en: "{who} is open to the next attack" }
    stunForce: { ru: Сила удара в голову, en: Force of the blow to the head }
    rocked: { ru: "{who} не выдерживает удара", en: "{who} is rocked by the blow" }
    withstands: { ru: "{who} выдерживает удар", en: "{who} withstands the blow" }
    hooked: { ru: "{who} не может блокировать до своего хода", en: "{who} cannot block until their turn" }
    pushed: { ru: "{who} отлетает от толчка", en: "{who} is pushed back" }
    charges: { ru: "{who} совершает рывок", en: "{who} charges" }
    chargeBroken: { ru: Рывок сорван, en: The charge is broken }
    holds: { ru: "{target} попадает в захват, который держит {who}", en: "{who} has hold of {target}" }
    grappleEnds: { ru: Захват разорван, en: The grapple ends }
    chokes:
      ru: "{who} душит противника; из полученной Усталости вычитается его Бонус Телосложения"
      en: "{who} chokes; the target’s Toughness bonus comes off"
    alerted: { ru: "{who} настораживается", en: "{who} grows wary" }
    noticed: { ru: "{who} замечает слежку", en: "{who} notices the stalker" }
    sneaks: { ru: "{who} подкрадывается ближе", en: "{who} creeps closer" }
    sneaksUp: { ru: "{who} подкрадывается вплотную", en: "{who} creeps right up" }
    throat:
      "1":
        ru: "Что-то идёт не так: удар приходится в голову"
        en: "Something goes wrong: the blade strikes the head"
      "2": { ru: "Горло рассечено, но жертва жива", en: "The throat is cut, but the victim lives" }
      "3":
        ru: Рана смертельна, но у жертвы есть ещё ход
        en: The cut is mortal, but the victim has one turn left
      "4": { ru: Жертва убита и начинает падать, en: The victim is killed and starts to fall }
      "5": { ru: Жертва убита без единого звука, en: The victim is killed without a sound }
    thud: { ru: Тело с шумом падает, en: The body falls with a thud }
    hears: { ru: "{who} слышит шум", en: "{who} hears the noise" }
    catchesBody: { ru: "{who} подхватывает тело", en: "{who} catches the body" }
    lowersBody: { ru: "{who} бесшумно опускает тело", en: "{who} lowers the body quietly" }
    shoots: { ru: "{who} стреляет", en: "{who} shoots" }
    shotSpoiled: { ru: Выстрел сорван, en: The shot is spoiled }
    reloading: { ru: "{who} перезаряжает оружие «{item}»", en: "{who} is reloading: {item}" }
    reloaded: { ru: "{who} заряжает оружие «{item}»", en: "{who} has reloaded: {item}" }
    watches: { ru: "{who} берёт сектор на прицел", en: "{who} goes on overwatch" }
    keepsWatch: { ru: "{who} держит сектор на прицеле", en: "{who} stays on overwatch" }
    inSights: { ru: "{target} входит в сектор, который держит на прицеле {who}", en: "{who} has {target} in sight" }
    actsAfter: { ru: "{who} сможет действовать после этого хода", en: "{who} may step in after this turn" }
    moves:
      standing: { ru: "{who} перемещается", en: "{who} moves" }
      crouching: { ru: "{who} движется пригнувшись", en: "{who} moves in a crouch" }
      prone: { ru: "{who} ползёт", en: "{who} crawls" }
    halts: { ru: "{who} останавливается", en: "{who} stops short" }
    strays: { ru: "{who} сбивается с направления", en: "{who} veers off at random" }
    sprints: { ru: "{who} бежит во весь дух", en: "{who} sprints" }
    posture:
      standing: { ru: "{who} встаёт", en: "{who} stands up" }
      crouching: { ru: "{who} опускается на колено", en: "{who} takes a knee" }
      prone: { ru: "{who} ложится", en: "{who} drops prone" }
    mounts: { ru: "{who} садится верхом", en: "{who} mounts" }
    dismounts: { ru: "{who} спешивается", en: "{who} dismounts" }
    jumpsFar: { ru: "{who} прыгает в длину", en: "{who} jumps" }
    jumpsHigh: { ru: "{who} прыгает в высоту", en: "{who} jumps up" }
    casts: { ru: "{who} творит заклинание «{item}»", en: "{who} casts: {item}" }
    castingBroken: { ru: "{who} прерывает заклинание", en: "{who} breaks off the spell" }
    resists: { ru: "{who} не поддаётся", en: "{who} resists" }
    relief: { ru: "Боль отступает", en: Pain relief }
    bargains: { ru: "{who} добивается выгодной цены", en: "{who} gets a better price" }
    noBargain: { ru: Цена остаётся прежней, en: The price stands }
    believes: { ru: "{who} верит", en: "{who} believes it" }
    seesThrough: { ru: "{who} чует обман", en: "{who} sees through it" }
    treated: { ru: "{who} идёт на поправку: травма «{injury}» обработана", en: "{who}: “{injury}” is treated" }
    notTreated:
      ru: "{who} не чувствует облегчения: травма «{injury}» лечению не поддаётся"
      en: "{who}: the treatment does nothing for “{injury}”"
    heals: { ru: "{who} поправляется: травма «{injury}» зажила", en: "{who}: “{injury}” heals" }
    scars:
      ru: "{who} поправляется, но последствия травмы «{injury}» останутся навсегда"
      en: "{who}: “{injury}” closes, but the harm stays"
    recovers: { ru: "{who} восстанавливает силы", en: "{who} recovers" }
