post:
  title: { ru: Скопировать текстом, en: Copy as text }
  scope:
    label: { ru: Что, en: What }
    exchange: { ru: Действие, en: This exchange }
    round: { ru: Раунд, en: Its round }
    fight: { ru: Весь бой, en: The whole fight }
  markup:
    label: { ru: Разметка, en: Markup }
    bbcode: { ru: BBCode, en: BBCode }
    markdown: { ru: Markdown, en: Markdown }
    plain: { ru: Простой текст, en: Plain text }
  secrets: { ru: "Добавить то, что видно мне, но не всем", en: Include what I can see and others cannot }
  split: { ru: Разбить на части по 2000 знаков, en: "Split into parts of 2,000 characters" }
  whichPart: { ru: Какую часть скопировать, en: The part to copy }
  part: { ru: "Часть {n} из {all}", en: "Part {n} of {all}" }
  preview: { ru: Текст, en: The text }
  nothing: { ru: "Здесь нет ничего, что видно всем.", en: There is nothing here that everyone may see. }
  copy: { ru: Скопировать, en: Copy }
  copied: { ru: Текст скопирован., en: The text is copied. }
  replay: { ru: Сохранить бой в файл, en: Save the fight as a file }
  replayHint:
    ru: Для команды doomed-world replay и для сообщения об ошибке. В файле есть все тайны боя.
    en: For doomed-world replay and for a bug report. The file holds all the fight’s secrets.
  gauge: { ru: "{value} из {max}", en: "{value} of {max}" }
  conditions: { ru: Состояния, en: Conditions }
  valued: { ru: "{name} {value}", en: "{name} {value}" }
  noted: { ru: "{name} ({note})", en: "{name} ({note})" }
