d20:
  action:
    rollInjury:
      name: { ru: Бросок на травму, en: Roll an injury }
      rule: { ru: "Бросок d20 по списку травм, без спасбросков.", en: "A d20 on an injury table, with no saves." }
  param:
    table: { ru: Список травм, en: Table }
  injuryTable:
    lasting: { ru: Длительные травмы, en: Lasting injuries }
    elemental: { ru: Элементальные травмы, en: Elemental injuries }
