folder: { ru: Готовые персонажи, en: Ready characters }
each: { type: d20Character }

entries:
  - key: guardian
    tags: [human]
    name: { ru: Щитоносица Ярослава, en: Yaroslava the shield-bearer }
    icon: gi:swordwoman
    notes:
      ru: Ушла из городской стражи, когда ей приказали смотреть в другую сторону. Парирует, прикрывает союзников и оглушает ударом гарды.
      en: She left the city watch when she was ordered to look the other way. She parries, guards her allies and stuns with the crossguard.
    attributes: { str: 6, ref: 3, end: 6, per: 3, mag: 0, wil: 4, det: 5, int: 2 }
    aspect: light
    money: 20
    items:
      - { from: sword, held: right }
      - { from: round-shield, held: left }
      - { from: mail, worn: true }
      - dagger
      - { from: bandage, quantity: 2 }
      - healing-potion

  - key: breaker
    tags: [human]
    name: { ru: Молотобоец Горазд, en: Gorazd the hammerer }
    icon: gi:dwarf-face
    notes:
      ru: Кузнец, который знает слабое место любого доспеха. Медлителен, зато валит с ног одним ударом.
      en: A smith who knows the weak place in any armour. He is slow, and fells an enemy with one blow.
    attributes: { str: 7, ref: 2, end: 6, per: 2, mag: 0, wil: 3, det: 6, int: 3 }
    nature: { crafter: true }
    money: 12
    items:
      - { from: maul, held: both }
      - { from: plate, worn: true }
      - cudgel
      - { from: herbal-bandage, quantity: 2 }
      - alchemical-potion

  - key: ranger
    tags: [human]
    name: { ru: Следопыт Лисица, en: Vixen the tracker }
    icon: gi:archer
    notes:
      ru: Настоящего имени не говорит. Стреляет издалека, вблизи уклоняется и умеет зашить рану.
      en: She does not give her real name. She shoots from afar, dodges up close and can stitch a wound.
    attributes: { str: 3, ref: 7, end: 3, per: 7, mag: 0, wil: 3, det: 3, int: 3 }
    nature: { medic: true }
    money: 15
    items:
      - { from: bow, held: both }
      - arrows
      - dagger
      - { from: leather-armour, worn: true }
      - medical-kit
      - { from: poison, quantity: 2 }
      - rope

  - key: mage
    tags: [human]
    name: { ru: Маг Велимир, en: Velimir the mage }
    icon: gi:wizard-face
    notes:
      ru: Отчислен из академии за опыт, который удался. Жжёт, лечит и отбивает чужие чары.
      en: Sent down from the academy for an experiment that worked. He burns, heals and turns aside the spells of others.
    attributes: { str: 1, ref: 4, end: 3, per: 3, mag: 7, wil: 6, det: 2, int: 6 }
    aspect: light
    nature: { mage: true }
    money: 30
    items:
      - { from: staff, held: both }
      - dagger
      - { from: warded-robe, worn: true }
      - firebolt
      - searing-light
      - force-push
      - mend-flesh
      - mana-potion
      - healing-potion
      - lantern
