folder: { ru: "Качества", en: "Qualities" }
each: { type: d20Feature, kind: quality, house: true }

entries:
  - key: keen
    name: { ru: "Отточенное", en: "Keen" }
    icon: gi:diamond-hilt
    description:
      ru: "Критический удар выпадает и на 19."
      en: "A 19 is a critical hit too."
    modifiers: [{ to: critical, add: 1 }]

  - key: balanced
    name: { ru: "Сбалансированное", en: "Balanced" }
    icon: gi:scales
    description:
      ru: "Само ложится в защиту."
      en: "It falls into a parry by itself."
    modifiers: [{ to: defence, add: 1, when: [{ purpose: parry }] }]

  - key: unwieldy
    name: { ru: "Громоздкое", en: "Unwieldy" }
    icon: gi:weight
    description:
      ru: "Попасть труднее, зато удар тяжелее."
      en: "Harder to land, and heavier when it does."
    modifiers: [{ to: attack, add: -1 }, { to: damage, add: 2 }]

  - key: serrated
    name: { ru: "Зазубренное", en: "Serrated" }
    icon: gi:crescent-blade
    description:
      ru: "Глубокая рана долго кровоточит."
      en: "A deep wound bleeds for long."
    triggers: [{ on: hit, when: [{ dealt: 8 }], who: other, do: [{ apply: bleeding }] }]

  - key: flaming
    name: { ru: "Пылающее", en: "Flaming" }
    icon: gi:flaming-trident
    description:
      ru: "Каждое попадание ещё и обжигает."
      en: "Every hit burns as well."
    triggers: [{ on: hit, who: other, do: [{ damage: 2, kind: fire, pastArmour: true }] }]

  - key: undead-bane
    name: { ru: "Погибель нежити", en: "Undead bane" }
    icon: gi:skull-crack
    description:
      ru: "Выковано против тех, кто не лежит в могиле."
      en: "Forged against those who will not stay buried."
    modifiers: [{ to: damage, add: 3, when: [{ is: undead, of: other }] }]

  - key: padded
    name: { ru: "Стёганое", en: "Padded" }
    icon: gi:leather-vest
    description:
      ru: "Подбой доспеха гасит удар дубины."
      en: "The armour's padding soaks up a club's blow."
    modifiers: [{ to: protection, add: 1, when: [{ damageKind: blunt }] }]

  - key: fireproof
    name: { ru: "Огнеупорное", en: "Fireproof" }
    icon: gi:fire-shield
    description:
      ru: "На таком доспехе пламя не держится."
      en: "Flame finds no hold on such armour."
    grants: [{ immune: burning }]
