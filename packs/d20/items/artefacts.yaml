folder: { ru: "Артефакты", en: "Artefacts" }
each: { type: d20Gear, weight: 0.1, house: true }

entries:
  - key: storm-ring
    name: { ru: "Грозовой перстень", en: "Storm ring" }
    icon: gi:power-ring
    description:
      ru: "Раз в день отвечает молнией на отбитый удар."
      en: "Once a day it answers a parried blow with lightning."
    price: 400
    triggers:
      [
        {
          on: defended,
          when: [{ range: melee }],
          ask: true,
          cost: { mana: 1 },
          uses: { n: 1, per: day },
          who: other,
          do: [{ damage: 4, kind: storm }],
        },
      ]

  - key: last-breath-locket
    name: { ru: "Медальон последнего вздоха", en: "Locket of the last breath" }
    icon: gi:gem-pendant
    description:
      ru: "Однажды удержит владельца на ногах и рассыплется."
      en: "It will keep its owner standing once, and crumble."
    price: 600
    triggers: [{ on: down, cost: { item: 1 }, do: [{ gain: health, amount: 5 }] }]

  - key: warding-stone
    name: { ru: "Камень-оберег", en: "Warding stone" }
    icon: gi:rune-stone
    description:
      ru: "Принимает на себя первые удары боя."
      en: "It takes the first blows of a fight."
    price: 350
    triggers: [{ on: fightStart, do: [{ ward: 4 }] }]

  - key: horn-of-dread
    name: { ru: "Рог ужаса", en: "Horn of dread" }
    icon: gi:hunting-horn
    description:
      ru: "От его рёва у врагов подгибаются колени."
      en: "Its bellow makes enemies' knees give."
    price: 450
    triggers:
      [
        {
          on: use,
          cost: { action: attack },
          uses: { n: 1, per: day },
          who: { enemies: 10 },
          resist: { trait: det, threshold: 15 },
          do: [{ apply: afraid, turns: 2 }],
        },
      ]

  - key: moon-pearl
    name: { ru: "Лунная жемчужина", en: "Moon pearl" }
    icon: gi:pearl-necklace
    description:
      ru: "Хранит немного чужой маны."
      en: "It holds a little of someone else's mana."
    price: 300
    modifiers: [{ to: maximum, add: 2, when: [{ gauge: mana }] }]
