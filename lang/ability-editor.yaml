abilityEditor:
  title: { ru: "Способность: {name}", en: "Ability: {name}" }
  sentence: { ru: "Правило словами", en: "The rule in words" }
  sentenceHint:
    ru: "Соберите правило ниже или впишите его сюда. Эта же строка годится для ячейки таблицы."
    en: "Build the rule below, or type it here. The same line works in a spreadsheet cell."
  start: { ru: "Выберите, что делает способность…", en: "Choose what the ability does…" }
  list:
    modifiers: { ru: "Меняет величину", en: "Changes a figure" }
    triggers: { ru: "Срабатывает в нужный миг", en: "Fires at a moment" }
    grants: { ru: "Даёт свойство или запрет", en: "Grants or forbids" }
  section:
    effect: { ru: "Что меняется", en: "What changes" }
    when: { ru: "Условия", en: "Conditions" }
    how: { ru: "На кого и какой ценой", en: "On whom, and at what cost" }
    do: { ru: "Что происходит", en: "What happens" }
    else: { ru: "Если цель устояла", en: "If the target resists" }
  add:
    when: { ru: "+ условие", en: "+ condition" }
    how: { ru: "+ сопротивление, цена, предел", en: "+ resisting, cost, limit" }
    do: { ru: "+ следствие", en: "+ effect" }
    else: { ru: "+ следствие", en: "+ effect" }
  refine: { ru: "+ уточнить", en: "+ refine" }
  amount: { ru: "прибавить (число, кости или величину): {value}", en: "add (a number, dice or a quantity): {value}" }
  who: { ru: "действует", en: "works" }
  metres: { ru: "Радиус в метрах", en: "Radius in metres" }
  notYet: { ru: "Правило пока не готово: {reason}.", en: "The rule is not ready: {reason}." }
  save: { ru: "Сохранить", en: "Save" }
  discard:
    {
      ru: "Способность не сохранена. Закрыть и потерять правки?",
      en: "The ability is not saved. Close and lose the changes?",
    }
abilityList:
  title: { ru: "Способности", en: "Abilities" }
  innate: { ru: "Врождённые способности", en: "Innate abilities" }
  add: { ru: "Добавить способность", en: "Add an ability" }
  edit: { ru: "Изменить: {name}", en: "Edit: {name}" }
  off: { ru: "Не действует: {reason}.", en: "Switched off: {reason}." }
  hidden: { ru: "Скрытые способности", en: "Hidden abilities" }
  tags: { ru: "Метки", en: "Tags" }
  tagsHint:
    ru: "Слова через запятую. На них могут ссылаться условия других способностей: «если оружие: меч»."
    en: "Words separated by commas. Other abilities' conditions can name them: “if weapon: sword”."
  secret: { ru: "Скрывать от посторонних", en: "Hide from strangers" }
  secretHint:
    ru: "Кто не видит чисел владельца, прочтёт на карточке лишь «скрытая способность»."
    en: "Whoever may not see the bearer's numbers reads only “a hidden ability” on a card."
  qualityHint:
    { ru: "Чтобы добавить качество, перетащите его на этот лист.", en: "To add a quality, drop it on this sheet." }
table:
  action:
    setCondition:
      name: { ru: "Своё состояние", en: "Own condition" }
      rule:
        {
          ru: "Накладывает или снимает состояние, описанное мастером.",
          en: "Applies or removes a condition that the GM has defined.",
        }
  param:
    condition: { ru: "Состояние", en: "Condition" }
    active: { ru: "Действует", en: "Active" }
    turns: { ru: "Ходов (0 — пока не снимут)", en: "Turns (0 is until removed)" }
