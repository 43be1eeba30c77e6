folder: { ru: "Черты существ", en: "Creature traits" }
each: { type: d20Feature, kind: trait, house: true }

entries:
  - key: pack-hunter
    name: { ru: "Стайный охотник", en: "Pack hunter" }
    icon: gi:wolf-howl
    description:
      ru: "Вдвоём на одного."
      en: "Two against one."
    modifiers: [{ to: attack, add: 2, when: [{ near: allies, of: other }] }]

  - key: blood-drinker
    name: { ru: "Кровопийца", en: "Blood drinker" }
    icon: gi:fangs
    description:
      ru: "Чужая кровь затягивает его раны."
      en: "Another's blood closes its wounds."
    triggers:
      [
        {
          on: hit,
          when: [{ range: melee }, { dealt: 1 }, { is: [undead, construct], of: other, not: true }],
          do: [{ gain: health, amount: { of: dealt, times: 0.25 } }],
        },
      ]

  - key: foul-claws
    name: { ru: "Гнилые когти", en: "Foul claws" }
    icon: gi:claws
    description:
      ru: "Раны от них гниют."
      en: "The wounds that they leave fester."
    triggers:
      [
        {
          on: hit,
          when: [{ weapon: natural }, { dealt: 1 }],
          who: other,
          resist: { trait: end, threshold: 12 },
          do: [{ apply: grave-rot, until: fightEnd }],
        },
      ]

  - key: dreadful
    name: { ru: "Жуткий вид", en: "Dreadful" }
    icon: gi:haunting
    description:
      ru: "При виде него стынет кровь."
      en: "The sight of it chills the blood."
    triggers:
      [
        {
          on: fightStart,
          who: { enemies: 10 },
          resist: { trait: det, threshold: 10 },
          do: [{ apply: afraid, turns: 1 }],
        },
      ]

  - key: regeneration
    name: { ru: "Регенерация", en: "Regeneration" }
    icon: gi:regeneration
    description:
      ru: "Раны заживают на глазах, пока их не жжёт огонь."
      en: "Wounds close as you watch, unless they are burning."
    triggers:
      [
        {
          on: turnStart,
          when: [{ has: burning, not: true }, { state: down, not: true }],
          do: [{ gain: health, amount: 2 }],
        },
      ]

  - key: crushing-fists
    name: { ru: "Каменные кулаки", en: "Crushing fists" }
    icon: gi:fist
    description:
      ru: "Тяжёлый удар сбивает с ног."
      en: "A heavy blow knocks its victim down."
    triggers:
      [{ on: hit, when: [{ dealt: 10 }], who: other, resist: { trait: str, threshold: 15 }, do: [{ apply: prone }] }]

  - key: spiny
    name: { ru: "Шипы", en: "Spiny" }
    icon: gi:porcupine
    description:
      ru: "Кто ударит вблизи, тот уколется."
      en: "Whoever strikes it at close quarters is pricked."
    triggers:
      [{ on: struck, when: [{ range: melee }], who: other, do: [{ damage: 2, kind: piercing, pastArmour: true }] }]

  - key: fearless
    name: { ru: "Не знает страха", en: "Fearless" }
    icon: gi:skull-mask
    description:
      ru: "Его нечем испугать."
      en: "Nothing can frighten it."
    grants: [{ immune: afraid }]
