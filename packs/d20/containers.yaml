folder: { ru: Сундуки и торговцы, en: Chests and merchants }

entries:
  - key: robbers-chest
    name: { ru: Разбойничий сундук, en: Robbers’ chest }
    icon: gi:locked-chest
    money: 35
    items:
      - rapier
      - buckler
      - fire-scroll
      - { from: healing-potion, quantity: 2 }
      - { from: bandage, quantity: 3 }

  - key: pedlar
    name: { ru: Бродячий торговец, en: Pedlar }
    icon: gi:shop
    merchant: true
    money: 300
    items:
      - sword
      - { from: dagger, quantity: 2 }
      - bow
      - round-shield
      - leather-armour
      - mail
      - { from: arrows, quantity: 60 }
      - { from: bolts, quantity: 40 }
      - { from: bandage, quantity: 10 }
      - { from: healing-potion, quantity: 3 }
      - { from: antidote, quantity: 2 }
      - repair-kit
      - { from: rope, quantity: 2 }
      - { from: torch, quantity: 10 }
      - lantern
      - { from: rations, quantity: 20 }
