chat:
  targets: { ru: "{who} → {targets}", en: "{who} → {targets}" }
  secret: { ru: Скрытый бросок, en: A hidden roll }
  queued: { ru: "В очереди: сначала закончится предыдущее действие.", en: Queued behind an earlier action. }
  undone: { ru: Отменено, en: Undone }
  cancelled: { ru: "Прервано, ничего не изменилось", en: "Cancelled; nothing changed" }
  refused: { ru: "Не выполнено: {reason}", en: "Not done: {reason}" }
  corrected: { ru: Исправлено мастером, en: Corrected by the GM }
  waitingFor: { ru: "Отвечает {who}", en: "Waiting for {who}" }
  waitingForDie: { ru: "Бросает {who}", en: "Waiting for {who} to roll" }
  waitingForGm: { ru: Ждём решения мастера, en: Waiting for the GM to decide }
  rule: { ru: Открыть правило, en: Open the rule }
  die: { ru: "d{faces}: {value}", en: "d{faces}: {value}" }
  undo: { ru: Отменить, en: Undo }
  cancel: { ru: Прервать, en: Cancel }
  correct: { ru: Исправить, en: Correct }
  overtaken:
    title: { ru: Кое-что с тех пор изменилось, en: Some things have changed since }
    intro:
      {
        ru: "Эти значения уже другие и останутся как есть:",
        en: "These values have moved on and will stay as they are:",
      }
    row:
      {
        ru: "{what}: было {before}, стало {after}, сейчас {now}",
        en: "{what}: was {before}, became {after}, is now {now}",
      }
    of: { ru: "{who} — {what}", en: "{who} — {what}" }
    place: { ru: положение на карте, en: place on the map }
    seat: { ru: место в очереди, en: place in the order of turns }
    fight: { ru: Очередь ходов, en: The order of turns }
    time: { ru: Время в мире, en: World time }
    item: { ru: предмет, en: an item }
    restore: { ru: Вернуть остальное, en: Restore the rest }
    keep: { ru: Ничего не менять, en: Leave everything }
  correction:
    title: { ru: "Исправить: {action}", en: "Correct: {action}" }
    hint:
      ru: Следующие шаги будут пересчитаны, а остальные кости останутся прежними.
      en: Later steps are worked out again, and the other dice are kept.
    submit: { ru: Пересчитать, en: Work it out again }
