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
  title: { ru: Строение тела, en: Anatomy }
  startFrom: { ru: Взять за основу, en: Start from }
  adjust: { ru: Изменить части, en: Change its parts }
  changed: { ru: "{name} (изменено)", en: "{name} (changed)" }
  tableHint:
    ru: Чтобы убрать часть тела, поставьте 0 в «от» и «до». Защита прибавляется к бонусу Телосложения.
    en: To remove a location, set both ends of its range to 0. Its protection is added to the Toughness bonus.
  byRole: { ru: Обычное для роли, en: As the role has }
