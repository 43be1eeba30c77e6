folder: { ru: Клинки, en: Blades }
each: { type: d100Weapon, house: true }

entries:
  - key: sword
    name: { ru: Меч, en: Arming sword }
    icon: gi:broadsword
    description:
      ru: Прямой обоюдоострый клинок. Ни в чём не лучший, зато переживёт не один жёсткий блок.
      en: A straight, two-edged blade. Best at nothing, but it will outlast many a hard block.
    tags: [sword]
    damage: 1d10+3
    penetration: 2
    durability: 3
    weight: 1.2
    price: 40

  - key: sabre
    name: { ru: Сабля, en: Sabre }
    icon: gi:sparkling-sabre
    description:
      ru: Оставляет на незащищённом теле страшные раны, а против железа слаба.
      en: It leaves dreadful wounds on bare flesh, and is weak against iron.
    tags: [sword]
    damage: 2d5+2
    severity: 3
    weight: 1
    price: 45

  - key: falchion
    name: { ru: Тесак, en: Falchion }
    icon: gi:machete
    description:
      ru: Тяжёлое широкое лезвие. Рубит ровно и надёжно, но доспеха не портит.
      en: A broad, heavy blade. It chops evenly and reliably, and does armour no harm.
    tags: [sword]
    damage: 3d5
    penetration: 1
    durability: 2.5
    weight: 1.4
    price: 20

  - key: short-sword
    name: { ru: Короткий меч, en: Short sword }
    icon: gi:gladius
    description:
      ru: Короткий, толстый и почти неубиваемый. Хорош во второй руке и в давке.
      en: Short, thick and all but unbreakable. Good in the off hand and in a crush.
    tags: [sword]
    damage: 1d10+2
    damageKind: piercing
    penetration: 2
    durability: 3.5
    weight: 0.8
    price: 20

  - key: rapier
    name: { ru: Шпага, en: Rapier }
    icon: gi:piercing-sword
    description:
      ru: Укол почти не чувствуется, а достаёт глубоко. Блокировать ею не стоит.
      en: The thrust is barely felt and goes deep. It is no thing to block with.
    tags: [sword]
    damage: 1d10+2
    damageKind: piercing
    penetration: 1
    severity: 2
    durability: 1.5
    weight: 1
    price: 55

  - key: greatsword
    name: { ru: Двуручный меч, en: Greatsword }
    icon: gi:two-handed-sword
    description:
      ru: Полтора метра стали. Хозяину такого меча платят двойное жалованье, обычно недолго.
      en: Five feet of steel. Whoever carries one draws double pay, though seldom for long.
    tags: [sword]
    damage: 2d10+1
    penetration: 2
    durability: 3
    twoHanded: true
    weight: 3
    price: 90

  - key: estoc
    name: { ru: Кончар, en: Estoc }
    icon: gi:pointy-sword
    description:
      ru: Гранёный стержень без лезвия, созданный, чтобы рвать кольчуги.
      en: A ridged spike with no edge, made for bursting mail.
    tags: [sword]
    damage: 2d10
    damageKind: piercing
    penetration: 4
    durability: 3
    twoHanded: true
    weight: 2
    price: 80
