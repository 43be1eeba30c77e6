body:
  figure:
    human: { ru: Человек, en: Human }
    fourLegged: { ru: Четвероногое, en: Four-legged }
    winged: { ru: Крылатое, en: Winged }
    serpent: { ru: Змея, en: Serpent }
    shapeless: { ru: Бесформенное, en: Shapeless }
