d20:
  group:
    attack: { ru: Удары, en: Strikes }
    shot: { ru: Выстрелы, en: Shots }
    magic: { ru: Магия, en: Magic }
    technique: { ru: Приёмы, en: Techniques }
    defence: { ru: Оборона, en: Defence }
    special: { ru: Особое, en: Special }
    grapple: { ru: Захват, en: Grapple }
    item: { ru: Сумка, en: Bag }
    movement: { ru: Движение, en: Movement }
    check: { ru: Проверки, en: Checks }
    gm: { ru: Мастер, en: GM }
  action:
    strike:
      name: { ru: Обычный удар, en: Ordinary strike }
      rule:
        ru: "Бросок Силы против уклонения или парирования. К базовому урону прибавляется урон оружия."
        en: Strength against a dodge or a parry. Damage is base + weapon.
    preciseStrike:
      name: { ru: Точный удар, en: Precise strike }
      rule: { ru: "Даёт +4 к попаданию, но −4 к урону.", en: "+4 to hit, −4 damage." }
    strongStrike:
      name: { ru: Сильный удар, en: Strong strike }
      rule: { ru: "Даёт +4 к урону, но −4 к попаданию.", en: "−4 to hit, +4 damage." }
    flurry:
      name: { ru: Шквал ударов, en: Flurry }
      rule:
        ru: "Даёт +6 к урону и −4 к попаданию, а цель получает +5 к следующей атаке."
        en: −4 to hit, +6 damage; the target’s next attack gets +5.
    releaseSwing:
      name: { ru: Провести отложенный взмах, en: Strike the delayed swing }
      rule:
        ru: Отложенный приём реакцией, в любой ход этого раунда.
        en: The held technique as a reaction, on any turn of this round.
    shoot:
      name: { ru: Обычный выстрел, en: Ordinary shot }
      rule:
        ru: "Бросок Восприятия против отскока или блока. В того, кто стоит вплотную, так не стреляют."
        en: Perception against a dive or a block. Not at someone adjacent.
    aimedShot:
      name: { ru: Прицельный выстрел, en: Aimed shot }
      rule:
        ru: "Даёт +4 к попаданию, но цель получает +5 к следующей атаке."
        en: +4 to hit; the target’s next attack gets +5.
    piercingShot:
      name: { ru: Пробивной выстрел, en: Piercing shot }
      rule: { ru: "Даёт +4 к урону, но −5 к вашей следующей атаке.", en: +4 damage; your next attack is at −5. }
    quickShot:
      name: { ru: Быстрый выстрел, en: Quick shot }
      rule:
        {
          ru: "Так можно стрелять даже в упор, и прицел вам не собьют.",
          en: "Works point-blank, and nobody can spoil its aim.",
        }
    reload:
      name: { ru: Перезарядка, en: Reload }
      rule: { ru: Тратит действие движения или атаки., en: Takes a move or an attack action. }
    magicAttack:
      name: { ru: Магическая автоатака, en: Magic auto-attack }
      rule:
        ru: "Бросок Магии против контрзаклинания, отскока или уклонения. Ману не тратит."
        en: Magic against a counterspell, a dive or a dodge. Costs no mana.
    cast:
      name: { ru: Заклинание, en: Cast a spell }
      rule:
        ru: Тратит ману. Поддержка без цели действует на вас.
        en: Costs mana. Support with no target works on you.
    totalDefence:
      name: { ru: Глухая оборона, en: Total defence }
      rule:
        ru: "Даёт +5 к защите до вашего хода, но лишает отскока и мёртвой хватки."
        en: +5 to defences until your turn; no diving and no death grip.
    guard:
      name: { ru: Защита союзника, en: Guard an ally }
      rule:
        ru: До своего хода вы бросаете защиту за союзника рядом; без уклонения и отскока.
        en: Until your turn you roll a neighbour’s defences; no dodging or diving.
    takeCover:
      name: { ru: Уход в укрытие, en: Take cover }
      rule:
        ru: "Даёт +5 против дальних атак и отскок в любой броне, но лишает уклонения и мёртвой хватки."
        en: +5 against ranged attacks, and a dive in any armour; no dodging or death grip.
    toggleLight:
      name: { ru: Зажечь или погасить, en: Light or put out }
      rule:
        ru: Горящий факел или фонарь освещает всё вокруг того, кто его несёт.
        en: A lit torch or lantern lights everything around whoever carries it.
    markCover:
      name: { ru: Укрытие рядом, en: Cover nearby }
      rule:
        ru: Отмечает, что вам есть куда отскочить, пока вы не сдвинетесь.
        en: Notes that you have something to dive behind, until you move.
    leaveCover:
      name: { ru: Выйти из укрытия, en: Leave cover }
      rule:
        ru: Снова можно уклоняться; укрытие остаётся рядом.
        en: You can dodge again; the cover stays nearby.
    putOut:
      name: { ru: Сбить пламя, en: Put out the flames }
      rule: { ru: Снимает Горение., en: Ends Burning. }
    quickRest:
      name: { ru: Быстрый отдых, en: Quick rest }
      rule:
        ru: Возвращает половину потраченного с прошлого отдыха. Дважды за бой.
        en: Returns half of what was spent since the last rest. Twice a fight.
    demoralise:
      name: { ru: Деморализация, en: Demoralise }
      rule:
        ru: "Решительность против Решительности: −10 к следующему броску цели. Раз за бой."
        en: "Determination on both sides: −10 to the target’s next roll. Once a fight."
    motivate:
      name: { ru: Мотивация, en: Motivate }
      rule:
        ru: +10 к следующему броску цели. Раз за бой.
        en: +10 to the target’s next roll. Once a fight.
    help:
      name: { ru: Помощь, en: Help }
      rule:
        ru: Поднимает из Доминирования или возвращает в бой стабилизированного.
        en: Lifts someone dominated, or brings someone stable back into the fight.
    callForHelp:
      name: { ru: Позвать на помощь, en: Call for help }
      rule: { ru: Позванные вступают в бой без ожидания., en: Those called join the fight with no wait. }
    skipTurn:
      name: { ru: Пропуск хода, en: Skip the turn }
      rule:
        ru: Сбрасывает −5 от парирования и контрзаклинания и +5 от уклонения.
        en: Clears the −5 of a parry or a counterspell, and the +5 of a dodge.
    grapple:
      name: { ru: Захват, en: Grapple }
      rule:
        ru: "Бросок Силы или Рефлексов. Если нападать не из скрытности, цель получает +5."
        en: Strength or Reflexes. Unless from stealth, the target has +5.
    breakFree:
      name: { ru: Высвобождение, en: Break free }
      rule:
        ru: При неудаче захватчик может нанести двойной урон.
        en: If you fail, the holder may deal double damage.
    strikeHeld:
      name: { ru: Удар в захвате, en: Strike the held }
      rule:
        ru: "Попадает без броска, а если цель вырывалась, наносит двойной урон. На этом захват кончается."
        en: No roll; double damage if the target has struggled. Ends the grapple.
    keepHold:
      name: { ru: Удерживать, en: Keep the hold }
      rule: { ru: Поддерживает захват на этот ход., en: Keeps the grapple up for this turn. }
    letGo:
      name: { ru: Отпустить, en: Let go }
      rule: { ru: Заканчивает захват., en: Ends the grapple. }
    useItem:
      name: { ru: Использовать предмет, en: Use an item }
      rule:
        ru: "Расходник действует на вас, а яд наносится на ваше оружие."
        en: A consumable on yourself; poison goes on your weapon.
    useItemOn:
      name: { ru: Применить к цели, en: Use on the target }
      rule: { ru: "Расходник действует на выбранную цель.", en: A consumable on someone else. }
    equip:
      name: { ru: Экипировка оружия, en: Equip }
      rule:
        ru: Берёт в руки оружие и щит; выбитое — за полное действие.
        en: Takes up a weapon and a shield; a knocked-away one takes a full action.
    stow:
      name: { ru: Убрать из рук, en: Stow }
      rule: { ru: Освобождает руку., en: Frees a hand. }
    wear:
      name: { ru: Надеть или снять броню, en: Put armour on or off }
      rule: { ru: "Броню надевают и снимают вне боя.", en: Only outside a fight. }
    standUp:
      name: { ru: Подняться, en: Stand up }
      rule:
        ru: Из Доминирования — полным действием, с земли — действием движения.
        en: A full action when dominated, a move action when prone.
    move:
      name: { ru: Движение, en: Move }
      rule:
        ru: Одно движение или два за полное действие. Уход от врага даёт ему мёртвую хватку.
        en: One move, or two for a full action. Leaving an enemy offers them the death grip.
    liveEscape:
      name: { ru: Живой побег, en: Live escape }
      rule:
        ru: Затем пройдите до двух движений без мёртвой хватки. Раз в два хода.
        en: Then go up to two moves with no death grip. Once in two turns.
    flee:
      name: { ru: Побег из боя, en: Flee the fight }
      rule:
        ru: Рефлексы против каждого, кто может вас остановить.
        en: Reflexes against each enemy who can stop you.
    rollSave:
      name: { ru: Спасбросок, en: Roll a save }
      rule:
        ru: "Спасбросок от смерти или от травмы, когда бой уже не идёт."
        en: Against death or injury, when no fight is running.
    test:
      name: { ru: Проверка, en: Check }
      rule:
        ru: "К d20 прибавляется атрибут. Порог можно задать, а можно обойтись без него."
        en: d20 + an attribute, with or without a threshold.
    testWithPending:
      name: { ru: Проверка с модификатором, en: Check with the pending modifier }
      rule: { ru: Тратит мотивацию или деморализацию., en: Uses up motivation or demoralisation. }
    useTechnique:
      name: { ru: Особый приём, en: Custom technique }
      rule:
        ru: Приём, которого нет в книге. Что он делает, сказано в его описании.
        en: A technique that is not in the book. Its description says what it does.
    useAbility:
      name: { ru: Применить способность, en: Use an ability }
      rule:
        ru: Способность таланта, предмета или существа.
        en: An ability of a talent, an item or a creature.
    opposedTest:
      name: { ru: Встречная проверка, en: Contest }
      rule:
        ru: "Обе стороны бросают d20 и прибавляют атрибут. Ничью перебрасывают."
        en: d20 + an attribute on both sides; a tie is rolled again.
    harm:
      name: { ru: Нанести урон, en: Deal damage }
      rule:
        ru: Падение, ловушка и прочее; броня и сопротивления учитываются.
        en: A fall, a trap and the like; armour and resistances count.
    heal:
      name: { ru: Вылечить, en: Heal }
      rule:
        ru: Возвращает здоровье и приводит в чувство.
        en: Restores health and brings the fallen round.
    setStatus:
      name: { ru: Состояние, en: Set a status }
      rule:
        ru: Накладывает или снимает эффект или состояние.
        en: Applies or removes an effect or a state.
    setGauge:
      name: { ru: Задать запас, en: Set a gauge }
      rule: { ru: "Задаёт здоровье, стамину, мыслетопливо или ману.", en: "Health, stamina, focus or mana." }
    injure:
      name: { ru: Нанести травму, en: Give an injury }
      rule: { ru: "Травма из таблицы, без спасбросков.", en: "An injury from the tables, with no saves." }
    bystander:
      name: { ru: Случайный прохожий, en: Bystander }
      rule:
        ru: Ждёт несколько раундов или замирает до конца боя.
        en: Waits some rounds, or is frozen until the fight ends.
    settle:
      name: { ru: Доиграть последствия, en: Play out the aftermath }
      rule:
        ru: "Вне боя: кровотечение, лечение и спасброски до конца."
        en: "Outside a fight: bleeding, healing and saves, to their end."
  param:
    ability: { ru: Способность, en: Ability }
    weapon: { ru: Оружие, en: Weapon }
    spell: { ru: Заклинание, en: Spell }
    item: { ru: Предмет, en: Item }
    technique: { ru: Приём, en: Technique }
    beside: { ru: Враг вплотную, en: Adjacent enemy }
    spend: { ru: Потратить, en: Spend }
    type: { ru: Тип урона, en: Damage type }
    metres: { ru: Метров, en: Metres }
    direction: { ru: Куда, en: Which way }
    cover: { ru: Значительные укрытия, en: Dense cover }
    grip: { ru: Вид захвата, en: Grip }
    stealth: { ru: Из скрытности, en: From stealth }
    hand: { ru: Рука, en: Hand }
    shield: { ru: Взять и щит, en: Take up the shield too }
    trait: { ru: Атрибут, en: Attribute }
    against: { ru: Против, en: Against }
    threshold: { ru: Порог (0 — без порога), en: Threshold (0 for none) }
    matter: { ru: Для чего, en: What for }
    edge: { ru: Преимущество или помеха, en: Advantage or hindrance }
    amount: { ru: Сколько, en: Amount }
    magical: { ru: Магический источник, en: Magical source }
    status: { ru: Состояние, en: Status }
    active: { ru: Наложить, en: Apply }
    turns: { ru: Ходов (0 — как обычно), en: Turns (0 for the usual) }
    gauge: { ru: Запас, en: Gauge }
    value: { ru: Значение, en: Value }
    injury: { ru: Травма, en: Injury }
    rounds: { ru: Раундов ожидания, en: Rounds to wait }
    frozen: { ru: Заморозить до конца боя, en: Freeze until the fight ends }
  cost:
    free: { ru: Свободно, en: Free }
    move: { ru: Действие движения, en: Move action }
    attack: { ru: Действие атаки, en: Attack action }
    full: { ru: Полное действие, en: Full action }
    reaction: { ru: Реакция, en: Reaction }
    turn: { ru: Весь ход, en: The whole turn }
    stamina: { ru: "{action}, {n} {n|стамина|стамины|стамины}", en: "{action}, {n} stamina" }
    focus: { ru: "{action}, {n} {n|мыслетопливо|мыслетоплива|мыслетоплива}", en: "{action}, {n} focus" }
    mana: { ru: "{action}, {n} {n|мана|маны|маны}", en: "{action}, {n} mana" }
  direction:
    away: { ru: Прочь от ближайшего врага, en: Away from the nearest enemy }
    through: { ru: Сквозь выбранных врагов (или всех), en: Through the targeted enemies (or all) }
    north: { ru: Вверх, en: Up }
    northEast: { ru: Вверх и вправо, en: Up and right }
    east: { ru: Вправо, en: Right }
    southEast: { ru: Вниз и вправо, en: Down and right }
    south: { ru: Вниз, en: Down }
    southWest: { ru: Вниз и влево, en: Down and left }
    west: { ru: Влево, en: Left }
    northWest: { ru: Вверх и влево, en: Up and left }
  matter:
    other: { ru: Прочее, en: Anything else }
    sight: { ru: Зрение, en: Sight }
    persuasion: { ru: Убеждение, en: Persuasion }
    intimidation: { ru: Запугивание, en: Intimidation }
    balance: { ru: Равновесие, en: Balance }
  edgeChoice:
    none: { ru: Нет, en: Neither }
    advantage: { ru: Преимущество, en: Advantage }
    hindrance: { ru: Помеха, en: Hindrance }
  topic:
    defence: { ru: Защита, en: Defence }
    extraDefence: { ru: Третья защита ценой хода, en: A third defence at the price of a turn }
    deathGrip: { ru: Мёртвая хватка, en: Death grip }
    zeroHealth: { ru: Враг повержен, en: An enemy falls }
    injuryChoice: { ru: Выбор травмы, en: Choice of injury }
    grappleBlow: { ru: Удар в захвате, en: The blow in a grapple }
    struggle: { ru: Вырываться после урона, en: Struggling when hurt }
    splint: { ru: Какую травму лечить, en: Which injury to treat }
    aid: { ru: Помощь раненым после боя, en: Tending the wounded after a fight }
  question:
    aid:
      ru: "{target} без помощи не обойдётся. Что применить?"
      en: "{target} will get worse without help. What do you use?"
    defence: { ru: "{target} под ударом. Как защищаться?", en: "{target}: which defence?" }
    guardDefence:
      ru: "{target} под ударом, а вы стоите на защите. Чем ответить?"
      en: Your ally {target} is attacked. Which defence?
    extraDefence:
      ru: "{target} уже дважды отбивается за этот раунд. Защититься ещё раз ценой следующего хода или принять обычный удар?"
      en: "{target}: two defences are used. Defend and lose the next turn, or take an ordinary strike?"
    deathGrip:
      ru: "{target} уходит. Ударить мёртвой хваткой?"
      en: "{target} is getting away. Strike with the death grip?"
    zeroHealth:
      { ru: "{target} падает. Убить, нокаутировать или травмировать?", en: "{target} falls. Kill, knock out or maim?" }
    injuryChoice: { ru: "Какую травму получит {target}?", en: "Which injury will {target} suffer?" }
    death:
      ru: "{who} умирает безвозвратно. Подтвердить смерть? Если отказаться, боец стабилизируется."
      en: "{who} dies for good. Confirm? If not, they are stable."
    doubleBlow:
      ru: "{target} в вашей власти. Нанести двойной урон и закончить захват?"
      en: "{target} is at your mercy. Deal double damage and end the grapple?"
    sureBlow:
      ru: "{target} выходит из захвата. Нанести обычный урон напоследок?"
      en: "{target} is leaving your hold. Deal ordinary damage as they go?"
    struggle: { ru: Попробовать вырваться из захвата?, en: Try to break free? }
    splint: { ru: Какую травму лечить?, en: Which injury is treated? }
  intent:
    kill: { ru: Убить, en: Kill }
    knockOut: { ru: Нокаутировать, en: Knock out }
    maim: { ru: Травмировать, en: Maim }
    maimElemental: { ru: Элементальная травма, en: Elemental injury }
    roll: { ru: Бросить d20, en: Roll a d20 }
  defence:
    dodge: { ru: Уклонение, en: Dodge }
    parry: { ru: Парирование, en: Parry }
    shieldParry: { ru: Парирование щитом, en: Parry with the shield }
    dive: { ru: Отскок в укрытие, en: Dive for cover }
    block: { ru: Блокирование, en: Block }
    counterspell: { ru: Контрзаклинание, en: Counterspell }
    livingShield: { ru: Живой щит, en: Living shield }
    none: { ru: Не защищаться, en: No defence }
    bare: { ru: Чистый d20, en: A bare d20 }
  reward:
    dodged: { ru: успех даст вам +5, en: success gives you +5 }
    parried: { ru: успех даст врагу −5, en: success gives the enemy −5 }
    countered: { ru: успех даст магу −5, en: success gives the caster −5 }
    letsGo: { ru: захват кончится, en: ends your hold }
