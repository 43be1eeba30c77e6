modules:
  coins: { ru: "{n} мон.", en: "{n} coins" }
