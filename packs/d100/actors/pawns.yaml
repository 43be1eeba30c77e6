folder: { ru: Пешки, en: Pawns }
each: { type: d100Npc, class: pawn }

entries:
  - key: bandit
    threat: 0.4
    name: { ru: Разбойник, en: Bandit }
    icon: gi:hooded-figure
    notes:
      ru: Вчерашний крестьянин с топором. Храбр, пока своих больше.
      en: Yesterday’s peasant, with an axe. Brave for as long as his side has the numbers.
    attributes:
      {
        melee: 33,
        ranged: 25,
        strength: 32,
        agility: 30,
        toughness: 30,
        intellect: 22,
        will: 23,
        perception: 27,
        charisma: 22,
      }
    skills: { dodge: known, stealth: known, intimidate: known }
    money: 2
    items:
      - { from: hatchet, hand: right }
      - knife
      - leather-jerkin

  - key: poacher
    threat: 0.4
    name: { ru: Браконьер, en: Poacher }
    icon: gi:bowman
    notes:
      ru: Стреляет из-за укрытия и убегает, едва к нему подойдут.
      en: Shoots from cover and runs as soon as anyone comes near.
    attributes:
      {
        melee: 24,
        ranged: 35,
        strength: 30,
        agility: 34,
        toughness: 28,
        intellect: 24,
        will: 23,
        perception: 35,
        charisma: 21,
      }
    skills: { dodge: known, stealth: trained, observation: known }
    money: 2
    items:
      - { from: short-bow, hand: right }
      - { from: arrows, quantity: 12 }
      - knife
      - leather-jerkin

  - key: watchman
    threat: 0.5
    name: { ru: Стражник, en: Watchman }
    icon: gi:guards
    notes:
      ru: Держится за щитом, колет с двух шагов и зовёт подмогу.
      en: Stays behind the shield, thrusts from two paces and calls for help.
    attributes:
      {
        melee: 35,
        ranged: 28,
        strength: 34,
        agility: 28,
        toughness: 34,
        intellect: 24,
        will: 27,
        perception: 30,
        charisma: 24,
      }
    skills: { block: known, observation: known, intimidate: known }
    money: 4
    items:
      - { from: spear, hand: right }
      - { from: round-shield, hand: left }
      - club
      - gambeson
      - kettle-hat
      - shield-bearer

  - key: cultist
    threat: 0.3
    name: { ru: Сектант, en: Cultist }
    icon: gi:cultist
    notes:
      ru: Не боится ни боли, ни смерти. Старается взять в захват и пустить в ход нож.
      en: Fears neither pain nor death. Tries to grapple and bring the knife into play.
    attributes:
      {
        melee: 31,
        ranged: 20,
        strength: 30,
        agility: 31,
        toughness: 27,
        intellect: 24,
        will: 38,
        perception: 24,
        charisma: 26,
      }
    skills: { dodge: known, deceive: known, stealth: known }
    items:
      - { from: ritual-knife, hand: right }
      - hardened
      - zealot

  - key: wolf
    threat: 0.4
    name: { ru: Волк, en: Wolf }
    icon: gi:wolf-head
    notes:
      ru: Рывком сбивает с ног, а стая рвёт упавшего.
      en: It charges to knock its prey down, and the pack tears at the fallen.
    attributes:
      {
        melee: 38,
        ranged: 0,
        strength: 30,
        agility: 45,
        toughness: 28,
        intellect: 12,
        will: 25,
        perception: 45,
        charisma: 10,
      }
    skills: { dodge: known, stealth: trained, observation: expert, athletics: known }
    body: fourLegged
    tags: [beast]
    items:
      - fangs
      - sure-footed
      - dark-sight
      - hamstring

  - key: walking-corpse
    threat: 0.4
    name: { ru: Ходячий мертвец, en: Walking corpse }
    icon: gi:raise-zombie
    notes:
      ru: Нежить. Медлителен и почти не защищается, но идёт, пока есть на чём.
      en: Undead. It is slow and barely defends itself, but it keeps coming while it has anything to walk on.
    attributes:
      {
        melee: 26,
        ranged: 0,
        strength: 36,
        agility: 20,
        toughness: 22,
        intellect: 5,
        will: 20,
        perception: 15,
        charisma: 1,
      }
    tags: [undead]
    items:
      - dead-hands
      - painless
      - bloodless
      - dark-sight
      - fearless

  - key: skeleton
    threat: 0.5
    name: { ru: Скелет, en: Skeleton }
    icon: gi:skeleton
    notes:
      ru: Нежить. Помнит строевой шаг и больше ничего. Рассыпается от нескольких тяжёлых ударов.
      en: Undead. It remembers its drill and nothing else. A few heavy blows bring it apart.
    attributes:
      {
        melee: 32,
        ranged: 20,
        strength: 28,
        agility: 33,
        toughness: 20,
        intellect: 8,
        will: 20,
        perception: 22,
        charisma: 1,
      }
    skills: { block: known }
    tags: [undead]
    items:
      - { from: short-sword, hand: right, wear: 20 }
      - { from: round-shield, hand: left, wear: 10 }
      - painless
      - bloodless
      - dark-sight
      - bare-bones
      - fearless
