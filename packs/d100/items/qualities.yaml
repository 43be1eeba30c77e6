folder: { ru: Качества оружия, en: Weapon qualities }
each: { type: d100Feature, kind: quality }

entries:
  - key: quality-two-handed
    name: { ru: Двуручное, en: Two-handed }
    icon: gi:two-handed-sword
    description:
      ru: Занимает обе руки. Позволяет Подсечку и добавляет 2d10 к удару «милосердия», но Серия ударов идёт с −20.
      en: Fills both hands. It allows a sweep and adds 2d10 to a coup de grâce, but a flurry is at −20.
    mechanic: twoHanded

  - key: quality-dagger
    name: { ru: Кинжал, en: Dagger }
    icon: gi:daggers
    description:
      ru: Им можно перерезать горло. В захвате бьёт мимо брони, и защититься от него нельзя. Парировать и блокировать им нельзя.
      en: It can cut a throat. In a grapple it ignores armour and allows no defence. It cannot parry or block.
    mechanic: dagger

  - key: quality-bearded
    name: { ru: С «бородой», en: Bearded }
    icon: gi:war-axe
    description:
      ru: Отводит щит без штрафа −10.
      en: Hooks a shield aside without the −10.
    mechanic: bearded

  - key: quality-pistol
    name: { ru: Пистолет, en: Pistol }
    icon: gi:crossed-pistols
    description:
      ru: Стреляет в ближнем бою без штрафа и не даёт врагу свободной атаки.
      en: Shoots in melee at no penalty and gives the enemy no free attack.
    mechanic: pistol

  - key: quality-lasting-pain
    name: { ru: Мучительное, en: Tormenting }
    icon: gi:barbed-nails
    description:
      ru: Часть боли от каждой раны остаётся, пока рана не заживёт.
      en: Part of each wound’s pain stays until the wound has healed.
    mechanic: lastingPain
    value: 1
    house: true

  - key: quality-maiming
    name: { ru: Калечащее, en: Maiming }
    icon: gi:open-wound
    description:
      ru: Повышает тяжесть раны. Боль от этого не растёт.
      en: Raises a wound’s severity. The pain is no greater for it.
    mechanic: severity
    value: 1
    house: true

  - key: quality-sparing
    name: { ru: Щадящее, en: Sparing }
    icon: gi:baton
    description:
      ru: Понижает тяжесть раны. Боль остаётся прежней.
      en: Lowers a wound’s severity. The pain stays the same.
    mechanic: severity
    value: -1
    house: true

  - key: balanced
    name: { ru: "Сбалансированное", en: "Balanced" }
    icon: gi:scales
    description:
      ru: "Само ложится в защиту."
      en: "It falls into a parry by itself."
    modifiers: [{ to: roll, add: 10, when: [{ trait: parry }] }]
    house: true

  - key: tearing
    name: { ru: "Рвущее", en: "Tearing" }
    icon: gi:saw-claw
    description:
      ru: "Зубцы выдирают плоть."
      en: "Its teeth rip the flesh."
    grants: [{ rerollDamage: true }]
    house: true

  - key: razor-sharp
    name: { ru: "Бритвенно-острое", en: "Razor-sharp" }
    icon: gi:razor
    description:
      ru: "Верный удар находит щель в доспехе."
      en: "A true blow finds the gap in the armour."
    modifiers: [{ to: ignoredArmour, add: 2, when: [{ degrees: 3 }] }]
    house: true

  - key: flexible
    name: { ru: "Гибкое", en: "Flexible" }
    icon: gi:flail
    description:
      ru: "Цепь огибает подставленный клинок."
      en: "The chain wraps round a parrying blade."
    grants: [{ deny: parry }]
    house: true

  - key: concussive
    name: { ru: "Оглушающее", en: "Concussive" }
    icon: gi:knockout
    description:
      ru: "От удара по голове темнеет в глазах."
      en: "A blow to the head makes the eyes go dark."
    triggers:
      [
        {
          on: hit,
          when: [{ location: head }],
          who: other,
          resist: { trait: toughness },
          do: [{ apply: stunned, turns: 1 }],
        },
      ]
    house: true

  - key: envenomed
    name: { ru: "Отравленное", en: "Envenomed" }
    icon: gi:dripping-blade
    description:
      ru: "Довольно одной царапины."
      en: "One scratch is enough."
    triggers:
      [
        {
          on: hit,
          when: [{ dealt: 1 }],
          who: other,
          resist: { trait: toughness, add: -10 },
          do: [{ apply: poisoned, turns: 3 }],
        },
      ]
    house: true

  - key: silvered
    name: { ru: "Посеребрённое", en: "Silvered" }
    icon: gi:sparkling-sabre
    description:
      ru: "Серебро жжёт мёртвую плоть."
      en: "Silver burns dead flesh."
    modifiers: [{ to: damage, add: 3, when: [{ is: undead, of: other }] }]
    house: true

  - key: spiked
    name: { ru: "Шипастое", en: "Spiked" }
    icon: gi:spiked-armor
    description:
      ru: "Качество доспеха: кто бьёт по нему голой рукой или лапой, ранит себя."
      en: "A quality of armour: whoever strikes it with a bare hand or paw is hurt."
    triggers:
      [
        {
          on: struck,
          when: [{ weapon: [natural, fist], of: other }],
          who: other,
          do: [{ pureDamage: 1, kind: piercing }],
        },
      ]
    house: true
