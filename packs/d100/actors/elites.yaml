folder: { ru: Элита, en: Elites }
each: { type: d100Npc, class: elite }

entries:
  - key: veteran
    threat: 1
    name: { ru: Ветеран, en: Veteran }
    icon: gi:viking-head
    notes:
      ru: Отводит щит топором и бьёт в открывшееся место. Сдаётся, когда бой проигран.
      en: Hooks a shield aside with the axe and strikes at the gap. Yields once the fight is lost.
    attributes:
      {
        melee: 42,
        ranged: 30,
        strength: 40,
        agility: 34,
        toughness: 40,
        intellect: 28,
        will: 34,
        perception: 32,
        charisma: 28,
      }
    skills: { block: trained, parry: known, dodge: known, athletics: known, command: known }
    money: 12
    items:
      - { from: battle-axe, hand: right }
      - { from: round-shield, hand: left }
      - dagger
      - mail-shirt
      - kettle-hat
      - riding-boots

  - key: arquebusier
    threat: 0.6
    name: { ru: Аркебузир, en: Arquebusier }
    icon: gi:musket
    notes:
      ru: Берёт на прицел узкое место. После выстрела у вас есть два раунда.
      en: Keeps a narrow place under aim. After the shot you have two rounds.
    attributes:
      {
        melee: 33,
        ranged: 43,
        strength: 33,
        agility: 35,
        toughness: 34,
        intellect: 30,
        will: 32,
        perception: 40,
        charisma: 26,
      }
    skills: { dodge: known, parry: known, observation: trained }
    money: 10
    items:
      - { from: arquebus, hand: right }
      - powder-and-shot
      - short-sword
      - gambeson
      - kettle-hat
      - quick-draw
      - quick-reload

  - key: assassin
    threat: 0.7
    name: { ru: Убийца, en: Assassin }
    icon: gi:hooded-assassin
    notes:
      ru: Подкрадывается к часовому, а в открытом бою колет с двух рук и уходит Акробатикой.
      en: Creeps up on a sentry; in the open, stabs with both hands and tumbles away.
    attributes:
      {
        melee: 45,
        ranged: 38,
        strength: 33,
        agility: 48,
        toughness: 31,
        intellect: 34,
        will: 35,
        perception: 42,
        charisma: 30,
      }
    skills: { dodge: trained, parry: known, stealth: expert, acrobatics: trained, observation: known }
    money: 30
    items:
      - { from: short-sword, hand: right }
      - { from: misericorde, hand: left }
      - { from: throwing-knife, quantity: 3 }
      - leather-jerkin
      - dark-cloak
      - ambidextrous
      - quick-draw
      - cutthroat
      - side-step

  - key: warlock
    threat: 0.4
    name: { ru: Чернокнижник, en: Warlock }
    icon: gi:warlock-hood
    notes:
      ru: Прячется за чужими спинами и отворяет кровь самому опасному врагу.
      en: Hides behind others and opens the veins of the most dangerous enemy.
    attributes:
      {
        melee: 26,
        ranged: 24,
        strength: 26,
        agility: 33,
        toughness: 30,
        intellect: 42,
        will: 52,
        perception: 34,
        charisma: 32,
      }
    skills: { dodge: known, insight: known, deceive: trained }
    energy: { value: 8 }
    money: 18
    tags: [mage]
    items:
      - { from: ritual-knife, hand: right }
      - leather-jerkin
      - ember-dart
      - open-veins
      - vertigo

  - key: ghoul
    threat: 0.8
    name: { ru: Упырь, en: Ghoul }
    icon: gi:shambling-zombie
    notes:
      ru: Нежить. Быстр, голоден и полон чужой крови, которую может и потерять.
      en: Undead. Quick, hungry and full of other people’s blood, which it can be made to lose.
    attributes:
      {
        melee: 42,
        ranged: 0,
        strength: 40,
        agility: 42,
        toughness: 32,
        intellect: 16,
        will: 30,
        perception: 38,
        charisma: 5,
      }
    skills: { dodge: known, stealth: trained, athletics: known }
    tags: [undead]
    items:
      - grave-claws
      - painless
      - dark-sight
      - swift-blows
      - corpse-venom

  - key: bear
    threat: 0.9
    name: { ru: Медведь-шатун, en: Winter bear }
    icon: gi:bear-head
    notes:
      ru: Не лёг в берлогу и очень зол. Бьёт мощным ударом или ломает в захвате.
      en: It never went to its den and is very angry. It strikes with all its weight or crushes in a grapple.
    attributes:
      {
        melee: 48,
        ranged: 0,
        strength: 58,
        agility: 32,
        toughness: 52,
        intellect: 12,
        will: 35,
        perception: 35,
        charisma: 10,
      }
    skills: { athletics: trained, observation: known }
    size: 2
    body: fourLegged
    tags: [beast]
    items:
      - claws
      - fangs
      - { from: thick-hide, value: 2 }
      - hardened
      - roar
