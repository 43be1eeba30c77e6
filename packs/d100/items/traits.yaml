folder: { ru: Черты, en: Traits }
each: { type: d100Feature, kind: trait }

entries:
  - key: sure-footed
    name: { ru: Уверенный шаг, en: Sure-footed }
    icon: gi:footsteps
    description:
      ru: Трудная местность не мешает.
      en: Difficult ground is no hindrance.
    grants: [{ flag: sureFooted }]

  - key: dark-sight
    name: { ru: Ночное зрение, en: Dark sight }
    icon: gi:beast-eye
    description:
      ru: Видит в сумерках и в полной тьме.
      en: Sees in dim light and in utter darkness.
    grants: [{ flag: darkSight }]

  - key: painless
    name: { ru: Не чувствует боли, en: Feels no pain }
    icon: gi:dead-head
    description:
      ru: "Пула боли нет: остановить такое существо могут только травмы."
      en: "There is no pain pool: only injuries will stop this creature."
    grants: [{ flag: painless }]

  - key: bloodless
    name: { ru: Бескровное тело, en: Bloodless }
    icon: gi:ribcage
    description:
      ru: Раны не кровоточат.
      en: Its wounds do not bleed.
    grants: [{ flag: bloodless }]
    house: true

  - key: handless
    name: { ru: Звериные лапы, en: Paws }
    icon: gi:paw-print
    description:
      ru: Не может держать оружие, применять предметы и перевязывать раны.
      en: It cannot hold a weapon, use an item or bandage a wound.
    grants: [{ flag: handless }]
    house: true

  - key: thick-hide
    name: { ru: Толстая шкура, en: Thick hide }
    icon: gi:bear-face
    description:
      ru: Природная защита всех частей тела выше на величину черты.
      en: Natural protection is higher everywhere by the trait’s value.
    modifiers: [{ to: naturalArmour, add: { of: value } }]
    value: 1
    house: true

  - key: grave-chill
    name: { ru: Могильный холод, en: Grave chill }
    icon: gi:skeletal-hand
    description:
      ru: Каждая нанесённая рана оставляет 1 продолжительной боли.
      en: Every wound dealt leaves 1 lasting pain.
    modifiers: [{ to: lastingPain, add: { of: value } }]
    value: 1
    house: true

  - key: hamstring
    name: { ru: "Хватка за ноги", en: "Drags down" }
    icon: gi:wolf-head
    description:
      ru: "Вцепляется в ногу и валит добычу."
      en: "It seizes a leg and pulls its prey down."
    triggers:
      [
        {
          on: hit,
          when: [{ weapon: natural }, { location: [rightLeg, leftLeg] }, { dealt: 1 }],
          who: other,
          resist: { trait: strength },
          do: [{ apply: prone }],
        },
      ]
    house: true

  - key: dreadful
    name: { ru: "Жуткий вид", en: "Dreadful" }
    icon: gi:haunting
    description:
      ru: "При виде него стынет кровь."
      en: "The sight of it chills the blood."
    triggers:
      [{ on: fightStart, who: { enemies: 10 }, resist: { trait: will, add: 10 }, do: [{ apply: afraid, turns: 2 }] }]
    house: true

  - key: roar
    name: { ru: "Рёв", en: "Roar" }
    icon: gi:sonic-shout
    description:
      ru: "От него подгибаются колени."
      en: "It makes knees give."
    triggers:
      [
        {
          on: use,
          cost: { action: half },
          uses: { n: 1, per: fight },
          who: { enemies: 10 },
          resist: { trait: will },
          do: [{ apply: afraid, turns: 2 }],
        },
      ]
    house: true

  - key: corpse-venom
    name: { ru: "Трупный яд", en: "Corpse venom" }
    icon: gi:poison-gas
    description:
      ru: "Даже царапина от его когтей отнимает силы."
      en: "Even a scratch from its claws saps the strength."
    triggers:
      [
        {
          on: hit,
          when: [{ weapon: natural }, { dealt: 1 }],
          who: other,
          resist: { trait: toughness, add: 10 },
          do: [{ apply: poisoned, turns: 2 }],
        },
      ]
    house: true

  - key: bare-bones
    name: { ru: "Голые кости", en: "Bare bones" }
    icon: gi:skeleton-inside
    description:
      ru: "Остриё проходит между рёбер, зато дубина их крошит."
      en: "A point passes between the ribs, but a club shatters them."
    modifiers:
      [
        { to: taken, times: 0.5, when: [{ damageKind: piercing }] },
        { to: taken, add: 2, when: [{ damageKind: blunt }] },
      ]
    house: true

  - key: giant-blows
    name: { ru: "Удар великана", en: "Giant blows" }
    icon: gi:giant
    description:
      ru: "Такой удар сносит человека с места."
      en: "Such a blow knocks a man off his spot."
    triggers: [{ on: hit, when: [{ range: melee }, { dealt: 6 }], who: other, do: [{ push: 2 }] }]
    house: true

  - key: zealot
    name: { ru: "Фанатик", en: "Zealot" }
    icon: gi:cultist
    description:
      ru: "Собственные раны только укрепляют его веру."
      en: "Wounds only strengthen this one's faith."
    modifiers: [{ to: attack, add: 10, when: [{ state: wounded }] }]
    grants: [{ immune: afraid }]
    house: true

  - key: regeneration
    name: { ru: "Регенерация", en: "Regeneration" }
    icon: gi:regeneration
    description:
      ru: "Лёгкие раны затягиваются на глазах, пока тело не горит."
      en: "Light wounds close as you watch, unless the body is burning."
    triggers:
      [{ on: turnStart, when: [{ has: burning, not: true }, { state: down, not: true }], do: [{ mend: light }] }]
    house: true
