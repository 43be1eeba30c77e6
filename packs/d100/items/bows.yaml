folder: { ru: "Луки, арбалеты и метательное", en: "Bows, crossbows and thrown" }
each: { type: d100Weapon, house: true, damageKind: piercing, twoHanded: true }

entries:
  - key: short-bow
    name: { ru: Охотничий лук, en: Hunting bow }
    icon: gi:bow-arrow
    description:
      ru: Широкие срезни хороши против зверя и всякого, кто не в железе.
      en: Its broad heads are good against game and anyone not in iron.
    kind: bow
    damage: 2d5+2
    severity: 1
    durability: 1
    range: 30
    ammunition: arrows
    weight: 0.7
    price: 15

  - key: longbow
    name: { ru: Длинный лук, en: Longbow }
    icon: gi:high-shot
    description:
      ru: Тис в рост человека. Учиться надо было с детства.
      en: Yew as tall as a man. The time to start learning was childhood.
    kind: bow
    damage: 1d10+3
    penetration: 2
    durability: 1
    range: 60
    ammunition: arrows
    weight: 1
    price: 40

  - key: light-crossbow
    name: { ru: Лёгкий арбалет, en: Light crossbow }
    icon: gi:crossbow
    description:
      ru: "Силы не требует: натянуть, навести, нажать."
      en: "It asks for no strength: span, point, squeeze."
    kind: crossbow
    damage: 1d10+6
    penetration: 2
    range: 40
    reload: 2
    ammunition: bolts
    weight: 3
    price: 35

  - key: arbalest
    name: { ru: Тяжёлый арбалет, en: Arbalest }
    icon: gi:crossbow
    description:
      ru: Стальная дуга с воротом. Пока его взводят, бой может кончиться.
      en: A steel bow with a windlass. The fight may end while it is being wound.
    kind: crossbow
    damage: 2d10+3
    penetration: 4
    range: 70
    reload: 4
    ammunition: bolts
    weight: 6
    price: 80

  - key: sling
    name: { ru: Праща, en: Sling }
    icon: gi:sling
    description:
      ru: Полоска кожи, которую не найдут при обыске.
      en: A strip of leather that no search will find.
    kind: sling
    damage: 1d10+1
    damageKind: blunt
    penetration: 1
    durability: 0.5
    range: 30
    reload: 1
    twoHanded: false
    ammunition: sling-bullets
    weight: 0.1
    price: 1

  - key: staff-sling
    name: { ru: Праща на древке, en: Staff sling }
    icon: gi:sling
    description:
      ru: Древко удваивает размах, и пуля звенит по шлему, как молот.
      en: The staff doubles the swing, and the bullet rings on a helmet like a hammer.
    kind: sling
    damage: 2d10-2
    damageKind: blunt
    penetration: 2
    durability: 1
    range: 50
    reload: 2
    ammunition: sling-bullets
    weight: 1.2
    price: 3

  - key: javelin
    name: { ru: Сулица, en: Javelin }
    icon: gi:thrown-spear
    description:
      ru: "Лёгкое метательное копьё: бросить и взяться за топор."
      en: "A light throwing spear: cast it and reach for the axe."
    kind: thrown
    tags: [spear]
    damage: 1d10+2
    penetration: 2
    durability: 1
    range: 12
    twoHanded: false
    weight: 0.9
    price: 4

  - key: throwing-knife
    name: { ru: Метательный нож, en: Throwing knife }
    icon: gi:thrown-knife
    description:
      ru: Летит недалеко, зато бросить его можно и в упор.
      en: It does not fly far, but it can be thrown at arm’s length.
    kind: thrown
    damage: 2d5+1
    severity: 1
    durability: 1
    range: 6
    twoHanded: false
    pistol: true
    weight: 0.2
    price: 3
