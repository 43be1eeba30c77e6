folder: { ru: Магические фокусы, en: Magic foci }
each: { type: d20Weapon, house: true, kind: focus, damageType: magical, magical: true }

entries:
  - key: wand
    name: { ru: Жезл, en: Wand }
    icon: gi:crystal-wand
    description:
      ru: Бьёт слабее посоха, зато точнее.
      en: Weaker than a staff, and truer.
    size: light
    damage: 3
    accuracy: 1
    weight: 0.3
    price: 60

  - key: staff
    tags: [staff]
    name: { ru: Посох мага, en: Mage’s staff }
    icon: gi:wizard-staff
    description:
      ru: Собирает больше силы, но занимает обе руки.
      en: It gathers more power and fills both hands.
    size: medium
    twoHanded: true
    damage: 5
    weight: 2
    price: 80

  - key: sun-sigil
    name: { ru: Солнечный знак, en: Sun sigil }
    icon: gi:holy-symbol
    description:
      ru: Тёплый даже зимой. Его свет обжигает тёмных.
      en: Warm even in winter. Its light burns the dark.
    size: light
    extraType: holy
    damage: 3
    weight: 0.3
    price: 70

  - key: whispering-skull
    name: { ru: Шепчущий череп, en: Whispering skull }
    icon: gi:candle-skull
    description:
      ru: Подсказывает слова. Лучше не спрашивать, чей он.
      en: It prompts the words. Better not to ask whose it was.
    size: light
    extraType: dark
    damage: 3
    weight: 0.8
    price: 70
