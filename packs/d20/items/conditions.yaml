folder: { ru: Состояния, en: Conditions }
each: { type: d20Condition, house: true }

entries:
  - key: frightened
    name: { ru: Испуг, en: Frightened }
    icon: gi:aura
    description:
      ru: Руки не слушаются. Броски атаки делаются с помехой.
      en: The hands will not obey. Attack rolls are made with hindrance.
    grants: [{ hindrance: attack }]
