folder: { ru: Снаряжение, en: Gear }
each: { type: d100Gear, house: true }

entries:
  - key: arrows
    name: { ru: Стрелы, en: Arrows }
    icon: gi:quiver
    description:
      ru: Ясень и гусиное перо. Подходят к любому луку.
      en: Ash and goose feather. They suit any bow.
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

  - key: sling-bullets
    name: { ru: Пули для пращи, en: Sling bullets }
    icon: gi:stone-pile
    description:
      ru: На некоторых нацарапано «лови».
      en: Some have “catch” scratched on them.
    kind: ammunition
    quantity: 20
    weight: 0.05
    price: 0.05

  - key: powder-and-shot
    name: { ru: Порох и пули, en: Powder and shot }
    icon: gi:powder-bag
    description:
      ru: Отмеренные заряды. Держать сухими и подальше от костра.
      en: Measured charges. Keep them dry and away from the fire.
    kind: ammunition
    quantity: 10
    weight: 0.06
    price: 1

  - key: styptic
    name: { ru: Кровоостанавливающий мох, en: Stanching moss }
    icon: gi:bandage-roll
    description:
      ru: Редкий болотный мох. Жжётся страшно, зато кровь останавливает без всякой сноровки.
      en: A rare bog moss. It stings dreadfully, and stops bleeding with no skill at all.
    kind: consumable
    stopsBleeding: true
    weight: 0.1
    price: 12

  - key: poppy-milk
    name: { ru: Маковое молоко, en: Poppy milk }
    icon: gi:round-potion
    description:
      ru: Глушит боль и клонит в сон.
      en: It dulls pain and makes the eyelids heavy.
    kind: consumable
    painRelief: 1d5+1
    fatigue: 1
    weight: 0.2
    price: 15

  - key: smelling-salts
    name: { ru: Нюхательная соль, en: Smelling salts }
    icon: gi:vial
    description:
      ru: Поднимет и оглушённого, и спящего.
      en: They rouse the stunned and the sleeping alike.
    kind: consumable
    clearsHead: true
    weight: 0.1
    price: 6

  - key: bitter-root
    name: { ru: Горький корень, en: Bitter root }
    icon: gi:herbs-bundle
    description:
      ru: Жуют гонцы и часовые. Зубы от него чернеют.
      en: Couriers and sentries chew it. It blackens the teeth.
    kind: consumable
    fatigueRelief: 2
    weight: 0.1
    price: 8

  - key: sleeping-draught
    name: { ru: Сонное зелье, en: Sleeping draught }
    icon: gi:poison-bottle
    description:
      ru: Чтобы влить его врагу, того придётся сперва взять в захват.
      en: To pour it into an enemy, first take them in a grapple.
    kind: consumable
    resist: toughness
    resistModifier: -10
    sleep: 30
    weight: 0.2
    price: 25

  - key: brandy
    name: { ru: Фляга водки, en: Flask of spirits }
    icon: gi:brandy-bottle
    description:
      ru: Храбрость на разлив.
      en: Courage by the mouthful.
    kind: consumable
    boost: will
    boostValue: 10
    boostRounds: 10
    weight: 0.5
    price: 2

  - key: surgeons-kit
    name: { ru: Сумка лекаря, en: Surgeon’s bag }
    icon: gi:scalpel
    description:
      ru: Иглы, жилы, щипцы и пила. Пилу лучше не показывать заранее.
      en: Needles, gut, forceps and a saw. The saw is best not shown beforehand.
    aids: medicine
    aidBonus: 10
    weight: 2
    price: 40

  - key: lockpicks
    name: { ru: Отмычки, en: Lockpicks }
    icon: gi:lockpicks
    description:
      ru: С ними навык Вскрытия замков работает в полную силу.
      en: With these, Lockpicking counts at its full rank.
    aids: lockpicking
    weight: 0.2
    price: 20

  - key: rope
    name: { ru: Верёвка с крюком, en: Rope and hook }
    icon: gi:rope-coil
    description:
      ru: Пятнадцать метров пеньки. Помогает лезть на стены.
      en: Fifteen metres of hemp. A help in climbing walls.
    aids: athletics
    aidBonus: 10
    weight: 3
    price: 5

  - key: crowbar
    name: { ru: Лом, en: Crowbar }
    icon: gi:crowbar
    description:
      ru: Отмычка для тех, кто спешит.
      en: A lockpick for those in a hurry.
    weight: 2.5
    price: 4

  - key: dark-cloak
    name: { ru: Тёмный плащ, en: Dark cloak }
    icon: gi:cloak
    description:
      ru: Цвета мокрой коры. В сумерках сходит за пень.
      en: The colour of wet bark. At dusk it passes for a stump.
    aids: stealth
    aidBonus: 10
    weight: 1.5
    price: 10

  - key: torch
    name: { ru: Факел, en: Torch }
    icon: gi:torch
    description:
      ru: Час света и копоти.
      en: An hour of light and soot.
    weight: 0.5
    price: 0.2
    glow: 6

  - key: lantern
    name: { ru: Фонарь, en: Lantern }
    icon: gi:old-lantern
    description:
      ru: Роговые створки берегут огонь от ветра. Масла хватает на ночь.
      en: Horn panes keep the wind off the flame. The oil lasts a night.
    weight: 1
    price: 6
    glow: 8

  - key: tinderbox
    name: { ru: Огниво, en: Tinderbox }
    icon: gi:flint-spark
    description:
      ru: Кремень, кресало и сухой трут.
      en: Flint, steel and dry tinder.
    weight: 0.2
    price: 1

  - key: rations
    name: { ru: Паёк на день, en: A day’s rations }
    icon: gi:bread
    description:
      ru: Сухари, сало и луковица.
      en: Hard bread, bacon fat and an onion.
    packed: true
    weight: 0.7
    price: 0.5

  - key: waterskin
    name: { ru: Бурдюк, en: Waterskin }
    icon: gi:waterskin
    description:
      ru: Два литра воды с привкусом козы.
      en: Two litres of water that tastes of goat.
    weight: 2
    price: 1

  - key: bedroll
    name: { ru: Скатка, en: Bedroll }
    icon: gi:sleeping-bag
    description:
      ru: Войлок и одеяло. Блохи прилагаются.
      en: Felt and a blanket. Fleas are included.
    packed: true
    weight: 2
    price: 2

  - key: armourers-tools
    name: { ru: Инструменты бронника, en: Armourer’s tools }
    icon: gi:anvil
    description:
      ru: Молоток, клещи, заклёпки и горсть запасных колец.
      en: A hammer, tongs, rivets and a handful of spare rings.
    packed: true
    weight: 4
    price: 25
