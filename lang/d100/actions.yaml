d100:
  group:
    attack: { ru: Атака, en: Attack }
    manoeuvre: { ru: Приёмы, en: Manoeuvres }
    shot: { ru: Стрельба, en: Shooting }
    magic: { ru: Магия, en: Magic }
    defence: { ru: Защита, en: Defence }
    movement: { ru: Движение, en: Movement }
    grapple: { ru: Захват, en: Grapple }
    other: { ru: Прочее, en: Other }
    skill: { ru: Навыки, en: Skills }
    gm: { ru: Мастер, en: GM }
    timing: { ru: Ожидание, en: Waiting }
  cost:
    free: { ru: Свободное, en: Free }
    half: { ru: Полудействие, en: Half action }
    full: { ru: Полное, en: Full action }
    many: { ru: "{n} {n|Полудействие|Полудействия|Полудействий}", en: "{n} half {n|action|actions}" }
    move: { ru: По расстоянию, en: By distance }
    leisure: { ru: Вне боя, en: Out of a fight }
  action:
    singleAttack:
      name: { ru: Одиночная атака, en: Single attack }
      rule:
        ru: "Удар с +10 к попаданию. Вторым оружием бьют с −20."
        en: A blow at +10; with a second weapon, at −20.
    measuredStrike:
      name: { ru: Выверенный удар, en: Measured strike }
      rule: { ru: "Неторопливый удар с +20 к попаданию.", en: A careful blow at +20. }
    powerAttack:
      name: { ru: Мощный удар, en: Power attack }
      rule:
        ru: "Даёт +30 к попаданию и половину Бонуса Силы к урону, но лишает Реакций до следующего хода."
        en: +30 and half the Strength bonus to damage, but no reactions until your turn.
    flurry:
      name: { ru: Серия быстрых ударов, en: Flurry }
      rule:
        ru: "Атака с −10 (двуручным оружием — с −20). Каждые 2 DoS дают ещё одно попадание."
        en: −10 (two-handed −20); one more hit for every 2 DoS.
    coupDeGrace:
      name: { ru: Удар «милосердия», en: Coup de grâce }
      rule:
        ru: "Бьёт беспомощную цель в любое место с +1d10 к урону (двуручным — с +2d10). Вне боя убивает."
        en: "On the helpless: any location and +1d10 (two-handed +2d10); out of a fight it kills."
    charge:
      name: { ru: Рывок, en: Charge }
      rule:
        ru: "Разбег по прямой, от 4 м до трёх Бонусов Ловкости. В конце можно ударить с +20, схватить или сбить с ног."
        en: A straight run of 4 m to 3 × Agility bonus, then a blow at +20, a grapple or a knock-down.
    cutThroat:
      name: { ru: Перерезать горло, en: Cut throat }
      rule:
        ru: "Нужно подкрасться с кинжалом. Чем кончится удар, решает d5."
        en: "After sneaking up with a dagger: a d5 decides."
    feint:
      name: { ru: Финт, en: Feint }
      rule:
        ru: "Противостоящий бросок Ближнего боя. При успехе от следующей атаки в этот ход можно только уклониться, и то с −10."
        en: "Opposed Melee: your next attack this turn can only be dodged, at −10."
    stun:
      name: { ru: Оглушение, en: Stun }
      rule:
        ru: "Удар в голову с −20: 1d10 + Бонус Силы против Бонуса Телосложения и шлема."
        en: "A blow to the head at −20: 1d10 + Strength bonus against Toughness bonus and helmet."
    disarm:
      name: { ru: Разоружение, en: Disarm }
      rule:
        ru: "Противостоящий бросок Ближнего боя с −10. При 3 DoS и больше оружие можно забрать."
        en: Opposed Melee at −10; with 3+ DoS you may take the weapon.
    sweep:
      name: { ru: Подсечка, en: Sweep }
      rule:
        ru: Двуручным оружием сбивает с ног; при Бонусе Ловкости 3+ цель может уклониться.
        en: A two-handed weapon trips the target, who may dodge with an Agility bonus of 3+.
    hookShield:
      name: { ru: Отвести щит, en: Hook shield }
      rule:
        ru: "Проверка Ближнего боя (без «бороды» — с −10). При успехе цель не может блокировать до своего хода."
        en: "Melee (−10 with no bearded axe): the target cannot block until its turn."
    shieldBash:
      name: { ru: Удар щитом, en: Shield bash }
      rule:
        ru: "Оглушает на раунд за каждый DoS, а цель без шлема ещё и ранит. Спасает только Уклонение."
        en: Stuns for DoS rounds and wounds a bare head; it can only be dodged.
    shieldPush:
      name: { ru: Толчок щитом, en: Shield push }
      rule:
        ru: "Противостоящий бросок Силы с +10. Отбрасывает цель на Бонус Силы в метрах и может повалить."
        en: "Opposed Strength at +10: pushes back by the Strength bonus, and may knock down."
    grapple:
      name: { ru: Захват, en: Grapple }
      rule:
        ru: "Чтобы схватить цель, нужно выиграть противостоящий бросок Ловкости."
        en: Opposed Agility to take hold of the target.
    grappleHurt:
      name: { ru: Нанести урон, en: Hurt }
      rule:
        ru: "Противостоящий бросок Силы. Наносит 1d5 − 3 + Бонус Силы урона и 1 Усталость или бьёт кинжалом мимо брони."
        en: "Opposed Strength: 1d5 − 3 + Strength bonus and 1 fatigue, or a dagger past the armour."
    choke:
      name: { ru: Удушить, en: Choke }
      rule:
        ru: "Сила против Телосложения. Цель получает Усталость, и с каждым раундом сопротивляться ей на 10 труднее."
        en: "Strength against Toughness: fatigue, and 10 harder to resist each round."
    takeDown:
      name: { ru: Уложить на землю, en: Take down }
      rule:
        ru: "Противостоящий бросок Силы. Противник падает, а ваши действия в захвате получают +10."
        en: "Opposed Strength: the opponent is prone, and your grappling gains +10."
    grappleDisarm:
      name: { ru: Обезоружить, en: Wrest weapon }
      rule:
        ru: "Противостоящий бросок Силы. При успехе противник роняет оружие."
        en: "Opposed Strength: the opponent drops a weapon."
    hold:
      name: { ru: Удерживать, en: Hold }
      rule:
        ru: "Противостоящий бросок Силы. Если вы проиграете, противник вырвется."
        en: "Opposed Strength: if you lose, the opponent is free."
    grapplePush:
      name: { ru: Толкнуть, en: Shove }
      rule:
        ru: "Противостоящий бросок Силы. Оба сдвигаются на Бонус Силы в метрах и ещё до метра за каждый DoS."
        en: "Opposed Strength: both move by the Strength bonus, and up to a metre per DoS."
    grappleItem:
      name: { ru: Использовать предмет на противнике, en: Use an item on them }
      rule:
        ru: "Если противник сопротивляется, нужно выиграть противостоящий бросок Силы."
        en: If the opponent resists, it takes opposed Strength.
    letGo:
      name: { ru: Отпустить, en: Let go }
      rule: { ru: Заканчивает захват., en: Ends the grapple. }
    breakFree:
      name: { ru: Вырваться, en: Break free }
      rule:
        ru: "Противостоящий бросок Силы. При успехе остаётся Полудействие на атаку или отход."
        en: Opposed Strength; a half action is left to attack or disengage.
    slipFree:
      name: { ru: Выскользнуть, en: Slip free }
      rule:
        ru: "Проверка Акробатики. При успехе остаётся Полудействие на атаку или отход."
        en: An Acrobatics test; a half action is left to attack or disengage.
    takeControl:
      name: { ru: Захватить контроль, en: Take control }
      rule:
        ru: "Противостоящий бросок Силы. При успехе захват держите уже вы."
        en: Opposed Strength to become the holder.
    quickShot:
      name: { ru: Быстрый выстрел, en: Quick shot }
      rule:
        ru: "Выстрел с +10 к попаданию. Второй за раунд делается с −20."
        en: A shot at +10; a second in the round is at −20.
    aimedShot:
      name: { ru: Прицельный выстрел, en: Aimed shot }
      rule: { ru: "Выстрел с +20 к попаданию.", en: A shot at +20. }
    calledShot:
      name: { ru: Точный выстрел, en: Called shot }
      rule:
        ru: "Выстрел в выбранное место: в голову с −20, в руку или ногу с −10, в тело без штрафа."
        en: "At a chosen location: head −20, arm or leg −10, body 0."
    reload:
      name: { ru: Перезарядка, en: Reload }
      rule:
        ru: Занимает время, указанное у оружия; лёжа — на Полное действие больше.
        en: Takes the weapon’s own time; a full action more when prone.
    overwatch:
      name: { ru: Взять на прицел, en: Overwatch }
      rule:
        ru: Ход откладывается, пока в сектор в 45° не войдёт враг.
        en: Your turn is held until an enemy enters a 45° arc.
    enemyInSights:
      name: { ru: Враг на прицеле, en: Enemy in sight }
      rule:
        ru: Выбранная цель вошла в сектор, взятый на прицел.
        en: The chosen target has entered the watched area.
    castSpell:
      name: { ru: Применить заклинание, en: Cast a spell }
      rule:
        ru: Тратит время и энергию заклинания и требует проверки Воли.
        en: Takes the spell’s time and energy, and a Will test.
    gatherEnergy:
      name: { ru: Собрать энергию, en: Gather energy }
      rule:
        ru: "За Полное действие маг набирает столько энергии, каков его Бонус Воли, за Полудействие — половину."
        en: The Will bonus for a full action, half of it for a half action.
    defensiveStance:
      name: { ru: Защитная стойка, en: Defensive stance }
      rule:
        ru: "Даёт +20 к защите и лишнюю Реакцию. На этом ход заканчивается."
        en: +20 to defence and one more reaction; the turn ends.
    tacticalAdvance:
      name: { ru: Тактическое перемещение, en: Tactical advance }
      rule:
        ru: "Шаг за щитом даёт +10 к Блоку и лишний Блок, но −20 к атаке. Каждый ход на это уходит Полудействие."
        en: "A walk behind the shield: +10 to Block and an extra block, −20 to attack; a half action each turn."
    lowerShield:
      name: { ru: Опустить щит, en: Lower shield }
      rule:
        ru: Заканчивает Тактическое перемещение; в начале хода возвращает Полудействие.
        en: Ends a tactical advance; at the turn’s start it gives the half action back.
    takeCover:
      name: { ru: Укрытие, en: Take cover }
      rule:
        ru: Защищает от выстрелов (дверь 2, камень 9) и даёт +10 или +20 к защите в ближнем бою.
        en: Protects from shots (a door 2, stone 9) and gives +10 or +20 to melee defence.
    disengage:
      name: { ru: Отход, en: Disengage }
      rule:
        ru: "Позволяет отойти на Бонус Ловкости в метрах, не подставив спину. За Полудействие нужна проверка Акробатики."
        en: Move by the Agility bonus without provoking; as a half action it takes Acrobatics.
    move:
      name: { ru: Передвижение, en: Move }
      rule:
        ru: Бонус Ловкости в метрах за каждое Полудействие. На карте просто перетащите токен.
        en: The Agility bonus in metres for each half action. On a map, just drag the token.
    changePosture:
      name: { ru: Смена положения, en: Change posture }
      rule:
        ru: Упасть можно сразу; сесть или встать — по Полудействию на каждый этап.
        en: Dropping prone is free; crouching and standing take a half action a stage.
    sprint:
      name: { ru: Спринт, en: Sprint }
      rule:
        ru: "Бег на шесть Бонусов Ловкости. Стрелять по вам будут с −20, а бить вблизи — с +20."
        en: Up to 6 × Agility bonus; you are −20 to shoot and +20 to strike.
    mount:
      name: { ru: Сесть верхом или спешиться, en: Mount or dismount }
      rule: { ru: "Боец садится на лошадь или повозку либо сходит с неё.", en: "Onto a horse or a cart, or off it." }
    jump:
      name: { ru: Прыжок, en: Jump }
      rule:
        ru: "В длину или в высоту, с места или с разбега: Ловкость и Бонус Силы."
        en: "Long or high, standing or running: Agility and the Strength bonus."
    sneak:
      name: { ru: Красться, en: Sneak }
      rule:
        ru: "Каждый раунд нужна проверка Скрытности. Начинать можно не ближе трёх Бонусов Восприятия цели."
        en: Stealth each round, from no nearer than 3 × the target’s Perception bonus.
    lowerBody:
      name: { ru: Опустить тело, en: Lower the body }
      rule:
        ru: "Тело ложится без шума. Пока его несут, каждый шаг стоит Полного действия."
        en: Without a sound. With a body, each walk takes a full action.
    bandage:
      name: { ru: Перевязка, en: Bandage }
      rule:
        ru: "Проверка Интеллекта или Медицины останавливает кровотечение у вас или у цели."
        en: Intellect or Medicine to stop your bleeding, or the target’s.
    stepIn:
      name: { ru: Действовать сейчас, en: Step in }
      rule:
        ru: Использовать отложенное действие перед чужим ходом.
        en: Use the saved action before someone’s turn.
    shakeOff:
      name: { ru: Сбросить оглушение, en: Shake off a stun }
      rule: { ru: Проверка Телосложения., en: A Toughness test. }
    wait:
      name: { ru: Подождать, en: Wait }
      rule:
        ru: Сохранить оставшиеся действия до своего следующего хода.
        en: Save what is left of the turn, until your next one.
    readyWeapon:
      name: { ru: Подготовить оружие, en: Ready weapon }
      rule: { ru: Достать или подобрать оружие или щит., en: Draw or pick up a weapon or a shield. }
    stowWeapon:
      name: { ru: Убрать оружие, en: Stow weapon }
      rule:
        ru: Убрать за Полудействие или бросить сразу.
        en: Put it away for a half action, or drop it at once.
    useItem:
      name: { ru: Применить предмет, en: Use an item }
      rule:
        ru: "Предмет действует на вас или на союзника. Достать его из рюкзака — Полное действие."
        en: On yourself or an ally; from the backpack it takes a full action.
    wear:
      name: { ru: Надеть или снять броню, en: Put on or take off armour }
      rule:
        ru: Броню надевают и снимают вне боя.
        en: Armour is put on and taken off outside a fight.
    toggleLight:
      name: { ru: Зажечь или погасить, en: Light or put out }
      rule:
        ru: Горящий факел или фонарь освещает всё вокруг того, кто его несёт.
        en: A lit torch or lantern lights everything around whoever carries it.
    repair:
      name: { ru: Починка, en: Repair }
      rule:
        ru: Возвращает прочность броне, щиту или оружию.
        en: Restores the durability of armour, a shield or a weapon.
    test:
      name: { ru: Проверка, en: Test }
      rule:
        ru: "Нужно выбросить на d100 не больше Атрибута с учётом навыка и модификаторов."
        en: A d100 at or under the attribute, skill and modifiers.
    opposedTest:
      name: { ru: Противостоящий бросок, en: Opposed test }
      rule:
        ru: Побеждает больший DoS, затем больший Бонус Атрибута.
        en: More DoS wins, then the higher attribute bonus.
    useSkill:
      name: { ru: Применить навык, en: Use a skill }
      rule:
        ru: Проверка в бою; сколько она займёт, решает мастер.
        en: A test in a fight; the GM says how long it takes.
    inspire:
      name: { ru: Воодушевить, en: Inspire }
      rule:
        ru: "Проверка Командования, раз за бой. Союзник получает +10 на столько раундов, какова половина вашего Бонуса Харизмы."
        en: "Command, once a fight: an ally gains +10 for half your Charisma bonus in rounds."
    observe:
      name: { ru: Наблюдательность, en: Observe }
      rule: { ru: "Попытка что-нибудь высмотреть или расслышать.", en: "Look for something, or listen for it." }
    treatWound:
      name: { ru: Лечить рану, en: Treat a wound }
      rule:
        ru: "Проверка Медицины, по одной на рану. При успехе рана заживает вдвое быстрее."
        en: "Medicine, one try for each wound: it heals in half the time."
    pickLock:
      name: { ru: Вскрыть замок, en: Pick a lock }
      rule:
        ru: Без отмычек навык даёт не больше +10.
        en: With no picks the skill gives at most +10.
    deceive:
      name: { ru: Обмануть, en: Deceive }
      rule: { ru: Обман против Проницательности цели., en: Deceive against the target’s Insight. }
    trade:
      name: { ru: Торговаться, en: Haggle }
      rule:
        ru: Цена меняется на 10% и ещё на 5% за каждый DoS после первого.
        en: The price moves by 10%, and 5% more for each DoS after the first.
    harm:
      name: { ru: Нанести урон, en: Deal damage }
      rule:
        ru: "Падение, ловушка, огонь: защита, рана и боль считаются как обычно."
        en: "A fall, a trap, a fire: protection, wound and pain follow as usual."
    heal:
      name: { ru: Исцелить, en: Heal }
      rule:
        ru: Снимает боль и Усталость, останавливает кровь, заживляет раны.
        en: Relieves pain and fatigue, stops bleeding, heals wounds.
    setStatus:
      name: { ru: Состояние, en: Condition }
      rule: { ru: Накладывает или снимает состояние., en: Gives or removes a condition. }
    setGauge:
      name: { ru: Изменить шкалу, en: Set a gauge }
      rule:
        ru: Задаёт боль, Усталость или энергию со всеми последствиями.
        en: Sets pain, fatigue or energy, with all that follows.
    newSession:
      name: { ru: Новая игровая сессия, en: New game session }
      rule: { ru: Снова позволяет игнорировать травмы., en: Injuries can be ignored again. }
  param:
    weapon: { ru: Оружие, en: Weapon }
    theirWeapon: { ru: Оружие противника, en: Their weapon }
    spell: { ru: Заклинание, en: Spell }
    item: { ru: Предмет, en: Item }
    behind: { ru: "Не спереди: блок невозможен", en: "Not from the front: no block" }
    location: { ru: Часть тела, en: Location }
    difficulty: { ru: Сложность, en: Difficulty }
    direction: { ru: "Направление, ° (0 — вверх, 90 — вправо)", en: "Direction, ° (0 is up, 90 is right)" }
    effort: { ru: Время, en: Time taken }
    finish: { ru: После рывка, en: After the run }
    extraMetres: { ru: "Метров за DoS, не больше", en: "Metres for DoS, at most" }
    resisted: { ru: Противник сопротивляется, en: The opponent resists }
    noise: { ru: Шум вокруг, en: Noise around }
    unseen: { ru: Стрелок скрыт от врага, en: The shooter is unseen }
    cover: { ru: Укрытие, en: Cover }
    coverProtection: { ru: Защита укрытия, en: Cover’s protection }
    metres: { ru: Метров (без карты), en: Metres (with no map) }
    leaving: { ru: Уйти от выбранных врагов (без карты), en: Leaving the targets’ reach (with no map) }
    posture: { ru: Положение, en: Posture }
    jump: { ru: Прыжок, en: Jump }
    runUp: { ru: "Разбег, м", en: "Run-up, m" }
    hand: { ru: Рука, en: Hand }
    drop: { ru: Бросить на землю, en: Drop it }
    tenths: { ru: "Восстановить, десятых", en: Tenths to restore }
    trait: { ru: Атрибут или навык, en: Attribute or skill }
    against: { ru: Против, en: Against }
    tool: { ru: Инструмент, en: Tool }
    standIn: { ru: "Акробатика или Атлетика, если выгоднее", en: "Acrobatics or Athletics, if better" }
    sense: { ru: Чувство, en: Sense }
    price: { ru: Цена, en: Price }
    selling: { ru: Продажа, en: Selling }
    wound: { ru: Рана, en: Wound }
    amount: { ru: Урон, en: Damage }
    pain: { ru: Снять боль, en: Pain relieved }
    dice: { ru: Добавить кубиков d10, en: Plus d10s }
    kind: { ru: Тип урона, en: Damage kind }
    penetration: { ru: Пробитие, en: Penetration }
    ignores: { ru: Защита, en: Protection }
    fatigue: { ru: Снять Усталость, en: Fatigue relieved }
    bleeding: { ru: Остановить кровь, en: Stop bleeding }
    wounds: { ru: Заживить раны, en: Heal wounds }
    status: { ru: Состояние, en: Condition }
    active: { ru: Действует, en: Active }
    rounds: { ru: Раундов (0 — пока не снимут), en: Rounds (0 is until removed) }
    gauge: { ru: Шкала, en: Gauge }
    value: { ru: Значение, en: Value }
  fist: { ru: Кулак, en: Fist }
  randomLocation: { ru: Случайная, en: Random }
  difficulty:
    step: { ru: "{name} ({+value})", en: "{name} ({+value})" }
    trivial: { ru: Тривиальная, en: Trivial }
    elementary: { ru: Элементарная, en: Elementary }
    simple: { ru: Простая, en: Simple }
    easy: { ru: Лёгкая, en: Easy }
    routine: { ru: Привычная, en: Routine }
    ordinary: { ru: Обыденная, en: Ordinary }
    standard: { ru: Стандартная, en: Standard }
    tricky: { ru: Непростая, en: Tricky }
    difficult: { ru: Трудная, en: Difficult }
    hard: { ru: Тяжёлая, en: Hard }
    arduous: { ru: Изнурительная, en: Arduous }
    punishing: { ru: Запредельная, en: Punishing }
    hellish: { ru: Адская, en: Hellish }
  finish:
    strike: { ru: Ударить, en: Strike }
    grapple: { ru: Взять в захват, en: Grapple }
    knockDown: { ru: Сбить с ног, en: Knock down }
  noise:
    usual: { ru: Обычный (0), en: Usual (0) }
    quiet: { ru: Тихо (+10), en: Quiet (+10) }
    loud: { ru: Шумно (−10), en: Loud (−10) }
  jump:
    long: { ru: В длину с места, en: Standing long jump }
    runningLong: { ru: В длину с разбега, en: Running long jump }
    high: { ru: В высоту с места, en: Standing high jump }
    runningHigh: { ru: В высоту с разбега, en: Running high jump }
  sense:
    sight: { ru: Зрение, en: Sight }
    hearing: { ru: Слух, en: Hearing }
  ignores:
    nothing: { ru: Действует вся, en: All of it counts }
    armour: { ru: Без брони, en: Armour does not count }
    everything: { ru: Никакой, en: None counts }
  facing:
    front: { ru: Спереди, en: In front }
    behind: { ru: Не спереди, en: Not in front }
  defence:
    dodge: { ru: Уклонение, en: Dodge }
    parry: { ru: Парирование, en: Parry }
    block: { ru: Блок щитом, en: Shield block }
    weaponBlock: { ru: Блок оружием, en: Weapon block }
    none: { ru: Не защищаться, en: No defence }
  counter:
    weapon: { ru: Оружием (−10), en: Weapon (−10) }
    shield: { ru: Щитом (−10), en: Shield bash (−10) }
    punch: { ru: Рукой, en: Punch }
    none: { ru: Не отвечать, en: No counterattack }
  topic:
    defence: { ru: Защита, en: Defence }
    counter: { ru: Контратака, en: Counterattack }
    ignoreInjury: { ru: Игнорировать травму, en: Ignore an injury }
    opportunity: { ru: Атака по возможности, en: Attack of opportunity }
    overwatch: { ru: Выстрел из засады, en: Shot from hiding }
    takeWeapon: { ru: Забрать выбитое оружие, en: Take a disarmed weapon }
    catchBody: { ru: Подхватить тело, en: Catch a falling body }
  ask:
    defence:
      ru: "{attacker} попадает. Как защищается {who}?"
      en: "{attacker} hits. How does {who} defend?"
    counter: { ru: "{who} может контратаковать. Чем?", en: "{who} may counterattack. With what?" }
    ignoreInjury:
      ru: "{who} получает травму «{injury}». Попытаться её игнорировать?"
      en: "{who}: try to ignore the injury “{injury}”?"
    opportunity:
      ru: "{target} открывается. {who} атакует?"
      en: "{target} leaves an opening. Does {who} attack?"
    overwatch: { ru: "{target} на прицеле. {who} стреляет?", en: "{target} is in sight. Does {who} shoot?" }
    takeWeapon: { ru: "{who} забирает оружие «{item}»?", en: "Does {who} take the weapon, {item}?" }
    catchBody: { ru: "{who} пытается подхватить тело?", en: "Does {who} try to catch the body?" }
    death: { ru: "{who} погибает. Подтвердить смерть?", en: "{who} dies. Confirm the death?" }
  answer:
    ignore: { ru: Игнорировать, en: Ignore it }
    suffer: { ru: Принять травму, en: Take the injury }
  hint:
    option:
      target: { ru: "нужно {n} или меньше", en: "target {n}" }
      ignore: { ru: "Телосложение {+modifier}; в запасе {n}", en: "Toughness {+modifier}; {n} left" }
  refused:
    dead: { ru: "{who} не подаёт признаков жизни.", en: "{who} is dead." }
    helpless: { ru: "{who} не может действовать.", en: "{who} is unable to act." }
    dazed: { ru: "{who} пропускает ход из-за ошеломления.", en: "{who} is dazed and loses the turn." }
    notYourTurn: { ru: "{who} ждёт своей очереди: сейчас чужой ход.", en: "It is not {who}’s turn." }
    midTurn:
      ru: "{who} уже действует: отложенное действие совершают перед чужим ходом, а не посреди него."
      en: "{who} is already acting: step in before a turn, not during it."
    noActions: { ru: Действия на этот ход кончились., en: No actions are left this turn. }
    needsFull:
      ru: Нужно Полное действие, а осталось Полудействие.
      en: It takes a full action, and only a half is left.
    tooFar:
      ru: На такой путь не хватает действий.
      en: There are not enough actions left to go that far.
    notInFight: { ru: В бою на это нет времени., en: There is no time for that in a fight. }
    grappling: { ru: "{who} сейчас в захвате и не может этого сделать.", en: "{who} is in a grapple." }
    notGrappling: { ru: "{who} ни с кем не борется.", en: "{who} is not in a grapple." }
    grappleFirst:
      ru: Чтобы применить предмет к противнику, его надо взять в захват.
      en: To use an item on an enemy, grapple them first.
    self: { ru: "Выберите целью кого-нибудь другого.", en: The target must be someone else. }
    wall: { ru: Мешает стена., en: A wall is in the way. }
    outOfReach: { ru: "{who} находится в {n} м, и туда не дотянуться.", en: "{who} is out of reach, at {n} m." }
    outOfRange: { ru: "{who} находится в {n} м, а это слишком далеко.", en: "{who} is out of range, at {n} m." }
    oneAttack:
      ru: Каждым оружием атакуют раз в раунд; вторым — только Одиночной атакой.
      en: One attack for each weapon in a round; a second weapon makes only a single attack.
    secondTarget:
      ru: Вторым оружием бьют ту же цель или соседнюю с ней.
      en: A second weapon strikes the same target, or one beside it.
    noArmour: { ru: "У бойца нет брони.", en: There is no armour. }
    noWeapon: { ru: Нет подходящего оружия., en: There is no suitable weapon. }
    noTwoHander: { ru: Нужно двуручное оружие., en: It takes a two-handed weapon. }
    noDagger: { ru: Нужен кинжал., en: It takes a dagger. }
    noRangedWeapon: { ru: Нет оружия дальнего боя., en: There is no ranged weapon. }
    noShield: { ru: "{who} не держит щита.", en: "{who} holds no shield." }
    unarmed: { ru: У цели нет оружия в руках., en: The target holds no weapon. }
    noHands: { ru: Не хватает здоровых рук., en: There are not enough sound hands. }
    cannotHold: { ru: "Бойцу нечем это держать.", en: There is no sound hand to hold it. }
    noFreeHand: { ru: Нужна свободная рука., en: It takes a free hand. }
    notInHand: { ru: "Сначала подготовьте оружие «{item}».", en: "Ready the weapon first: {item}." }
    notLoaded: { ru: "Сначала перезарядите оружие «{item}».", en: "Reload first: {item}." }
    noAmmunition: { ru: "Для оружия «{item}» кончились боеприпасы.", en: "Out of ammunition: {item}." }
    nothingToReload: { ru: Перезаряжать нечего., en: There is nothing to reload. }
    nothingToReady: { ru: Доставать нечего., en: There is nothing to ready. }
    emptyHands: { ru: В руках ничего нет., en: Both hands are empty. }
    nothingToUse: { ru: "Нет предмета, который можно применить.", en: There is no item to use. }
    nothingToRepair: { ru: Чинить нечего., en: There is nothing to repair. }
    nothingToTreat: { ru: "Нет ран, которые ещё не лечили.", en: There is no untreated wound. }
    ruined: { ru: Уничтоженное не починить., en: What is destroyed cannot be repaired. }
    notHelpless: { ru: "{who} ещё может защищаться.", en: "{who} is not helpless." }
    notSneaked: { ru: Сначала надо подкрасться вплотную., en: Sneak up to the target first. }
    inPlainSight:
      ru: "{who} уже видит угрозу: сначала надо скрыться из виду."
      en: "{who} has seen the danger: get out of sight first."
    noBreath: { ru: "{who} не дышит: душить бесполезно.", en: "{who} has no breath to lose." }
    noNeck: { ru: "{who}: у этого тела нет шеи.", en: "{who} has no neck." }
    noThroat:
      ru: "{who} не истекает кровью: резать горло бесполезно."
      en: "{who} does not bleed, so a cut throat does nothing."
    shortRunUp:
      ru: "Для такого прыжка надо сначала разбежаться. Пройдено: {n} м."
      en: "The run-up has to be covered first. So far it is {n} m."
    sneakTooClose: { ru: "Слишком близко, чтобы начать красться.", en: Too close to start sneaking. }
    notStanding: { ru: Для этого надо стоять на ногах., en: It cannot be done from this posture. }
    mustCrawl:
      ru: С такой травмой можно только ползти.
      en: With that injury, only crawling is possible.
    advancing:
      ru: При Тактическом перемещении нельзя совершать Рывок и Спринт.
      en: A tactical advance allows no charge and no sprint.
    chargeTooClose:
      ru: Для Рывка до цели должно быть не меньше {n} м.
      en: A charge needs at least {n} m to the target.
    chargeTooFar: { ru: "Цель дальше, чем достаёт Рывок.", en: The target is beyond a charge. }
    chargeUnseen: { ru: Для Рывка цель надо видеть., en: A charge needs a target in sight. }
    wayBlocked: { ru: На пути Рывка препятствие., en: Something is in the way of the charge. }
    dragToken: { ru: Перетащите токен на карте., en: Drag the token on the map. }
    noSpell:
      ru: "Это доступно лишь магам: нужно знать заклинание."
      en: "Only a mage can: it takes knowing a spell."
    noEnergy: { ru: Не хватает энергии., en: There is not enough energy. }
    energyFull: { ru: Больше энергии не удержать., en: No more energy can be held. }
    spellTargets:
      ru: Целей у этого заклинания не больше {n}.
      en: This spell takes at most {n} {n|target|targets}.
    cannotSee:
      ru: "{who} ничего не видит; остаётся слух."
      en: "{who} sees nothing, and can only listen."
    inspiredAlready: { ru: Воодушевить можно раз за бой., en: Inspiring works once a fight. }
    noCharisma:
      ru: С Бонусом Харизмы меньше 2 воодушевление не продлится и раунда.
      en: With a Charisma bonus under 2, it would not last a round.
    notAlly: { ru: "{who} сражается не на вашей стороне.", en: "{who} is not an ally." }
    notBleeding: { ru: "{who} не истекает кровью.", en: "{who} is not bleeding." }
    derivedStatus:
      ru: "Это состояние наступает и проходит само, по правилам. Вручную его не изменить."
      en: The rules decide that condition; it cannot be set this way.
    tooLaden:
      ru: "{who} несёт лишний груз: Рывок и Спринт невозможны."
      en: "{who} is overloaded, and cannot charge or sprint."
    overloaded: { ru: "{who} столько не унесёт.", en: "{who} cannot carry that much." }
