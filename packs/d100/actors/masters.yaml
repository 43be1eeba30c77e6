folder: { ru: Мастера, en: Masters }
each: { type: d100Npc, class: master }

entries:
  - key: bandit-chief
    threat: 1.3
    name: { ru: Атаман, en: Bandit chief }
    icon: gi:barbarian
    notes:
      ru: Начинает разговор выстрелом, продолжает саблей. Шлема не носит из гордости.
      en: Opens a conversation with the pistol and goes on with the sabre. Too proud for a helmet.
    attributes:
      {
        melee: 48,
        ranged: 40,
        strength: 42,
        agility: 42,
        toughness: 41,
        intellect: 33,
        will: 40,
        perception: 38,
        charisma: 44,
      }
    skills: { parry: trained, dodge: trained, command: trained, intimidate: trained }
    money: 60
    items:
      - { from: sabre, hand: right }
      - { from: pistol, hand: left }
      - { from: powder-and-shot, quantity: 4 }
      - dagger
      - mail-shirt
      - riding-boots
      - swift-blows
      - quick-draw
      - leader

  - key: black-knight
    threat: 2.4
    name: { ru: Чёрный рыцарь, en: Black knight }
    icon: gi:black-knight-helm
    notes:
      ru: "Герб соскоблен, обеты забыты. Мечом его не взять: валите на землю и доставайте кинжалы."
      en: "His arms are scraped off and his vows forgotten. A sword will not do it: get him on the ground and draw daggers."
    attributes:
      {
        melee: 54,
        ranged: 25,
        strength: 48,
        agility: 32,
        toughness: 48,
        intellect: 30,
        will: 45,
        perception: 33,
        charisma: 32,
      }
    skills: { parry: expert, block: trained, riding: trained, athletics: known, intimidate: trained }
    money: 45
    items:
      - { from: greatsword, hand: right }
      - misericorde
      - plate-armour
      - close-helm
      - iron-jaw
      - hardened
      - heavy-hand
      - fearless

  - key: ogre
    threat: 2
    name: { ru: Людоед, en: Ogre }
    icon: gi:ogre
    notes:
      ru: Три метра голода. Попадает нечасто, но второго раза обычно не нужно.
      en: Ten feet of hunger. It does not hit often, and seldom needs to twice.
    attributes:
      {
        melee: 38,
        ranged: 15,
        strength: 68,
        agility: 24,
        toughness: 62,
        intellect: 14,
        will: 30,
        perception: 24,
        charisma: 12,
      }
    skills: { block: known, athletics: trained, intimidate: expert }
    size: 2
    items:
      - { from: maul, hand: right, reach: 2 }
      - thick-hide
      - hardened
      - iron-jaw
      - giant-blows

  - key: necromancer
    threat: 0.8
    name: { ru: Некромант, en: Necromancer }
    icon: gi:skull-staff
    notes:
      ru: Никогда не выходит без мертвецов. Пока они держат врагов, копит энергию на Огненный вал.
      en: Never goes out without the dead. While they hold the enemy, gathers energy for a wave of fire.
    attributes:
      {
        melee: 30,
        ranged: 25,
        strength: 28,
        agility: 42,
        toughness: 42,
        intellect: 52,
        will: 66,
        perception: 40,
        charisma: 36,
      }
    skills: { dodge: trained, parry: known, insight: trained, command: known }
    energy: { value: 12 }
    money: 80
    tags: [mage]
    items:
      - { from: quarterstaff, hand: right }
      - ritual-knife
      - gambeson
      - lightning-lash
      - fire-wave
      - open-veins
      - crow-veil
      - oak-skin
      - dark-sight
      - hardened

  - key: barrow-king
    threat: 3.1
    name: { ru: Курганный князь, en: Barrow king }
    icon: gi:crowned-skull
    notes:
      ru: Нежить. Пролежал под холмом шестьсот лет и не намерен делиться погребальным золотом.
      en: Undead. He has lain six hundred years under the hill and does not mean to share his grave gold.
    attributes:
      {
        melee: 52,
        ranged: 20,
        strength: 50,
        agility: 30,
        toughness: 40,
        intellect: 30,
        will: 55,
        perception: 35,
        charisma: 25,
      }
    skills: { block: expert, parry: trained, intimidate: master, command: trained }
    money: 150
    tags: [undead]
    items:
      - { from: sword, hand: right }
      - { from: heater-shield, hand: left }
      - hauberk
      - barbute
      - painless
      - bloodless
      - dark-sight
      - grave-chill
      - dreadful
      - fearless
