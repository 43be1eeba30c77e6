folder: { ru: Заклинания, en: Spells }
each: { type: d20Spell, house: true }

entries:
  - key: firebolt
    name: { ru: Огненная стрела, en: Firebolt }
    icon: gi:fire-ray
    description:
      ru: Сгусток пламени, который прилипает к цели.
      en: A clot of flame that clings to its target.
    mana: 2
    damageType: fire
    effect: burning

  - key: fireball
    name: { ru: Огненный шар, en: Fireball }
    icon: gi:fireball
    description:
      ru: Рвётся на два метра вокруг и своих от чужих не отличает.
      en: It bursts two metres all round and cannot tell friend from foe.
    mana: 4
    fullAction: true
    damage: 2
    damageType: fire
    area: 2

  - key: flame-fan
    name: { ru: Веер пламени, en: Fan of flame }
    icon: gi:fire-breath
    description:
      ru: Огонь срывается с ладоней и веером накрывает всех на четыре метра вперёд.
      en: Fire leaps from the palms and fans over everyone for four metres ahead.
    mana: 3
    fullAction: true
    damageType: fire
    area: 4
    areaShape: cone

  - key: piercing-ray
    name: { ru: Пронзающий луч, en: Piercing ray }
    icon: gi:ringed-beam
    description:
      ru: Луч проходит насквозь через всех, кто стоит на линии в десять метров.
      en: The ray passes through everyone on a line of ten metres.
    mana: 3
    fullAction: true
    area: 10
    areaShape: line

  - key: ice-spear
    name: { ru: Ледяное копьё, en: Ice spear }
    icon: gi:ice-spear
    description:
      ru: Холод расходится от раны и сковывает ноги.
      en: Cold spreads from the wound and binds the legs.
    mana: 2
    damage: 1
    damageType: ice
    effect: frostbite

  - key: lightning
    name: { ru: Молния, en: Lightning }
    icon: gi:focused-lightning
    description:
      ru: После неё руки ещё долго не слушаются.
      en: The hands are slow to obey after it.
    mana: 3
    damage: 2
    accuracy: 1
    damageType: storm
    effect: shock

  - key: searing-light
    name: { ru: Карающий свет, en: Searing light }
    icon: gi:sunbeams
    description:
      ru: Луч полуденного солнца, где бы ни шёл бой.
      en: A shaft of noon sun, wherever the fight may be.
    mana: 2
    damage: 2
    damageType: holy

  - key: withering
    name: { ru: Увядание, en: Withering }
    icon: gi:shadow-grasp
    description:
      ru: Тень хватает жертву за запястья и пьёт из них силу.
      en: A shadow takes the victim by the wrists and drinks their strength.
    mana: 2
    damageType: dark
    effect: weakened

  - key: force-push
    name: { ru: Толчок силы, en: Force push }
    icon: gi:punch-blast
    description:
      ru: Не ранит, зато отшвыривает тех, кто подошёл слишком близко.
      en: It does no harm, but flings away whoever has come too close.
    mana: 1
    noDamage: true
    accuracy: 2
    range: 6
    effect: knockedBack

  - key: mend-flesh
    name: { ru: Исцеление, en: Mend flesh }
    icon: gi:healing
    description:
      ru: Края раны тянутся друг к другу и срастаются.
      en: The edges of the wound reach for each other and knit.
    kind: support
    mana: 3
    health: 6
    cures: bleeding
    range: 6
