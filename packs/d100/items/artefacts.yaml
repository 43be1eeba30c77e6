folder: { ru: Артефакты, en: Artefacts }
each: { type: d100Gear, weight: 0.1, house: true }

entries:
  - key: saints-knuckle
    name: { ru: "Мощи святого", en: "Saint's knucklebone" }
    icon: gi:prayer-beads
    description:
      ru: "Раз в день дарит удачу всем, кто стоит рядом."
      en: "Once a day it brings luck to all who stand near."
    price: 300
    triggers:
      [
        {
          on: use,
          cost: { action: half },
          uses: { n: 1, per: day },
          who: { allies: 5 },
          withSelf: true,
          do: [{ apply: blessed, rolls: 1 }],
        },
      ]

  - key: dead-mans-coin
    name: { ru: "Монета мертвеца", en: "Dead man's coin" }
    icon: gi:coinflip
    description:
      ru: "Раз в день переворачивает неудачу другой стороной."
      en: "Once a day it turns bad luck the other way up."
    price: 400
    triggers:
      [{ on: rolled, when: [{ result: failure }], ask: true, uses: { n: 1, per: day }, do: [{ swapDigits: true }] }]

  - key: salamander-ring
    name: { ru: "Перстень саламандры", en: "Salamander ring" }
    icon: gi:fire-ring
    description:
      ru: "Огонь и молния вредят владельцу вдвое меньше."
      en: "Fire and lightning do its owner half the harm."
    price: 500
    modifiers: [{ to: taken, times: 0.5, when: [{ damageKind: energy }] }]
    grants: [{ immune: burning }]

  - key: ember-flask
    name: { ru: "Склянка с угольком", en: "Ember flask" }
    icon: gi:fire-bottle
    description:
      ru: "Разбившись, поджигает того, в кого попала."
      en: "It breaks, and sets alight whoever it hits."
    price: 60
    triggers:
      [
        {
          on: use,
          cost: { action: half, item: 1 },
          who: other,
          range: 10,
          resist: { trait: agility },
          do: [{ apply: burning, turns: 3 }],
        },
      ]

  - key: bloodstone
    name: { ru: "Кровавик", en: "Bloodstone" }
    icon: gi:gem-pendant
    description:
      ru: "Раз в день сам останавливает кровь."
      en: "Once a day it stops the blood by itself."
    price: 350
    triggers: [{ on: turnStart, when: [{ has: bleeding }], uses: { n: 1, per: day }, do: [{ remove: bleeding }] }]

  - key: witch-lantern
    name: { ru: "Ведьмин фонарь", en: "Witch's lantern" }
    icon: gi:lantern-flame
    description:
      ru: "В его свете нежить бьёт неуверенно."
      en: "The undead strike uncertainly in its light."
    price: 450
    modifiers: [{ to: attack, add: -10, when: [{ is: undead }], auraEnemies: 3 }]
