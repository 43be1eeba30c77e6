folder: { ru: Сундуки и торговцы, en: Chests and merchants }

entries:
  - key: robbers-chest
    name: { ru: Разбойничий сундук, en: Robbers’ chest }
    icon: gi:locked-chest
    money: 35
    items:
      - sabre
      - kettle-hat
      - lockpicks
      - { from: brandy, quantity: 2 }
      - { from: styptic, quantity: 2 }

  - key: pedlar
    name: { ru: Бродячий торговец, en: Pedlar }
    icon: gi:shop
    merchant: true
    money: 300
    items:
      - sword
      - { from: dagger, quantity: 2 }
      - short-bow
      - round-shield
      - gambeson
      - mail-shirt
      - { from: arrows, quantity: 60 }
      - { from: bolts, quantity: 40 }
      - { from: styptic, quantity: 5 }
      - { from: poppy-milk, quantity: 3 }
      - surgeons-kit
      - { from: rope, quantity: 2 }
      - { from: torch, quantity: 10 }
      - lantern
      - { from: rations, quantity: 20 }
      - { from: waterskin, quantity: 3 }
