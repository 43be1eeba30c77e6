folder: { ru: Чудовища, en: Monsters }
each: { type: d20Npc }

entries:
  - key: wolf
    threat: 0.7
    tags: [beast]
    name: { ru: Волк, en: Wolf }
    icon: gi:wolf-head
    notes:
      ru: Быстрее любого человека. Заходит к стрелкам и магам.
      en: Faster than any human. It goes round for the archers and mages.
    attributes: { str: 3, ref: 5, end: 2, per: 5, mag: 0, wil: 1, det: 2, int: 0 }
    health: { value: 16, base: 16 }
    baseDamage: 3
    moveBonus: 2
    body: fourLegged
    items:
      - fangs
      - pack-hunter

  - key: skeleton
    threat: 0.5
    name: { ru: Скелет, en: Skeleton }
    icon: gi:skeleton
    notes:
      ru: Стрелы пролетают между рёбер, зато молот разносит его вдребезги.
      en: Arrows pass between its ribs, but a hammer smashes it to bits.
    attributes: { str: 3, ref: 2, end: 2, per: 1, mag: 0, wil: 1, det: 5, int: 0 }
    health: { value: 16, base: 16 }
    baseDamage: 2
    aspect: dark
    nature: { undead: true }
    resistances: { piercing: resistant, blunt: vulnerable }
    items:
      - { from: sword, held: right, wear: 3 }
      - fearless

  - key: ghoul
    threat: 0.8
    name: { ru: Упырь, en: Ghoul }
    icon: gi:shambling-zombie
    notes:
      ru: Подрезает жилы когтями и впивается в того, кто истекает кровью. Боится огня.
      en: It hamstrings with its claws and bites whoever is bleeding. It fears fire.
    attributes: { str: 5, ref: 5, end: 3, per: 4, mag: 0, wil: 2, det: 4, int: 1 }
    health: { value: 28, base: 28 }
    aspect: dark
    nature: { undead: true }
    resistances: { fire: vulnerable, dark: resistant }
    items:
      - claws
      - fangs
      - foul-claws

  - key: gargoyle
    threat: 1.3
    name: { ru: Горгулья, en: Gargoyle }
    icon: gi:gargoyle
    notes:
      ru: Срывается с карниза, бьёт и улетает туда, где её не достать мечом.
      en: It drops from a cornice, strikes, and flies off to where no sword can reach.
    attributes: { str: 5, ref: 4, end: 5, per: 4, mag: 0, wil: 3, det: 4, int: 1 }
    health: { value: 26, base: 26 }
    armour: { innate: 2 }
    nature: { construct: true, flying: true }
    body: winged
    items:
      - claws
      - spiny

  - key: stone-golem
    threat: 2.7
    name: { ru: Каменный голем, en: Stone golem }
    icon: gi:rock-golem
    notes:
      ru: Выполняет приказ, отданный триста лет назад. Чары берут его лучше стали.
      en: It obeys an order given three hundred years ago. Spells bite on it better than steel.
    attributes: { str: 7, ref: 0, end: 8, per: 1, mag: 0, wil: 5, det: 10, int: 0 }
    health: { value: 50, base: 50 }
    size: 2
    moveBonus: -2
    armour: { innate: 3 }
    nature: { construct: true }
    resistances: { fire: resistant, piercing: resistant }
    items:
      - huge-fists
      - crushing-fists
      - fearless

  - key: vampire
    threat: 2.4
    name: { ru: Вампир, en: Vampire }
    icon: gi:vampire-dracula
    notes:
      ru: Противник для целого отряда. Серебро, свет и огонь уравнивают шансы.
      en: A match for a whole party. Silver, light and fire even the odds.
    attributes: { str: 7, ref: 8, end: 5, per: 6, mag: 6, wil: 6, det: 7, int: 6 }
    health: { value: 45, base: 45 }
    baseDamage: 5
    aspect: dark
    armour: { magical: 1 }
    nature: { undead: true, mage: true }
    resistances: { dark: immune, fire: vulnerable }
    money: 200
    items:
      - { from: rapier, held: right }
      - { from: whispering-skull, held: left }
      - fangs
      - withering
      - blood-drinker
      - dreadful
