folder: { ru: Таланты, en: Talents }
each: { type: d100Feature, kind: talent }

entries:
  - key: ambidextrous
    name: { ru: Обоерукий боец, en: Ambidextrous }
    icon: gi:dervish-swords
    description:
      ru: Атака вторым оружием идёт с модификатором 0 вместо −20.
      en: An attack with the second weapon is made at 0 in place of −20.
    grants: [{ waive: secondWeapon }]

  - key: swift-blows
    name: { ru: Быстрые удары, en: Swift blows }
    icon: gi:sword-spin
    description:
      ru: Серия быстрых ударов идёт без штрафа, а двуручным оружием — с −10.
      en: A flurry is made at no penalty, or at −10 with a two-handed weapon.
    grants: [{ flag: swiftFlurry }]

  - key: storm-of-steel
    name: { ru: Стальной вихрь, en: Storm of steel }
    icon: gi:sword-array
    description:
      ru: Серия одноручным оружием даёт лишнее попадание за каждый DoS, а не за каждые два.
      en: A flurry with a one-handed weapon adds a hit for every DoS, not for every two.
    grants: [{ flag: relentlessFlurry }]

  - key: quick-draw
    name: { ru: Быстрая рука, en: Quick draw }
    icon: gi:switch-weapon
    description:
      ru: Подготовка оружия становится Свободным действием.
      en: Readying a weapon becomes a free action.
    grants: [{ flag: quickDraw }]

  - key: iron-jaw
    name: { ru: Чугунная голова, en: Iron jaw }
    icon: gi:jawbone
    description:
      ru: Ошеломление можно сбросить так же, как оглушение.
      en: A daze can be shaken off as a stun is.
    grants: [{ flag: shakeOffDaze }]

  - key: hardened
    name: { ru: Привычка к боли, en: Hardened }
    icon: gi:muscle-up
    description:
      ru: Пул боли больше на 3.
      en: The pain pool is larger by 3.
    modifiers: [{ to: maximum, add: { of: value }, when: [{ gauge: pain }] }]
    value: 3
    house: true

  - key: butchers-eye
    name: { ru: Глаз мясника, en: Butcher’s eye }
    icon: gi:meat-cleaver
    description:
      ru: Тяжесть каждой нанесённой раны выше на 1.
      en: Every wound dealt is 1 more severe.
    modifiers: [{ to: severity, add: { of: value } }]
    value: 1
    house: true
