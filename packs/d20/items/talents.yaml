folder: { ru: Таланты, en: Talents }
each: { type: d20Feature, house: true, kind: talent }

entries:
  - key: swordsman
    name: { ru: Мечник, en: Swordsman }
    icon: gi:broadsword
    description:
      ru: Годы с мечом в руке. +2 к парированию мечом.
      en: Years with a sword in hand. +2 to a parry with a sword.
    modifiers: [{ to: defence, add: 2, when: [{ purpose: parry }, { weapon: sword }] }]
