folder: { ru: Тяжёлое оружие, en: Heavy weapons }
each: { type: d20Weapon, house: true, size: heavy, twoHanded: true }

entries:
  - key: maul
    tags: [hammer]
    name: { ru: Двуручный молот, en: Maul }
    icon: gi:warhammer
    description:
      ru: Лучший ответ на вопрос, что делать с латником.
      en: The best answer to the question of a man in plate.
    damageType: blunt
    weight: 6
    price: 50

  - key: great-axe
    tags: [axe]
    name: { ru: Секира, en: Great axe }
    icon: gi:battle-axe
    description:
      ru: Рубит щиты на щепу и оставляет раны, которые не закрываются.
      en: It makes kindling of shields and leaves wounds that will not close.
    damageType: slashing
    weight: 4
    price: 55

  - key: estoc
    tags: [sword]
    name: { ru: Эсток, en: Estoc }
    icon: gi:pointy-sword
    description:
      ru: Двуручное шило длиной с человека.
      en: A two-handed awl as long as a man.
    damageType: piercing
    weight: 2.5
    price: 80

  - key: pike
    tags: [spear]
    name: { ru: Пика, en: Pike }
    icon: gi:pikeman
    description:
      ru: Длинное древко и гранёный наконечник. Любит, когда враг идёт сам.
      en: A long shaft and a square point. It likes an enemy who comes to it.
    damageType: piercing
    polearm: true
    weight: 4.5
    price: 20

  - key: pole-hammer
    tags: [hammer]
    name: { ru: Молот на древке, en: Pole hammer }
    icon: gi:flat-hammer
    description:
      ru: Вскрывает доспехи с безопасного расстояния.
      en: It opens armour from a safe distance.
    damageType: blunt
    polearm: true
    weight: 4.5
    price: 60
