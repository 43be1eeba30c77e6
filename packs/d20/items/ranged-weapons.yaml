folder: { ru: Дальний бой, en: Ranged weapons }
each: { type: d20Weapon, house: true, kind: ranged, damageType: piercing }

entries:
  - key: throwing-knives
    tags: [dagger]
    name: { ru: Метательные ножи, en: Throwing knives }
    icon: gi:thrown-daggers
    description:
      ru: Полная перевязь. Летят недалеко, зато всегда наготове.
      en: A full bandolier. They do not fly far, but they are always ready.
    size: light
    thrown: true
    quickDraw: true
    techniques: [longThrow, rendingThrow, armShot, snapShot, burst]
    quantity: 6
    weight: 0.15
    price: 2

  - key: sling
    name: { ru: Праща, en: Sling }
    icon: gi:sling
    description:
      ru: Снаряды для неё лежат под ногами.
      en: Its ammunition lies underfoot.
    size: light
    damageType: blunt
    techniques: [skewShot, longThrow, armShot, snapShot, takeAim]
    weight: 0.1
    price: 1

  - key: pistol
    tags: [firearm]
    name: { ru: Пистоль, en: Pistol }
    icon: gi:crossed-pistols
    description:
      ru: Бьёт сильно, но после каждого выстрела просит шомпола.
      en: It hits hard, and asks for the ramrod after every shot.
    size: light
    damageType: blunt
    damage: 5
    shots: 1
    ammunition: powder-and-shot
    techniques: [limitShot, hipShot, armShot, thighShot, snapShot]
    weight: 1.4
    price: 90

  - key: javelins
    tags: [spear]
    name: { ru: Дротики, en: Javelins }
    icon: gi:thrown-spear
    description:
      ru: Связка коротких копий. Вторая рука свободна для щита.
      en: A sheaf of short spears. The other hand is free for a shield.
    size: medium
    damage: 7
    thrown: true
    techniques: [skewShot, longThrow, rendingThrow, thighShot, takeAim]
    quantity: 4
    weight: 0.75
    price: 2.5

  - key: bow
    tags: [bow]
    name: { ru: Лук, en: Bow }
    icon: gi:bow-arrow
    description:
      ru: Не требует перезарядки и не выдаёт стрелка грохотом.
      en: It needs no reloading and makes no thunder to give the archer away.
    size: medium
    twoHanded: true
    ammunition: arrows
    techniques: [skewShot, thighShot, burst, twoArrows, takeAim]
    weight: 1
    price: 30

  - key: crossbow
    tags: [crossbow]
    name: { ru: Арбалет, en: Crossbow }
    icon: gi:crossbow
    description:
      ru: Прошивает кольчугу, как холст.
      en: It goes through mail as through sacking.
    size: heavy
    twoHanded: true
    shots: 1
    ammunition: bolts
    techniques: [skewShot, thighShot, armShot, hipShot, takeAim]
    weight: 5
    price: 60

  - key: musket
    tags: [firearm]
    name: { ru: Ружьё, en: Musket }
    icon: gi:musket
    description:
      ru: Свинцовая пуля бьёт по латам, как кузнечный молот.
      en: The lead ball strikes plate like a smith’s hammer.
    size: heavy
    damageType: blunt
    twoHanded: true
    shots: 1
    ammunition: powder-and-shot
    techniques: [skewShot, limitShot, hipShot, snapShot, takeAim]
    weight: 5.5
    price: 130
