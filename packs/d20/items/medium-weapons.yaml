folder: { ru: Среднее оружие, en: Medium weapons }
each: { type: d20Weapon, house: true, size: medium }

entries:
  - key: mace
    tags: [mace]
    name: { ru: Булава, en: Mace }
    icon: gi:flanged-mace
    description:
      ru: Ломает щиты, мнёт доспехи и путает мысли.
      en: It breaks shields, dents armour and muddles thoughts.
    damageType: blunt
    weight: 1.8
    price: 25

  - key: sword
    tags: [sword]
    name: { ru: Меч, en: Sword }
    icon: gi:broadsword
    description:
      ru: Послушен руке и бьёт и лезвием, и гардой, и плашмя.
      en: It handles well, and strikes with the edge, the guard and the flat.
    damageType: slashing
    accuracy: 1
    weight: 1.3
    price: 40

  - key: rapier
    tags: [sword]
    name: { ru: Рапира, en: Rapier }
    icon: gi:piercing-sword
    description:
      ru: Быстрое жало для колец кольчуги и сочленений лат.
      en: A quick sting for the rings of mail and the joints of plate.
    damageType: piercing
    weight: 1
    price: 45

  - key: silver-sword
    tags: [sword]
    name: { ru: Серебряный меч, en: Silver sword }
    icon: gi:shining-sword
    description:
      ru: Мягок для честного боя, но тёмные твари шарахаются от одного блеска.
      en: Too soft for an honest fight, but dark things shrink from its very gleam.
    damageType: slashing
    silver: true
    damage: 5
    durability: 3
    weight: 1.4
    price: 150

  - key: glaive
    name: { ru: Глефа, en: Glaive }
    icon: gi:glaive
    description:
      ru: Клинок на древке. Один взмах достаёт троих.
      en: A blade on a pole. One sweep reaches three.
    damageType: slashing
    polearm: true
    twoHanded: true
    weight: 2.5
    price: 30

  - key: spear
    tags: [spear]
    name: { ru: Копьё, en: Spear }
    icon: gi:barbed-spear
    description:
      ru: Достаёт издалека и не мешает держать щит.
      en: It strikes from afar and leaves room for a shield.
    damageType: piercing
    polearm: true
    weight: 2
    price: 12
