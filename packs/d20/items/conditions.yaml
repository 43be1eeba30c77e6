folder: { ru: "Состояния", en: "Conditions" }
each: { type: d20Condition, house: true }

entries:
  - key: afraid
    name: { ru: "Страх", en: "Afraid" }
    icon: gi:screaming
    description:
      ru: "Руки дрожат, и удар выходит неверным."
      en: "Shaking hands make for a poor blow."
    modifiers: [{ to: attack, add: -2 }]

  - key: enraged
    name: { ru: "Ярость", en: "Enraged" }
    icon: gi:enrage
    description:
      ru: "Бьёт сильнее и забывает о защите."
      en: "Hits harder and forgets to defend."
    modifiers: [{ to: damage, add: 2, when: [{ range: melee }] }, { to: defence, add: -2 }]

  - key: hobbled
    name: { ru: "Подрезанные ноги", en: "Hobbled" }
    icon: gi:foot-trip
    description:
      ru: "Каждый шаг даётся с трудом."
      en: "Every step is an effort."
    modifiers: [{ to: move, times: 0.5 }]

  - key: blessed
    name: { ru: "Благословение", en: "Blessed" }
    icon: gi:angel-wings
    description:
      ru: "Всё удаётся чуть лучше обычного."
      en: "Everything goes a little better than usual."
    modifiers: [{ to: roll, add: 2 }]

  - key: grave-rot
    name: { ru: "Могильная гниль", en: "Grave rot" }
    icon: gi:vomiting
    description:
      ru: "С каждой новой раной отнимает силы, пока тело её не пересилит."
      en: "It saps strength with each new wound, until the body throws it off."
    stacks: 3
    modifiers: [{ to: attack, add: { of: stacks, times: -1 } }]
    triggers: [{ on: turnEnd, resist: { trait: end, threshold: 15 }, else: [{ end: true }] }]
