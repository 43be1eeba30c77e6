d100:
  action:
    injure:
      name: { ru: Нанести травму, en: Give an injury }
      rule:
        {
          ru: "Строка таблицы травм, выбранная или выброшенная. Урона и боли нет.",
          en: "A row of a wound table, picked or rolled. There is no damage or pain.",
        }
  param:
    row: { ru: Строка таблицы, en: Row of the table }
  woundTable:
    roll: { ru: Бросить 2d10, en: Roll 2d10 }
    severity: { ru: Тяжесть раны, en: Severity }
    rolled: { ru: "{who}: бросок на тяжесть раны.", en: "{who}: the roll for severity." }
