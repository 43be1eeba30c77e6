folder: { ru: Топоры, en: Axes }
each: { type: d100Weapon, house: true }

entries:
  - key: hatchet
    name: { ru: Топорик, en: Hatchet }
    icon: gi:hatchet
    description:
      ru: Утром колол дрова, вечером сгодится на другое.
      en: It split kindling in the morning and will do for other work by night.
    tags: [axe]
    damage: 1d10+2
    penetration: 2
    severity: 1
    weight: 0.9
    price: 5

  - key: battle-axe
    name: { ru: Боевой топор, en: Battle axe }
    icon: gi:sharp-axe
    description:
      ru: «Бородой» лезвия удобно цеплять и отводить чужой щит.
      en: The beard of the blade is made for hooking a shield aside.
    tags: [axe]
    damage: 1d10+3
    penetration: 3
    bearded: true
    weight: 1.5
    price: 25

  - key: great-axe
    name: { ru: Секира, en: Great axe }
    icon: gi:battle-axe
    description:
      ru: То, по чему она попадает, обычно отделяется от остального.
      en: What it hits tends to part company with the rest.
    tags: [axe]
    damage: 2d10
    penetration: 3
    severity: 1
    bearded: true
    twoHanded: true
    weight: 3
    price: 50
