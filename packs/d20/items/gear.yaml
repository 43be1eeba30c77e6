folder: { ru: Снаряжение, en: Gear }
each: { type: d20Gear, house: true }

entries:
  - key: arrows
    name: { ru: Стрелы, en: Arrows }
    icon: gi:quiver
    description:
      ru: Полный колчан для лука.
      en: A full quiver for a bow.
    kind: ammunition
    quantity: 20
    weight: 0.05
    price: 0.2

  - key: bolts
    name: { ru: Болты, en: Bolts }
    icon: gi:arrow-cluster
    description:
      ru: Короткие и тяжёлые, для арбалета.
      en: Short and heavy, for a crossbow.
    kind: ammunition
    quantity: 15
    weight: 0.08
    price: 0.3

  - key: powder-and-shot
    name: { ru: Порох и пули, en: Powder and shot }
    icon: gi:powder-bag
    description:
      ru: Отмеренные заряды для пистоля или ружья.
      en: Measured charges for a pistol or a musket.
    kind: ammunition
    quantity: 10
    weight: 0.06
    price: 1

  - key: wooden-leg
    name: { ru: Деревянная нога, en: Wooden leg }
    icon: gi:wooden-pegleg
    description:
      ru: Позволяет ходить без клюки тому, кто лишился ноги.
      en: It lets someone who has lost a leg walk without a crutch.
    kind: prosthesis
    weight: 1.5
    price: 10

  - key: crutch
    name: { ru: Клюка, en: Crutch }
    icon: gi:bo
    description:
      ru: Опора для одноногого. В отличие от протеза, занимает руку.
      en: A support for the one-legged. Unlike a wooden leg, it takes a hand.
    kind: crutch
    weight: 1
    price: 1

  - key: rope
    name: { ru: Верёвка, en: Rope }
    icon: gi:rope-coil
    description:
      ru: Пятнадцать метров. Хватит на колодец или на троих пленных.
      en: Fifteen metres. Enough for a well or for three prisoners.
    weight: 2.5
    price: 3

  - key: torch
    name: { ru: Факел, en: Torch }
    icon: gi:torch
    description:
      ru: Смолистая ветка, которой хватает на час.
      en: A pitchy branch that lasts an hour.
    weight: 0.5
    price: 0.2
    glow: 6

  - key: lantern
    name: { ru: Фонарь, en: Lantern }
    icon: gi:old-lantern
    description:
      ru: Масла хватает на ночь.
      en: The oil lasts a night.
    weight: 1
    price: 6
    glow: 8

  - key: rations
    name: { ru: Паёк на день, en: A day’s rations }
    icon: gi:bread
    description:
      ru: Хлеб, сыр и немного соли.
      en: Bread, cheese and a little salt.
    weight: 0.7
    price: 0.5
