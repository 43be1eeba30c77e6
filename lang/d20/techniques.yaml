d20:
  technique:
    none: { ru: Свой приём, en: Own technique }
    headBlow: &name1 { ru: Удар по голове, en: Blow to the head }
    armBlow: &name2 { ru: Удар по руке, en: Blow to the arm }
    dentArmour: &name3 { ru: Вмять в доспех, en: Dent the armour }
    delayedSwing: &name4 { ru: Отложенный взмах, en: Delayed swing }
    menacingBlows: &name5 { ru: Угрожающие удары, en: Menacing blows }
    cuttingLunge: &name6 { ru: Режущий выпад, en: Cutting lunge }
    quickCoat: &name7 { ru: Быстро смазать, en: Quick coat }
    clumsyBlows: &name8 { ru: Неумелые удары, en: Clumsy blows }
    circularStrike: &name9 { ru: Круговой удар, en: Circular strike }
    hamstring: &name10 { ru: Разрыв сухожилий, en: Hamstring }
    piercingLunge: &name11 { ru: Колющий выпад, en: Piercing lunge }
    jointStrike: &name12 { ru: Удар в сочленения, en: Strike at the joints }
    pounce: &name13 { ru: Накинуться, en: Pounce }
    quickStrike: &name14 { ru: Быстрый удар, en: Quick strike }
    breakShield: &name15 { ru: Разбить щит, en: Break the shield }
    disorientingStrike: &name16 { ru: Дезориентирующий удар, en: Disorienting strike }
    topplingStrike: &name17 { ru: Сбивающий удар, en: Toppling strike }
    crossguardStrike: &name18 { ru: Удар гардой, en: Crossguard strike }
    fingerStrike: &name19 { ru: Удар по пальцам, en: Strike at the fingers }
    defensiveStance: &name20 { ru: Защитная стойка, en: Defensive stance }
    cruelStrike: &name21 { ru: Жестокий удар, en: Cruel strike }
    flatStrike: &name22 { ru: Удар плашмя лезвием, en: Flat of the blade }
    legStab: &name23 { ru: Заколоть ногу, en: Stab the leg }
    stab: &name24 { ru: Заколоть, en: Stab }
    reachStrike: &name25 { ru: Досягаемый удар, en: Reach strike }
    cleave: &name26 { ru: Разрубающий удар, en: Cleave }
    prepareStrike: &name27 { ru: Подготовить удар, en: Prepare a strike }
    runningStrike: &name28 { ru: Удар с разбега, en: Running strike }
    distractingStrike: &name29 { ru: Отвлекающий удар, en: Distracting strike }
    mightyStrike: &name30 { ru: Мощный удар, en: Mighty strike }
    sunderArmour: &name31 { ru: Пробить броню, en: Sunder armour }
    shovingLunge: &name32 { ru: Толкающий выпад, en: Shoving lunge }
    twoHandedStrike: &name33 { ru: Удар с двух рук, en: Two-handed strike }
    deepLunge: &name34 { ru: Глубокий выпад, en: Deep lunge }
    recklessAttack: &name35 { ru: Безрассудная атака, en: Reckless attack }
    penetratingStrike: &name36 { ru: Пробивающий удар, en: Penetrating strike }
    skewShot: &name37 { ru: Косой выстрел, en: Skew shot }
    longThrow: &name38 { ru: Бросок вдаль, en: Long throw }
    rendingThrow: &name39 { ru: Разрывающий бросок, en: Rending throw }
    limitShot: &name40 { ru: Предельный выстрел, en: Limit shot }
    thighShot: &name41 { ru: Выстрел в бедро, en: Shot to the thigh }
    hipShot: &name42 { ru: Выстрел от бедра, en: Shot from the hip }
    armShot: &name43 { ru: Выстрел по руке, en: Shot to the arm }
    snapShot: &name44 { ru: Выстрел навскидку, en: Snap shot }
    burst: &name45 { ru: Очередь выстрелов, en: Burst of shots }
    twoArrows: &name46 { ru: Две стрелы, en: Two arrows }
    takeAim: &name47 { ru: Прицеливание, en: Take aim }
  action:
    headBlow:
      name: *name1
      rule:
        ru: Урон оружия. У цели помеха на следующее уклонение или отскок.
        en: Weapon damage only. The target’s next dodge or dive has hindrance.
    armBlow:
      name: *name2
      rule: { ru: Без урона. Выбивает лёгкое оружие., en: No damage. Knocks a light weapon away. }
    dentArmour:
      name: *name3
      rule:
        ru: Обычный урон, мимо лёгкой и средней брони.
        en: Ordinary damage, past light and medium armour.
    delayedSwing:
      name: *name4
      rule:
        ru: "Откладывает другой приём: до конца раунда его можно провести реакцией."
        en: Holds another technique, to be struck as a reaction before the round ends.
    menacingBlows:
      name: *name5
      rule:
        ru: "Грохот оружия: считается деморализацией."
        en: A din of weapons that counts as demoralising.
    cuttingLunge:
      name: *name6
      rule:
        ru: Обычный урон. Начинает или завершает Раскрытие.
        en: Ordinary damage. Opens or finishes Exposed.
    quickCoat:
      name: *name7
      rule:
        ru: Тратит склянку яда и сразу наносит отравленный точный удар.
        en: Spends a vial of poison and makes a poisoned precise strike at once.
    clumsyBlows:
      name: *name8
      rule:
        ru: Базовый урон. Кто их парирует, теряет реакцию.
        en: Base damage. Whoever parries them loses their reaction.
    circularStrike:
      name: *name9
      rule:
        ru: +4 к урону; у вас помеха на следующую защиту в ближнем бою.
        en: +4 damage; your next melee defence has hindrance.
    hamstring:
      name: *name10
      rule:
        ru: Урон оружия, −2 к движению до вашего хода. Начинает или завершает Кровотечение.
        en: Weapon damage only, −2 movement until your turn. Opens or finishes Bleeding.
    piercingLunge:
      name: *name11
      rule: { ru: "Обычный урон, +4 по цели с Кровотечением.", en: "Ordinary damage, +4 on a bleeding target." }
    jointStrike:
      name: *name12
      rule: { ru: "Обычный урон, мимо тяжёлой брони.", en: "Ordinary damage, past heavy armour." }
    pounce:
      name: *name13
      rule:
        ru: Два обычных удара; следующий ход вы пропускаете.
        en: Two ordinary strikes; you lose your next turn.
    quickStrike:
      name: *name14
      rule: { ru: "Обычный урон, +3 к попаданию.", en: "Ordinary damage, +3 to hit." }
    breakShield:
      name: *name15
      rule:
        ru: Без урона. Щит цели теряет 1 прочности.
        en: No damage. The target’s shield loses 1 durability.
    disorientingStrike:
      name: *name16
      rule:
        ru: Обычный урон. Три хода цель не может проводить комбинации.
        en: Ordinary damage. The target can make no combos for three turns.
    topplingStrike:
      name: *name17
      rule:
        ru: Базовый урон, −1 к движению до вашего хода. Начинает или завершает Доминирование.
        en: Base damage, −1 movement until your turn. Opens or finishes Dominated.
    crossguardStrike:
      name: *name18
      rule:
        ru: Базовый урон +4, дробящий. Начинает или завершает Оглушение.
        en: Base damage +4, blunt. Opens or finishes Stunned.
    fingerStrike:
      name: *name19
      rule:
        ru: Без урона. Выбивает среднее оружие, если на цели нет средней или тяжёлой брони.
        en: No damage. Knocks a medium weapon away unless the target wears medium or heavy armour.
    defensiveStance:
      name: *name20
      rule: { ru: +2 к следующему парированию или блокированию., en: +2 to your next parry or block. }
    cruelStrike:
      name: *name21
      rule:
        ru: Обычный урон, +3 по цели без надетой и встроенной брони.
        en: Ordinary damage, +3 on a target with no worn or innate armour.
    flatStrike:
      name: *name22
      rule:
        ru: Базовый урон +2, дробящий. Начинает или завершает Доминирование.
        en: Base damage +2, blunt. Opens or finishes Dominated.
    legStab:
      name: *name23
      rule:
        ru: Точный удар мимо лёгкой и средней брони; −1 к движению.
        en: A precise strike past light and medium armour; −1 movement.
    stab:
      name: *name24
      rule: { ru: Обычный урон и эффект Колющий., en: "Ordinary damage, and the target is Pierced." }
    reachStrike:
      name: *name25
      rule:
        ru: Другой приём на половину движения; ваша следующая атака с помехой.
        en: Another technique at half a move’s distance; your next attack has hindrance.
    cleave:
      name: *name26
      rule:
        ru: Базовый урон +4 по трём целям перед вами.
        en: Base damage +4 on up to three targets in front of you.
    prepareStrike:
      name: *name27
      rule: { ru: Преимущество на два следующих удара., en: Advantage on your next two strikes. }
    runningStrike:
      name: *name28
      rule:
        ru: Разбег до двух движений по свободному пути и обычный удар; без мёртвой хватки.
        en: Run up to two moves along a clear way and strike; provokes no death grip.
    distractingStrike:
      name: *name29
      rule:
        ru: Базовый урон +4. У цели −4 к следующей атаке или защите.
        en: Base damage +4. The target’s next attack or defence is at −4.
    mightyStrike:
      name: *name30
      rule:
        ru: −4 к попаданию, +4 к урону, мимо тяжёлой и встроенной брони.
        en: −4 to hit, +4 damage, past heavy and innate armour.
    sunderArmour:
      name: *name31
      rule: { ru: Обычный урон и Пробивание., en: "Ordinary damage, and the target is Sundered." }
    shovingLunge:
      name: *name32
      rule:
        ru: Обычный урон и Отбрасывание; можно с разбега в одно движение.
        en: Ordinary damage and a knock-back; may follow a run-up of one move.
    twoHandedStrike:
      name: *name33
      rule: { ru: Обычный урон и Доминирование., en: "Ordinary damage, and the target is Dominated." }
    deepLunge:
      name: *name34
      rule: { ru: Обычный урон и Кровотечение., en: "Ordinary damage, and the target is Bleeding." }
    recklessAttack:
      name: *name35
      rule:
        ru: Обычный урон; ваша следующая атака с преимуществом.
        en: Ordinary damage; your next attack has advantage.
    penetratingStrike:
      name: *name36
      rule: { ru: Обычный урон +3., en: Ordinary damage +3. }
    skewShot:
      name: *name37
      rule: { ru: "−4 к попаданию, +4 к урону.", en: "−4 to hit, +4 damage." }
    longThrow:
      name: *name38
      rule:
        ru: Обычный выстрел на одно движение дальше.
        en: An ordinary shot that carries one move farther.
    rendingThrow:
      name: *name39
      rule:
        ru: +2 к урону по цели с Раскрытием. Начинает или завершает Раскрытие.
        en: +2 damage on an exposed target. Opens or finishes Exposed.
    limitShot:
      name: *name40
      rule:
        ru: "Только в упор: +4 к урону, оружие теряет 1 прочности."
        en: "Point-blank only: +4 damage, and the weapon loses 1 durability."
    thighShot:
      name: *name41
      rule: { ru: "Обычный урон, −1 к движению.", en: "Ordinary damage, −1 movement." }
    hipShot:
      name: *name42
      rule: { ru: Быстрый выстрел за действие атаки., en: A quick shot for an attack action. }
    armShot:
      name: *name43
      rule: { ru: Без урона. Выбивает лёгкое оружие., en: No damage. Knocks a light weapon away. }
    snapShot:
      name: *name44
      rule:
        ru: −2 к попаданию. У цели −5 к следующему действию.
        en: −2 to hit. The target’s next action is at −5.
    burst:
      name: *name45
      rule:
        ru: Два выстрела подряд; следующий ход вы пропускаете.
        en: Two shots in a row; you lose your next turn.
    twoArrows:
      name: *name46
      rule: { ru: Быстрый выстрел в упор по двум противникам., en: "A quick shot at two enemies, point-blank." }
    takeAim:
      name: *name47
      rule:
        ru: Два следующих выстрела с преимуществом и на одно движение дальше.
        en: Your next two shots have advantage and carry one move farther.
