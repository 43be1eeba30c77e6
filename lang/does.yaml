# What a spell or the like does, a few words for each of its fields.
does:
  damage: { ru: "Урон {n} ({kind})", en: "{n} damage ({kind})" }
  magic: { ru: "Урон магической атаки ({kind})", en: "Magic attack’s damage ({kind})" }
  magicPlus: { ru: "Урон магической атаки {+n} ({kind})", en: "Magic attack’s damage {+n} ({kind})" }
  bonus: { ru: "Урон {+n}", en: "Damage {+n}" }
  accuracy: { ru: "Попадание {+n}", en: "To hit {+n}" }
  penetration: { ru: "Пробитие {n}", en: "Penetration {n}" }
  bleeding:
    light: { ru: Лёгкое кровотечение, en: Light bleeding }
    heavy: { ru: Сильное кровотечение, en: Heavy bleeding }
    deadly: { ru: Смертельное кровотечение, en: Deadly bleeding }
  rounds: { ru: "{what} на {n} {n|раунд|раунда|раундов}", en: "{what} for {n} {n|round|rounds}" }
  fatigue: { ru: "Усталость {+n}", en: "Fatigue {+n}" }
  painRelief: { ru: "Снимает боль: {n}", en: "Relieves {n} pain" }
  fatigueRelief: { ru: "Снимает усталость: {n}", en: "Relieves {n} fatigue" }
  boost: { ru: "{what} {+n}", en: "{what} {+n}" }
  resist: { ru: "Сопротивление: {what}", en: "Resisted by {what}" }
  heals: { ru: "Здоровье {+n}", en: "Health {+n}" }
  applies: { ru: "Накладывает: {what}", en: "Applies {what}" }
  cures: { ru: "Снимает: {what}", en: "Cures {what}" }
  area: { ru: "{shape} {n} м", en: "{shape} {n} m" }
  targets: { ru: "До {n} {n|цели|целей|целей}", en: "Up to {n} {n|target|targets}" }
  range: { ru: "Дальность {n} м", en: "Range {n} m" }
  energy: { ru: "{n} ед. энергии", en: "Costs {n} energy" }
  stowed: { ru: "{weapon} (не в руках)", en: "{weapon} (not in hand)" }
  self: { ru: На себя, en: On oneself }
