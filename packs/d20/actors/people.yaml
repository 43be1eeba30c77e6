folder: { ru: Люди, en: People }
each: { type: d20Npc }

entries:
  - key: thug
    threat: 0.4
    tags: [human]
    name: { ru: Головорез, en: Thug }
    icon: gi:hooded-figure
    notes:
      ru: "Нападает втроём на одного: от третьего удара уже не защититься."
      en: Attacks three to one, since the third blow cannot be stopped.
    attributes: { str: 3, ref: 2, end: 2, per: 1, mag: 0, wil: 1, det: 2, int: 1 }
    health: { value: 18, base: 18 }
    baseDamage: 3
    money: 3
    items:
      - { from: hatchet, held: right }
      - { from: leather-armour, worn: true }

  - key: crossbowman
    threat: 0.7
    tags: [human]
    name: { ru: Арбалетчик, en: Crossbowman }
    icon: gi:crossbow
    notes:
      ru: Стреляет, перезаряжает и держится возле укрытия.
      en: Shoots, reloads and stays near cover.
    attributes: { str: 2, ref: 3, end: 2, per: 4, mag: 0, wil: 2, det: 2, int: 2 }
    health: { value: 18, base: 18 }
    baseDamage: 3
    money: 5
    items:
      - { from: crossbow, held: both }
      - bolts
      - dagger
      - { from: leather-armour, worn: true }
      - steady-aim

  - key: soldier
    threat: 1
    tags: [human]
    name: { ru: Солдат, en: Soldier }
    icon: gi:guards
    notes:
      ru: Стоит за щитом и достаёт копьём из второго ряда.
      en: Stands behind a shield and reaches with the spear from the second rank.
    attributes: { str: 4, ref: 3, end: 4, per: 3, mag: 0, wil: 2, det: 3, int: 2 }
    health: { value: 26, base: 26 }
    money: 8
    items:
      - { from: spear, held: right }
      - { from: round-shield, held: left }
      - { from: mail, worn: true }
      - bandage
      - shield-wall

  - key: duellist
    threat: 1.6
    tags: [human]
    name: { ru: Бретёр, en: Duellist }
    icon: gi:fencer
    notes:
      ru: Уклоняется и тут же наказывает за промах.
      en: Dodges, and punishes the miss at once.
    attributes: { str: 5, ref: 7, end: 3, per: 4, mag: 0, wil: 3, det: 5, int: 3 }
    money: 35
    items:
      - { from: rapier, held: right }
      - { from: buckler, held: left }
      - { from: leather-armour, worn: true }
      - pistol
      - powder-and-shot
      - riposte

  - key: knight
    threat: 2.4
    tags: [human]
    name: { ru: Рыцарь-отступник, en: Renegade knight }
    icon: gi:black-knight-helm
    notes:
      ru: Идёт напролом и рубит троих разом. Против него берите молоты и чары.
      en: Walks straight in and cleaves three at a time. Bring hammers and spells.
    attributes: { str: 7, ref: 2, end: 7, per: 3, mag: 0, wil: 4, det: 6, int: 3 }
    health: { value: 40, base: 40 }
    money: 50
    items:
      - { from: great-axe, held: both }
      - { from: plate, worn: true }
      - dagger
      - healing-potion
      - second-wind

  - key: dark-adept
    threat: 1.1
    tags: [human]
    name: { ru: Тёмный адепт, en: Dark adept }
    icon: gi:cultist
    notes:
      ru: Ослабляет самого сильного врага и прячется за своих мертвецов.
      en: Weakens the strongest enemy and hides behind the dead.
    attributes: { str: 1, ref: 3, end: 2, per: 3, mag: 5, wil: 5, det: 4, int: 4 }
    health: { value: 24, base: 24 }
    aspect: dark
    nature: { mage: true }
    money: 20
    items:
      - { from: whispering-skull, held: right }
      - dagger
      - { from: warded-robe, worn: true }
      - withering
      - ice-spear
