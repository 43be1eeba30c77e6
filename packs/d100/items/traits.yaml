folder: { ru: Черты, en: Traits }
each: { type: d100Feature, kind: trait }

entries:
  - key: sure-footed
    name: { ru: Уверенный шаг, en: Sure-footed }
    icon: gi:footsteps
    description:
      ru: Трудная местность не мешает.
      en: Difficult ground is no hindrance.
    grants: [{ flag: sureFooted }]

  - key: dark-sight
    name: { ru: Ночное зрение, en: Dark sight }
    icon: gi:beast-eye
    description:
      ru: Видит в сумерках и в полной тьме.
      en: Sees in dim light and in utter darkness.
    grants: [{ flag: darkSight }]

  - key: painless
    name: { ru: Не чувствует боли, en: Feels no pain }
    icon: gi:dead-head
    description:
      ru: "Пула боли нет: остановить такое существо могут только травмы."
      en: "There is no pain pool: only injuries will stop this creature."
    grants: [{ flag: painless }]

  - key: bloodless
    name: { ru: Бескровное тело, en: Bloodless }
    icon: gi:ribcage
    description:
      ru: Раны не кровоточат.
      en: Its wounds do not bleed.
    grants: [{ flag: bloodless }]
    house: true

  - key: handless
    name: { ru: Звериные лапы, en: Paws }
    icon: gi:paw-print
    description:
      ru: Не может держать оружие, применять предметы и перевязывать раны.
      en: It cannot hold a weapon, use an item or bandage a wound.
    grants: [{ flag: handless }]
    house: true

  - key: thick-hide
    name: { ru: Толстая шкура, en: Thick hide }
    icon: gi:bear-face
    description:
      ru: Природная защита всех частей тела выше на величину черты.
      en: Natural protection is higher everywhere by the trait’s value.
    modifiers: [{ to: naturalArmour, add: { of: value } }]
    value: 1
    house: true

  - key: grave-chill
    name: { ru: Могильный холод, en: Grave chill }
    icon: gi:skeletal-hand
    description:
      ru: Каждая нанесённая рана оставляет 1 продолжительной боли.
      en: Every wound dealt leaves 1 lasting pain.
    modifiers: [{ to: lastingPain, add: { of: value } }]
    value: 1
    house: true
