tracker:
  tools: { ru: Инструменты боя, en: Fight tools }
  palette: { ru: "Действия: {who}", en: "Actions: {who}" }
  awaited: { ru: Ждём, en: Awaited }
  side: { ru: "Сторона в этом бою: {side}", en: "Side in this fight: {side}" }
  ambush: { ru: Начать с внезапной атаки, en: Begin with an ambush }
  surroundings: { ru: Обстановка сцены, en: The scene’s surroundings }
  reposition:
    { ru: "Расстановка: перемещения мастера ничего не тратят", en: "Reposition: the GM’s drags spend nothing" }
