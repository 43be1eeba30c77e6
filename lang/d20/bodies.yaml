TYPES:
  Item:
    d20Body: { ru: Тело (d20), en: Body (d20) }
d20:
  field:
    body:
      label: { ru: Строение тела, en: Body }
      key: { ru: Ключ, en: Key }
      name: { ru: Название, en: Name }
      figure: { ru: Рисунок, en: Figure }
      arms: { ru: Руки, en: Arms }
      legs: { ru: Ноги, en: Legs }
      eyes: { ru: Глаза, en: Eyes }
