folder: { ru: Состояния, en: Conditions }
each: { type: d100Condition, house: true }

entries:
  - key: afraid
    name: { ru: "Страх", en: "Afraid" }
    icon: gi:screaming
    description:
      ru: "Руки дрожат, а ноги не идут навстречу врагу."
      en: "The hands shake, and the legs will not run at the enemy."
    modifiers: [{ to: attack, add: -10 }]
    grants: [{ forbid: charge }]

  - key: poisoned
    name: { ru: "Отравление", en: "Poisoned" }
    icon: gi:poison-bottle
    description:
      ru: "Яд отнимает силы с каждым ударом сердца."
      en: "The poison takes strength with every heartbeat."
    triggers: [{ on: turnStart, do: [{ gain: fatigue, amount: 1 }] }]

  - key: burning
    name: { ru: "Горение", en: "Burning" }
    icon: gi:flame
    description:
      ru: "Пламя жжёт, пока его не собьют."
      en: "The flames burn until they are beaten out."
    triggers:
      [{ on: turnStart, do: [{ gain: pain, amount: 2 }] }, { on: use, cost: { action: full }, do: [{ end: true }] }]

  - key: frenzied
    name: { ru: "Исступление", en: "Frenzied" }
    icon: gi:enrage
    description:
      ru: "Бьёт сильнее и не думает о защите."
      en: "Hits harder and gives no thought to defence."
    modifiers: [{ to: damage, add: 2, when: [{ range: melee }] }, { to: defence, add: -20 }]
    grants: [{ immune: afraid }]

  - key: blessed
    name: { ru: "Благословение", en: "Blessed" }
    icon: gi:angel-wings
    description:
      ru: "Следующая проверка даётся легче."
      en: "The next test comes easier."
    modifiers: [{ to: roll, add: 10 }]
