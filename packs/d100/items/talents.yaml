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

  - key: fencer
    name: { ru: "Фехтовальщик", en: "Fencer" }
    icon: gi:fencer
    description:
      ru: "Годы у учителя фехтования не прошли даром."
      en: "The years with a fencing master were not wasted."
    modifiers: [{ to: roll, add: 10, when: [{ trait: parry }, { weapon: sword }] }]
    house: true

  - key: heavy-hand
    name: { ru: "Тяжёлая рука", en: "Heavy hand" }
    icon: gi:mailed-fist
    description:
      ru: "Чем вернее удар, тем глубже рана."
      en: "The truer the blow, the deeper the wound."
    modifiers: [{ to: damage, add: 2, when: [{ range: melee }, { degrees: 3 }] }]
    house: true

  - key: deadeye
    name: { ru: "Меткий глаз", en: "Deadeye" }
    icon: gi:bullseye
    description:
      ru: "Попадает в прорезь забрала."
      en: "Can hit the slit of a visor."
    grants: [{ waive: calledShot }]
    house: true

  - key: quick-reload
    name: { ru: "Проворный стрелок", en: "Quick loader" }
    icon: gi:reload-gun-barrel
    description:
      ru: "Заряжает не глядя."
      en: "Loads without looking."
    modifiers: [{ to: reload, add: -1 }]
    house: true

  - key: born-lucky
    name: { ru: "Везунчик", en: "Born lucky" }
    icon: gi:clover
    description:
      ru: "Раз за бой судьба даёт вторую попытку."
      en: "Once a fight, fate allows a second try."
    triggers:
      [{ on: rolled, when: [{ result: failure }], ask: true, uses: { n: 1, per: fight }, do: [{ reroll: true }] }]
    house: true

  - key: side-step
    name: { ru: "Шаг в сторону", en: "Side step" }
    icon: gi:dodging
    description:
      ru: "Увернувшись, тут же меняет место."
      en: "Each dodge ends somewhere new."
    triggers: [{ on: defended, when: [{ trait: dodge }], do: [{ step: 1 }] }]
    house: true

  - key: cutthroat
    name: { ru: "Душегуб", en: "Cutthroat" }
    icon: gi:backstab
    description:
      ru: "Бьёт того, кто не ждёт, и бьёт наверняка."
      en: "Strikes whoever is not expecting it, and makes sure."
    modifiers: [{ to: damage, add: 3, when: [{ range: melee }, { state: unaware, of: other }] }]
    house: true

  - key: frenzy
    name: { ru: "Бешенство", en: "Frenzy" }
    icon: gi:enrage
    description:
      ru: "Может довести себя до исступления."
      en: "Can work up a blind fury."
    triggers:
      [{ on: use, cost: { action: half, fatigue: 1 }, uses: { n: 1, per: fight }, do: [{ apply: frenzied, turns: 3 }] }]
    house: true

  - key: grit
    name: { ru: "Стиснуть зубы", en: "Grit" }
    icon: gi:front-teeth
    description:
      ru: "Раз за бой заставляет себя забыть о боли."
      en: "Once a fight, puts the pain out of mind."
    triggers:
      [{ on: use, cost: { action: half }, uses: { n: 1, per: fight }, do: [{ lose: pain, amount: { of: will } }] }]
    house: true

  - key: leader
    name: { ru: "Вожак", en: "Leader" }
    icon: gi:rally-the-troops
    description:
      ru: "Рядом с ним свои дерутся злее."
      en: "Friends fight harder at this one's side."
    modifiers: [{ to: attack, add: 5, auraAllies: 5 }]
    house: true

  - key: fearless
    name: { ru: "Бесстрашие", en: "Fearless" }
    icon: gi:lion
    description:
      ru: "Видел и не такое."
      en: "Has seen worse."
    grants: [{ immune: afraid }]
    house: true

  - key: shield-bearer
    name: { ru: "Щитоносец", en: "Shield bearer" }
    icon: gi:shield-echoes
    description:
      ru: "В строю щит прикрывает надёжнее."
      en: "A shield covers better in a line."
    modifiers: [{ to: roll, add: 10, when: [{ trait: block }, { near: allies }] }]
    house: true

  - key: cleave
    name: { ru: "Широкий замах", en: "Cleave" }
    icon: gi:axe-swing
    description:
      ru: "Свалив одного, сразу готов заняться следующим."
      en: "With one felled, is ready for the next at once."
    triggers:
      [{ on: kill, when: [{ range: melee }, { ownTurn: true }], uses: { n: 1, per: turn }, do: [{ regain: half }] }]
    house: true
