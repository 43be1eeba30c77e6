folder: { ru: Древковое оружие, en: Polearms }
each: { type: d100Weapon, house: true, twoHanded: true, reach: 2 }

entries:
  - key: spear
    name: { ru: Копьё, en: Spear }
    icon: gi:barbed-spear
    description:
      ru: Держит врага в двух шагах и оставляет руку для щита.
      en: It keeps an enemy two paces off and leaves a hand for the shield.
    tags: [spear, polearm]
    damage: 1d10+2
    damageKind: piercing
    penetration: 2
    durability: 1.5
    twoHanded: false
    weight: 1.8
    price: 8

  - key: quarterstaff
    name: { ru: Боевой посох, en: Quarterstaff }
    icon: gi:bo
    description:
      ru: Два метра ясеня. С ним пускают туда, куда не пустят с мечом.
      en: Six feet of ash. It is let in where a sword is not.
    tags: [staff]
    damage: 1d10+3
    damageKind: blunt
    severity: -1
    durability: 3.5
    weight: 1.8
    price: 1

  - key: boar-spear
    name: { ru: Рогатина, en: Boar spear }
    icon: gi:spear-hook
    description:
      ru: Широкое перо с перекладиной, чтобы насаженный не добрался до рук.
      en: A broad head with a crossbar, so that what is spitted cannot reach the hands.
    tags: [spear, polearm]
    damage: 2d10
    damageKind: piercing
    penetration: 2
    durability: 2.5
    weight: 2.8
    price: 20

  - key: pike
    name: { ru: Пика, en: Pike }
    icon: gi:pikeman
    description:
      ru: Достаёт из-за спины товарища.
      en: It strikes from behind a comrade’s back.
    tags: [spear, polearm]
    damage: 1d10+4
    damageKind: piercing
    penetration: 2
    durability: 1.5
    reach: 3
    weight: 4
    price: 12

  - key: halberd
    name: { ru: Алебарда, en: Halberd }
    icon: gi:halberd
    description:
      ru: Топор, копьё и крюк на одном древке.
      en: An axe, a spear and a hook on one shaft.
    tags: [axe, polearm]
    damage: 2d10
    penetration: 3
    bearded: true
    weight: 3.2
    price: 55

  - key: war-scythe
    name: { ru: Боевая коса, en: War scythe }
    icon: gi:glaive
    description:
      ru: Перекованная коса. Валит людей, как траву, но доспехов не портит и легко ломается.
      en: A scythe forged straight. It mows men like grass, but spoils no armour and breaks easily.
    tags: [polearm]
    damage: 3d5+3
    severity: 1
    durability: 1.5
    weight: 2.5
    price: 10
