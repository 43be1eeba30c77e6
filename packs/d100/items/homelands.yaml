folder: { ru: Родины, en: Homelands }
each: { type: d100Feature, kind: homeland, house: true }

entries:
  - key: cold-coast
    name: { ru: "Студёный берег", en: "The cold coast" }
    icon: gi:iceberg
    description:
      ru: "Здесь гребут от зари до зари и не жалуются."
      en: "Here people row from dawn to dusk, and do not complain."
    modifiers:
      [{ to: maximum, add: 1, when: [{ gauge: fatigue }] }, { to: roll, add: 10, when: [{ trait: athletics }] }]

  - key: steppe
    name: { ru: "Степь", en: "The steppe" }
    icon: gi:horse-head
    description:
      ru: "В седло здесь садятся раньше, чем начинают ходить."
      en: "Here children ride before they walk."
    modifiers:
      [
        { to: roll, add: 10, when: [{ trait: riding }] },
        { to: attack, add: 10, when: [{ weapon: bow }, { state: mounted }] },
      ]

  - key: deep-woods
    name: { ru: "Глухие леса", en: "The deep woods" }
    icon: gi:forest
    description:
      ru: "Чаща учит ступать тихо и видеть в полумраке."
      en: "The thicket teaches a quiet step and eyes for the half-light."
    modifiers: [{ to: roll, add: 10, when: [{ trait: stealth }] }]
    grants: [{ waive: dimLight }]

  - key: slums
    name: { ru: "Трущобы", en: "The slums" }
    icon: gi:village
    description:
      ru: "В этих переулках выживает тот, кто первым достаёт нож."
      en: "In these alleys, whoever draws a knife first lives."
    modifiers: [{ to: initiative, add: 1 }, { to: attack, add: 5, when: [{ weapon: dagger }] }]
