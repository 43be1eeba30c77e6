folder: { ru: Молоты и дубины, en: Hammers and clubs }
each: { type: d100Weapon, house: true, damageKind: blunt }

entries:
  - key: club
    name: { ru: Дубинка, en: Club }
    icon: gi:wood-club
    description:
      ru: Бьёт больно, калечит редко. Любимица стражи и тех, кому нужен выкуп.
      en: It hurts a lot and seldom maims. A favourite of the watch and of those who want a ransom.
    tags: [mace]
    damage: 1d10+3
    severity: -2
    durability: 1.5
    weight: 1.2
    price: 1

  - key: mace
    name: { ru: Шестопёр, en: Flanged mace }
    icon: gi:flanged-mace
    description:
      ru: Стальные перья не соскальзывают со шлема и не тупятся.
      en: The steel flanges neither slip off a helmet nor go blunt.
    tags: [mace]
    damage: 1d10+3
    penetration: 3
    durability: 3
    weight: 1.6
    price: 30

  - key: morning-star
    name: { ru: Моргенштерн, en: Morning star }
    icon: gi:spiked-mace
    description:
      ru: Шипы оставляют рваные раны, которые болят и после боя.
      en: The spikes leave ragged holes that go on hurting after the fight.
    tags: [mace]
    damage: 1d10+3
    penetration: 2
    lastingPain: 1
    weight: 2
    price: 28

  - key: flail
    name: { ru: Кистень, en: Flail }
    icon: gi:flail
    description:
      ru: Гиря на цепи бьёт то вскользь, то так, что не спасают и латы.
      en: "A weight on a chain: now a graze, now a blow that plate will not stop."
    tags: [mace]
    damage: 2d10-2
    penetration: 2
    durability: 1
    weight: 1.5
    price: 18

  - key: war-pick
    name: { ru: Клевец, en: War pick }
    icon: gi:war-pick
    description:
      ru: Стальной клюв. Один удачный удар, и в доспехе дыра.
      en: A steel beak. One lucky blow and the armour has a hole in it.
    tags: [hammer]
    damage: 1d10+3
    damageKind: piercing
    penetration: 4
    weight: 1.5
    price: 35

  - key: maul
    name: { ru: Двуручный молот, en: Maul }
    icon: gi:warhammer
    description:
      ru: Сминает латы вместе с содержимым.
      en: It flattens plate together with the contents.
    tags: [hammer]
    damage: 2d10+1
    penetration: 4
    twoHanded: true
    weight: 5
    price: 45
