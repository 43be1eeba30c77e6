folder: { ru: "Таланты", en: "Talents" }
each: { type: d20Feature, kind: talent, house: true }

entries:
  - key: swordsman
    name: { ru: "Мечник", en: "Swordsman" }
    icon: gi:broadsword
    description:
      ru: "Меч давно стал продолжением руки."
      en: "The sword has long been part of the arm."
    modifiers:
      [
        { to: attack, add: 1, when: [{ weapon: sword }] },
        { to: defence, add: 1, when: [{ purpose: parry }, { weapon: sword }] },
      ]

  - key: steady-aim
    name: { ru: "Твёрдая рука", en: "Steady aim" }
    icon: gi:archery-target
    description:
      ru: "Кто не сходит с места, тот стреляет точнее."
      en: "One who stands still shoots truer."
    modifiers: [{ to: attack, add: 2, when: [{ range: ranged }, { state: moved, not: true }] }]

  - key: shield-wall
    name: { ru: "Стена щитов", en: "Shield wall" }
    icon: gi:shield-echoes
    description:
      ru: "Рядом с товарищем щит держать легче."
      en: "A shield is easier to hold beside a comrade."
    modifiers: [{ to: defence, add: 2, when: [{ state: shield }, { near: allies }] }]

  - key: backstabber
    name: { ru: "Удар в спину", en: "Backstabber" }
    icon: gi:backstab
    description:
      ru: "Кинжал находит того, кто не ждёт удара."
      en: "A dagger finds whoever is not expecting it."
    modifiers: [{ to: damage, add: 4, when: [{ weapon: dagger }, { state: unaware, of: other }] }]

  - key: second-wind
    name: { ru: "Второе дыхание", en: "Second wind" }
    icon: gi:lungs
    description:
      ru: "Раз за бой можно перевести дух и забыть о ранах."
      en: "Once a fight, a deep breath puts the wounds out of mind."
    triggers: [{ on: use, cost: { action: move }, uses: { n: 1, per: fight }, do: [{ gain: health, amount: 4 }] }]

  - key: berserk
    name: { ru: "Берсерк", en: "Berserk" }
    icon: gi:enrage
    description:
      ru: "Своя кровь приводит в бешенство."
      en: "One's own blood brings on the fury."
    triggers:
      [
        {
          on: hurt,
          when: [{ below: health }],
          ask: true,
          uses: { n: 1, per: fight },
          do: [{ apply: enraged, until: fightEnd }],
        },
      ]

  - key: riposte
    name: { ru: "Ответный укол", en: "Riposte" }
    icon: gi:crossed-swords
    description:
      ru: "Отбитый клинок открывает противника."
      en: "A blade turned aside leaves its owner open."
    triggers:
      [
        {
          on: defended,
          when: [{ purpose: parry }],
          ask: true,
          cost: { stamina: 2 },
          who: other,
          do: [{ attack: true }],
        },
      ]

  - key: lucky
    name: { ru: "Везунчик", en: "Lucky" }
    icon: gi:clover
    description:
      ru: "Раз в день неудача проходит стороной."
      en: "Once a day, bad luck passes by."
    triggers: [{ on: rolled, when: [{ result: failure }], ask: true, uses: { n: 1, per: day }, do: [{ reroll: true }] }]

  - key: alert
    name: { ru: "Всегда начеку", en: "Always alert" }
    icon: gi:eye-target
    description:
      ru: "Первым замечает, что пора драться."
      en: "The first to see that it has come to blows."
    modifiers: [{ to: initiative, add: 4 }]

  - key: fleet-footed
    name: { ru: "Лёгкий шаг", en: "Fleet-footed" }
    icon: gi:running-shoe
    description:
      ru: "Без тяжёлого доспеха не догонишь."
      en: "Hard to catch without heavy armour."
    modifiers: [{ to: move, add: 1, when: [{ armour: [unarmoured, light] }] }]

  - key: sturdy
    name: { ru: "Крепыш", en: "Sturdy" }
    icon: gi:muscle-up
    description:
      ru: "Выносит больше, чем другие."
      en: "Takes more than others can."
    modifiers: [{ to: maximum, add: 4, when: [{ gauge: health }] }]

  - key: hamstringer
    name: { ru: "Подлый приём", en: "Hamstringer" }
    icon: gi:foot-trip
    description:
      ru: "Удар по ногам не даёт врагу уйти."
      en: "A cut at the legs keeps an enemy from getting away."
    triggers:
      [
        {
          on: hit,
          when: [{ range: melee }, { dealt: 1 }],
          ask: true,
          cost: { stamina: 1 },
          who: other,
          do: [{ apply: hobbled, turns: 1 }],
        },
      ]

  - key: war-prayer
    name: { ru: "Молитва перед боем", en: "War prayer" }
    icon: gi:prayer
    description:
      ru: "Несколько слов, и товарищи держатся твёрже."
      en: "A few words, and one's comrades stand firmer."
    triggers: [{ on: use, cost: { action: attack, mana: 2 }, who: { allies: 5 }, do: [{ apply: blessed, rolls: 2 }] }]

  - key: battle-joy
    name: { ru: "Упоение боем", en: "Battle joy" }
    icon: gi:bloody-sword
    description:
      ru: "Павший враг придаёт сил."
      en: "A fallen enemy brings new strength."
    triggers: [{ on: kill, do: [{ gain: stamina, amount: 2 }] }]
