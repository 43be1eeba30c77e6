d20:
  status:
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
    demoralised: { ru: Деморализация, en: Demoralised }
    motivated: { ru: Мотивация, en: Motivated }
    dying: { ru: При смерти, en: Dying }
    maiming: { ru: Травмирование, en: Being maimed }
    maimed: { ru: Без сознания от травмы, en: Maimed and senseless }
    knockedOut: { ru: Нокаут, en: Knocked out }
    stable: { ru: Стабилизация, en: Stable }
    dead: { ru: Смерть, en: Dead }
    holder: { ru: Держит в захвате, en: Holding }
    held: { ru: В захвате, en: Held }
    totalDefence: { ru: Глухая оборона, en: Total defence }
    guarding: { ru: Защищает союзника, en: Guarding }
    nearCover: { ru: Укрытие рядом, en: Cover nearby }
    inCover: { ru: В укрытии, en: In cover }
    flying: { ru: В полёте, en: Flying }
    waiting: { ru: Ждёт вступления в бой, en: Waiting to join }
    frozen: { ru: Заморозка до конца боя, en: Frozen until the fight ends }
    fled: { ru: Побег из боя, en: Fled }
  budget:
    move: { ru: Движение, en: Move }
    attack: { ru: Атака, en: Attack }
    reaction: { ru: Реакция, en: Reaction }
    defences: { ru: Защиты, en: Defences }
  edge:
    advantage: { ru: преимущество, en: advantage }
    hindrance: { ru: помеха, en: hindrance }
  scope:
    roll: { ru: на следующий бросок, en: on the next roll }
    action: { ru: на следующее действие, en: on the next action }
    attack: { ru: на следующую атаку, en: on the next attack }
    strike: { ru: на следующий удар, en: on the next strike }
    shot: { ru: на следующий выстрел, en: on the next shot }
    spell: { ru: на следующее заклинание, en: on the next spell }
    attackOrDefence: { ru: на следующую атаку или защиту, en: on the next attack or defence }
    evasion: { ru: на следующее уклонение или отскок, en: on the next dodge or dive }
    guard: { ru: на следующее парирование или блок, en: on the next parry or block }
    closeDefence: { ru: на следующую защиту вблизи, en: on the next defence at close quarters }
  waiting:
    modifier: { ru: "{gives} {scope} ({name})", en: "{gives} {scope} ({name})" }
    times: { ru: "{line} ×{n}", en: "{line} ×{n}" }
    mark: { ru: "Начата комбинация: {name}", en: "Combo opened: {name}" }
    slow: { ru: "−{n} м к движению ({name})", en: "−{n} m of movement ({name})" }
    mending:
      ru: +{health} здоровья ещё {turns} {turns|ход|хода|ходов} ({name})
      en: +{health} health for {turns} more {turns|turn|turns} ({name})
    delayed: { ru: "Отложено до конца раунда {n}: {name}", en: "Delayed until the end of round {n}: {name}" }
    losesTurns: { ru: "Пропускает {n} {n|ход|хода|ходов}", en: "Loses the next {n} turns" }
    losesNext: { ru: Пропускает следующий ход, en: Loses the next turn }
    aimSpoiled: { ru: "Прицел сбит: −5", en: "Aim spoiled: −5" }
    metres: { ru: "Можно пройти ещё {n} м", en: "{n} m still to go" }
  injuryEffect:
    healthLoss: { ru: "−{n} к максимуму здоровья", en: "−{n} maximum health" }
    dailyLoss: { ru: "−{n} к максимуму здоровья каждые сутки", en: "−{n} maximum health each day" }
    slow: { ru: "−{n} м к движению", en: "−{n} m of movement" }
    actionCheck:
      ru: каждое действие в бою требует Выносливости {n}
      en: each action in a fight needs Endurance {n}
    scar: { ru: "−3 к убеждению, +3 к запугиванию", en: "−3 to persuade, +3 to intimidate" }
    lostLeg:
      ru: −2 м к движению, нужна опора, после движения Рефлексы 15, −3 к равновесию
      en: −2 m of movement, needs a support, Reflexes 15 after a move, −3 to balance
    lostArm: { ru: одной рукой меньше, en: one hand fewer }
    lostEyes:
      ru: "незрячих глаз: {n} (один: −3 к зрению и дальним атакам; оба: слепота)"
      en: "eyes that do not see: {n} (one: −3 to sight and ranged attacks; both: blind)"
    magicBlock: { ru: "магия лечит вдвое слабее, зелья не действуют", en: "magic heals half, and potions do nothing" }
    willSave: { ru: спасбросок — Силой воли, en: resisted with Willpower }
