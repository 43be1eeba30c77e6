d20:
  number: { ru: "{+n}", en: "{+n}" }
  signed: { ru: "{name} {+n}", en: "{name} {+n}" }
  list: { ru: "{list}", en: "{list}" }
  unarmed: { ru: Без оружия, en: Unarmed }
  noFocus: { ru: Без фокуса, en: No focus }
  onlyHand: { ru: Единственная рука, en: Only hand }
  noAid: { ru: Ничего, en: Nothing }
  nobody: { ru: Никого, en: Nobody }
  term:
    base: { ru: База, en: Base }
    moveBonus: { ru: Своя прибавка, en: Own speed }
    unarmoured: { ru: Без брони, en: Unarmoured }
    overloaded: { ru: Перегруз, en: Overloaded }
    advantage: { ru: "Преимущество: {source}", en: "Advantage: {source}" }
    hindrance: { ru: "Помеха: {source}", en: "Hindrance: {source}" }
    damage: { ru: Урон, en: Damage }
    doubled: { ru: Удвоение, en: Doubled }
    paired: { ru: Парное — как лёгкое, en: Paired counts as light }
    pastArmour: { ru: Приём проходит броню, en: The technique passes the armour }
    pastInnate: { ru: Приём проходит встроенную броню, en: The technique passes innate armour }
    effective:
      light: { ru: Рубящий по лёгкой броне, en: Slashing on light armour }
      medium: { ru: Колющий по средней броне, en: Piercing on medium armour }
      heavy: { ru: Дробящий по тяжёлой броне, en: Blunt on heavy armour }
    against:
      dark: { ru: Свет или серебро по тёмному аспекту, en: Light or silver on the dark }
      light: { ru: Тьма по светлому аспекту, en: Darkness on the light }
    earlierFalls: { ru: Прежние падения, en: Earlier falls }
    faceToFace: { ru: Лицом к лицу, en: Face to face }
    livingCover: { ru: Живое укрытие, en: Living cover }
    spoiledAim: { ru: Сбить прицел, en: Spoiled aim }
    distance: { ru: Расстояние, en: Distance }
  roll:
    initiative: { ru: Инициатива, en: Initiative }
    rollOff: { ru: Переброс инициативы, en: Initiative roll-off }
    deathSave: { ru: Спасбросок от смерти, en: Death save }
    injurySave: { ru: Спасбросок от травмы, en: Injury save }
    injury: { ru: Травма, en: Injury }
    deathGrip: { ru: Мёртвая хватка, en: Death grip }
    grapple: { ru: Захват, en: Grapple }
    resist: { ru: Сопротивление, en: Resisting }
    breakFree: { ru: Высвобождение, en: Breaking free }
    hold: { ru: Удержание, en: Holding on }
    pursue: { ru: Погоня, en: Pursuit }
  detail:
    threshold: { ru: "{total} против {threshold}", en: "{total} against {threshold}" }
    change: { ru: "{before} → {after}", en: "{before} → {after}" }
    health: { ru: "здоровье {before} → {after}", en: "health {before} → {after}" }
    turns: { ru: "{n} {n|ход|хода|ходов}", en: "{n} {n|turn|turns}" }
    saves:
      ru: успехи {successes}/3, провалы {failures}/{most}
      en: successes {successes}/3, failures {failures}/{most}
  log:
    roll: { ru: "{who} бросает: {label}", en: "{who} rolls: {label}" }
    critical: { ru: "{who} бросает: {label}. Критический успех!", en: "{who} rolls: {label}. A critical success!" }
    fumble: { ru: "{who} бросает: {label}. Критический провал!", en: "{who} rolls: {label}. A critical failure!" }
    tie: { ru: "Ничья, и оба бросают заново", en: "A tie: both roll again" }
    passed: { ru: Успех, en: Success }
    failed: { ru: Провал, en: Failure }
    wins: { ru: "{who} берёт верх", en: "{who} wins" }
    spends:
      stamina: { ru: "{who} тратит стамину", en: "{who} spends stamina" }
      focus: { ru: "{who} тратит мыслетопливо", en: "{who} spends focus" }
      mana: { ru: "{who} тратит ману", en: "{who} spends mana" }
    regains:
      stamina: { ru: "{who} восполняет стамину", en: "{who} regains stamina" }
      focus: { ru: "{who} восполняет мыслетопливо", en: "{who} regains focus" }
      mana: { ru: "{who} восполняет ману", en: "{who} regains mana" }
    actionLost:
      ru: "{who} от боли теряет действие и реакцию"
      en: "{who} loses the action and the reaction to the pain"
    attack: { ru: "{name} → {target}", en: "{name} → {target}" }
    reacts: { ru: "{who} тратит реакцию", en: "{who} spends the reaction" }
    undefended: { ru: "{who} не защищается", en: "{who} makes no defence" }
    misses: { ru: "{who} промахивается", en: "{who} misses" }
    hit: { ru: Попадание, en: A hit }
    hitCritical: { ru: Критическое попадание, en: A critical hit }
    hitPlain:
      ru: "Защищаться больше нечем, и удар проходит как обычный"
      en: "No defences are left: an ordinary strike lands"
    stepsIn: { ru: "{who} заслоняет союзника", en: "{who} steps in for an ally" }
    defendsAll:
      ru: "{who} защищается дальше и теряет следующий ход"
      en: "{who} keeps defending and loses the next turn"
    defended:
      dodge: { ru: "{who} уклоняется", en: "{who} dodges" }
      parry: { ru: "{who} парирует", en: "{who} parries" }
      shieldParry: { ru: "{who} парирует щитом", en: "{who} parries with the shield" }
      dive: { ru: "{who} отскакивает в укрытие", en: "{who} dives for cover" }
      block: { ru: "{who} блокирует", en: "{who} blocks" }
      counterspell: { ru: "{who} отражает магию", en: "{who} counters the magic" }
      livingShield: { ru: "{who} закрывается живым щитом", en: "{who} blocks with the living shield" }
    reactionLost: { ru: "{who} теряет реакцию", en: "{who} loses the reaction" }
    spoilsAim: { ru: "{who} сбивает прицел", en: "{who} spoils the aim" }
    deals: { ru: "Урон · {types}", en: "Damage · {types}" }
    hurt: { ru: "{who} получает урон", en: "{who} takes damage" }
    unhurt: { ru: "{who} не получает урона", en: "{who} takes no damage" }
    suffers: { ru: "{who} страдает от эффекта «{effect}»", en: "{who} suffers from “{effect}”" }
    heals: { ru: "{who} восстанавливает здоровье", en: "{who} regains health" }
    mends: { ru: "{who} начинает лечиться", en: "{who} begins to mend" }
    pastHealing: { ru: "{who} не поддаётся лечению: уже слишком поздно", en: "{who} is past healing" }
    halfHealing:
      { ru: "{who} из-за травмы получает от магии вдвое меньше здоровья", en: "{who}: magic heals only half" }
    gaugeSet: { ru: "{who} получает новое значение запаса «{gauge}»", en: "{who}: {gauge} is changed" }
    effect: { ru: "{who} получает эффект «{effect}»", en: "{who} gains “{effect}”" }
    effectEnds: { ru: "{who} избавляется от эффекта «{effect}»", en: "{who} loses “{effect}”" }
    immune: { ru: "{who} не поддаётся эффекту «{effect}»", en: "{who} cannot be {effect}" }
    pending: { ru: "{who}: {line}", en: "{who}: {line}" }
    disarmed: { ru: "{who} роняет оружие «{item}»", en: "{who} drops {item}" }
    notDisarmed: { ru: "{who} не держит оружия, которое можно выбить", en: "{who} holds nothing to knock away" }
    pushed: { ru: "{who} отлетает на {n} м", en: "{who} is pushed {n} m" }
    notPushed: { ru: "{who} остаётся на месте: отлетать некуда", en: "{who} has no room to be pushed" }
    slowed: { ru: "{who} теряет {n} м движения", en: "{who}: −{n} m of movement" }
    comboOpened: { ru: "{who} начинает комбинацию «{effect}»", en: "{who} opens a combo for “{effect}”" }
    comboFinished: { ru: "{who} завершает комбинацию «{effect}»", en: "{who} finishes the combo for “{effect}”" }
    noCombo:
      { ru: "{who} из-за дезориентации не может провести комбинацию", en: "{who} is too disoriented for a combo" }
    delays: { ru: "{who} откладывает приём «{name}»", en: "{who} holds back {name}" }
    losesNext: { ru: "{who} пропустит следующий ход", en: "{who} will lose the next turn" }
    turnLost: { ru: "{who} теряет ход", en: "{who} loses the turn" }
    wears: { ru: "Предмет «{item}» теряет прочность", en: "{item} loses durability" }
    breaks: { ru: "Предмет «{item}» ломается", en: "{item} breaks" }
    coats: { ru: "{who} наносит яд «{poison}» на оружие «{item}»", en: "{who} coats {item} with {poison}" }
    casts: { ru: "{who} творит заклинание «{name}»", en: "{who} casts {name}" }
    equips: { ru: "{who} берёт в руки предмет «{item}»", en: "{who} takes up {item}" }
    stows: { ru: "{who} убирает предмет «{item}»", en: "{who} stows {item}" }
    putsOn: { ru: "{who} надевает броню «{item}»", en: "{who} puts on {item}" }
    takesOff: { ru: "{who} снимает броню «{item}»", en: "{who} takes off {item}" }
    fires: { ru: "{who} тратит боеприпас «{item}»", en: "{who} spends ammunition: {item}" }
    reloads: { ru: "{who} перезаряжает оружие «{item}»", en: "{who} reloads {item}" }
    uses: { ru: "{who} использует предмет «{item}»", en: "{who} uses {item}" }
    usesOn:
      {
        ru: "{who} использует предмет «{item}», и {target} испытывает его действие",
        en: "{who} uses {item} on {target}",
      }
    treated: { ru: "{who} избавляется от травмы «{injury}»", en: "{who} is cured of {injury}" }
    antidote: { ru: "{who} до конца боя не боится яда", en: "{who} is proof against poison for this fight" }
    potionBlocked:
      { ru: "{who} пьёт зелье, но из-за травмы оно не действует", en: "{who}: an injury keeps the potion from working" }
    potionRepeated:
      ru: "{who} пьёт второе зелье за бой, и оно не действует"
      en: "{who}: a second potion in one fight does nothing"
    addiction:
      ru: "Зелье может вызвать зависимость: решает мастер"
      en: "The potion may be addictive: the GM decides"
    unshaken: { ru: "{who} не поддаётся", en: "{who} is unshaken" }
    rests: { ru: "{who} переводит дух", en: "{who} takes a breather" }
    helps: { ru: "{who} приходит на помощь, и {target} поднимается", en: "{who} helps {target}" }
    calls:
      ru: "{who} зовёт на помощь: позванные вступают в бой без ожидания"
      en: "{who} calls for help: those called join with no wait"
    comesIn: { ru: "{who} вступает в бой", en: "{who} joins the fight" }
    waits: { ru: "{who} ждёт ещё {n} {n|ход|хода|ходов}", en: "{who} waits {n} more {n|turn|turns}" }
    frozen: { ru: "{who} замирает до конца боя", en: "{who} is frozen until the fight ends" }
    skips: { ru: "{who} пропускает ход", en: "{who} skips the turn" }
    totalDefence: { ru: "{who} уходит в глухую оборону", en: "{who} goes on total defence" }
    inCover: { ru: "{who} уходит в укрытие", en: "{who} takes cover" }
    nearCover: { ru: "{who} держится рядом с укрытием", en: "{who} has cover nearby" }
    leavesCover: { ru: "{who} выходит из укрытия", en: "{who} leaves cover" }
    guards: { ru: "{who} встаёт на защиту, и {target} теперь под прикрытием", en: "{who} guards {target}" }
    moves: { ru: "{who} проходит {n} м", en: "{who} moves {n} m" }
    escapes: { ru: "{who} может уйти без мёртвой хватки", en: "{who} can get away with no death grip" }
    outruns: { ru: "{enemy} отстаёт", en: "{enemy} falls behind" }
    stopped: { ru: "{enemy} срывает побег", en: "{enemy} stops the escape" }
    flees: { ru: "{who} сбегает из боя", en: "{who} flees the fight" }
    holds:
      str:
        {
          ru: "{who} проводит захват, и {target} становится живым щитом",
          en: "{who} holds {target} as a living shield",
        }
      ref:
        {
          ru: "{who} проводит захват, и {target} становится живым укрытием",
          en: "{who} holds {target} as living cover",
        }
    keepsHold: { ru: "{who} тратит действие атаки на захват", en: "{who} spends the attack action on the hold" }
    slips: { ru: "{who} не даётся в захват", en: "{who} slips the grapple" }
    stillHeld: { ru: "{who} остаётся в захвате", en: "{who} is still held" }
    free: { ru: "{who} больше не в захвате", en: "{who} is no longer held" }
    actsFirst: { ru: "Если начнётся бой, его откроет {who}", en: "If a fight begins, {who} acts first" }
    state:
      standing: { ru: "{who} приходит в себя", en: "{who} comes round" }
      dying: { ru: "{who} при смерти", en: "{who} is dying" }
      maiming:
        ru: "{who} теряет сознание; грозит травма «{injury}»"
        en: "{who} is senseless, and faces the injury “{injury}”"
      maimed: { ru: "{who} остаётся без сознания", en: "{who} stays senseless" }
      knockedOut: { ru: "{who} в нокауте", en: "{who} is knocked out" }
      stable: { ru: "{who} стабилизируется", en: "{who} is stable" }
      dead: { ru: "{who} умирает", en: "{who} dies" }
    saves: { ru: "{who} всё ещё между жизнью и смертью", en: "{who} still hangs in the balance" }
    injury: { ru: "{who} получает травму «{injury}»", en: "{who} suffers the injury “{injury}”" }
    injurySpared: { ru: "{who} не может получить травму «{injury}»", en: "{who} cannot suffer the injury “{injury}”" }
    oneArmour:
      ru: "{who} носит несколько доспехов, но действует только первый"
      en: "{who} wears several suits of armour, and only the first counts"
    injuryAgain:
      ru: "{who} не может получить выпавшую травму, и кость бросают заново"
      en: "{who}: that injury does not apply, and is rolled again"
    noInjuryTable:
      ru: В мире нет таблицы с подходящей травмой, поэтому это нокаут
      en: The world has no table with an injury that applies, so it is a knockout
    withers: { ru: "{who} теряет максимум здоровья", en: "{who} loses maximum health" }
    fourHours: { ru: "{who} проводит в покое четыре часа", en: "{who} has lain for 4 hours" }
    settles: { ru: "{who} переживает последствия боя", en: "{who}: the aftermath plays out" }
