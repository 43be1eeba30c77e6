folder: { ru: Лёгкое оружие, en: Light weapons }
each: { type: d20Weapon, house: true, size: light }

entries:
  - key: cudgel
    tags: [mace]
    name: { ru: Дубинка, en: Cudgel }
    icon: gi:wood-club
    description:
      ru: Короткая, со свинцом в навершии. Сквозь латы достаёт лучше ножа.
      en: Short, with lead in the head. It tells through plate better than a knife does.
    damageType: blunt
    weight: 1
    price: 2

  - key: hatchet
    tags: [axe]
    name: { ru: Топорик, en: Hatchet }
    icon: gi:hatchet
    description:
      ru: Лёгкий и злой. Подсекает жилы и открывает защиту.
      en: Light and spiteful. It cuts sinews and opens a guard.
    damageType: slashing
    weight: 1
    price: 6

  - key: dagger
    tags: [dagger]
    name: { ru: Кинжал, en: Dagger }
    icon: gi:plain-dagger
    description:
      ru: Всегда под рукой и всегда найдёт щель.
      en: Always at hand, and always finds a gap.
    damageType: piercing
    quickDraw: true
    weight: 0.4
    price: 8

  - key: paired-knives
    tags: [dagger]
    name: { ru: Парные ножи, en: Paired knives }
    icon: gi:daggers
    description:
      ru: "По ножу в каждой руке: ран больше, а щит взять нечем."
      en: "A knife in each hand: more cuts, and nothing left to hold a shield."
    damageType: slashing
    paired: true
    damage: 5
    durability: 3
    weight: 0.8
    price: 18
