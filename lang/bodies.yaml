body:
  figure:
    human: { ru: Человек, en: Human }
    fourLegged: { ru: Четвероногое, en: Four-legged }
    winged: { ru: Крылатое, en: Winged }
    serpent: { ru: Змея, en: Serpent }
    shapeless: { ru: Бесформенное, en: Shapeless }
  column: { ru: Тело, en: Body }
  unknown:
    ru: "тела «{value}» нет. Готовые: Человек, Четвероногое, Крылатое, Змея, Бесформенное"
    en: "there is no body “{value}”. The shipped ones are Human, Four-legged, Winged, Serpent and Shapeless"
