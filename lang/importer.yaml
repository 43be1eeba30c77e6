importer:
  title: { ru: "Свои предметы, существа и таблицы", en: "Your own items, creatures and tables" }
  open: { ru: Импорт из таблицы, en: Spreadsheet import }
  hint:
    ru: Оружие, броня, расходники, существа и таблицы травм из CSV, XLSX или Markdown; экспорт; выбор таблиц травм для мира.
    en: Weapons, armour, consumables, creatures and injury tables from CSV, XLSX or Markdown; export; the world’s choice of tables.
  page:
    import: { ru: Импорт, en: Import }
    export: { ru: Экспорт и шаблоны, en: Export and templates }
    tables: { ru: Таблицы травм, en: Wound and injury tables }
  pick: { ru: Выбрать файл…, en: Choose a file… }
  paste: { ru: …или вставьте ячейки вместе с заголовками, en: "…or paste cells, with their header" }
  kind: { ru: Что в таблице, en: What it holds }
  anyKind: { ru: Определить по заголовкам, en: Tell from the header }
  start:
    ru: "Подойдёт XLSX, CSV, TSV или таблица Markdown с русскими или английскими заголовками. Сначала вы увидите, что получится; до нажатия «Импортировать» ничего не изменится."
    en: "XLSX, CSV, TSV or a Markdown table, with Russian or English headings. You see a preview first; nothing changes until you press Import."
  getTemplate: { ru: Получить шаблон, en: Get a template }
  problems:
    ru: "{n} {n|ошибка|ошибки|ошибок}. Поясните незнакомые слова ниже или исправьте файл и загрузите его снова."
    en: "{n} {n|problem|problems}. Explain any unknown words below, or mend the file and load it again."
  row: { ru: Строка, en: Row }
  more: { ru: "И ещё {n} {n|строка|строки|строк}.", en: "And {n} more {n|row|rows}." }
  status:
    new: { ru: новое, en: new }
    changed: { ru: изменится, en: changes }
    same: { ru: без изменений, en: same }
  counts:
    ru: "Новых: {new}, изменённых: {changed}, без изменений: {same}."
    en: "New: {new}, changed: {changed}, same: {same}."
  questions:
    title: { ru: Что это значит?, en: What do these mean? }
    heading: { ru: "Столбец «{heading}»", en: "The column “{heading}”" }
    word: { ru: "«{word}» в столбце «{heading}»", en: "“{word}” under “{heading}”" }
    open: { ru: Не выбрано, en: Not chosen }
    skip: { ru: Пропустить столбец, en: Skip the column }
    nothing: { ru: Пропустить слово, en: Skip the word }
    type: { ru: "Замена или прочерк", en: "A replacement, or a dash" }
  elsewhere:
    ru: "В библиотеке «{pack}» уже есть такие записи ({n}); они обновятся там."
    en: "“{pack}” holds {n} of them already, and they are updated there."
  target:
    Item: { ru: В библиотеку, en: Into the compendium }
    Actor: { ru: Существа — в библиотеку, en: Creatures into }
  newPack: { ru: Новая библиотека, en: A new compendium }
  label: { ru: Её название, en: Its name }
  packLabel:
    Item: { ru: Свои предметы, en: Own items }
    Actor: { ru: Свои существа, en: Own creatures }
  import: { ru: Импортировать, en: Import }
  working: { ru: Идёт обработка…, en: Working… }
  progress: { ru: "Готово {done} из {of}", en: "{done} of {of} done" }
  done: { ru: "Записано в {packs}.", en: "Written to {packs}." }
  undo: { ru: Отменить импорт, en: Undo the import }
  undone: { ru: Импорт отменён., en: The import is undone. }
  undoneInPart:
    ru: "Импорт отменён, кроме записей, которые с тех пор изменили: {names}."
    en: "The import is undone, except for entries that were edited since: {names}."
  show: { ru: Открыть библиотеку, en: Open the compendium }
  copies:
    title: { ru: У персонажей есть другие версии этих предметов, en: Actors carry other versions of these items }
    hint:
      ru: Изменятся только значения из импортированных столбцов. Собственные изменения копии, её износ, заряды и количество сохранятся.
      en: Only values from the imported columns change. A copy keeps its own changes, its wear, charges and quantity.
    kept: { ru: "Останется своё: {columns}", en: "Keeps its own: {columns}" }
    more: { ru: "и ещё {n}", en: "and {n} more" }
    all: { ru: Все, en: All }
    overwrite: { ru: Заменить и собственные изменения, en: Replace their own changes too }
    refresh: { ru: "Обновить копии ({n})", en: "Refresh the copies ({n})" }
    done: { ru: "Обновлено копий: {n}.", en: "Copies refreshed: {n}." }
    undo: { ru: Вернуть копии как были, en: Undo the refresh }
  exportHint:
    ru: Экспорт пишет ту же таблицу, которую читает импорт. Возьмите пустой шаблон или выгрузите готовые предметы как образец.
    en: Export writes the same spreadsheet that import reads. Take an empty template, or export existing items as a model.
  source:
    label: { ru: Откуда, en: From }
    template: { ru: Пустой шаблон, en: An empty template }
    world: { ru: Предметы и существа мира, en: The world’s items and creatures }
  format:
    label: { ru: Формат, en: Format }
    xlsx: { ru: "XLSX (Excel, LibreOffice, Google Таблицы)", en: "XLSX (Excel, LibreOffice, Google Sheets)" }
    csv: { ru: CSV, en: CSV }
    tsv: { ru: TSV, en: TSV }
    md: { ru: Markdown, en: Markdown }
  download: { ru: Скачать, en: Download }
  items: { ru: "{n} {n|запись|записи|записей}", en: "{n} {n|entry|entries}" }
  nothingToExport: { ru: Здесь нечего экспортировать., en: There is nothing to export here. }
  tables:
    hint:
      ru: Правила ищут нужную таблицу сначала среди предметов мира, затем в отмеченных библиотеках сверху вниз и лишь потом среди стандартных.
      en: The rules look for a table among the world’s items, then in the ticked compendiums from the top down, and only then among the shipped ones.
    use: { ru: Играть по этим таблицам, en: Play with these tables }
    gaps:
      ru: "В этих таблицах травм есть пропуски, поэтому они не действуют: {names}."
      en: "These wound and injury tables have gaps, so they are not in play: {names}."
    raise: { ru: Поставить первой, en: Put first }
    none:
      ru: Своих таблиц пока нет. Импортируйте их или включите модуль с ними.
      en: You have no tables of your own yet. Import some, or enable a module that has them.
  packGone:
    ru: Библиотека удалена или заблокирована; выберите другую.
    en: The compendium has been deleted or locked; choose another.
  refused:
    ru: "Foundry не принял записей: {n}. Повторный импорт допишет недостающие без дубликатов."
    en: "Foundry refused {n} {n|entry|entries}. Importing again adds what is missing, with no duplicates."
  noStrings:
    { ru: "Не загрузился файл перевода системы ({status}).", en: "The system’s language file did not load ({status})." }
  failed: { ru: "Не получилось: {detail}", en: "It did not work: {detail}" }
cli:
  import:
    about:
      {
        ru: "проверить таблицу предметов, существ или травм и показать, что в ней",
        en: "check a spreadsheet of items, creatures or injuries and print what it holds",
      }
    file: { ru: "файл CSV, TSV, XLSX или Markdown", en: "a CSV, TSV, XLSX or Markdown file" }
    kind: { ru: "что в таблице, если это не ясно по заголовкам", en: "what it holds, if the header does not tell" }
    ruleset: { ru: "правила, если они не ясны по заголовкам", en: "the ruleset, if the header does not tell" }
    otherRuleset: { ru: "типа {kind} нет в правилах {ruleset}", en: "{kind} is not a kind of the {ruleset} ruleset" }
    problem: { ru: "{file}: {remark}", en: "{file}: {remark}" }
    note: { ru: "{file}: замечание: {remark}", en: "{file}: note: {remark}" }
    failed: { ru: "в файле {n} {n|ошибка|ошибки|ошибок}", en: "the file has {n} {n|problem|problems}" }
  pack:
    about: { ru: собрать модуль Foundry из папки с таблицами, en: turn a folder of spreadsheets into a Foundry module }
    dir: { ru: папка с таблицами и картинками, en: the folder of spreadsheets and pictures }
    id: { ru: "идентификатор модуля, если не имя папки", en: "the module’s id, if not the folder’s name" }
    title: { ru: "название модуля, если не имя папки", en: "the module’s title, if not the folder’s name" }
    out: { ru: куда положить папку модуля, en: where to put the module’s folder }
    zip: { ru: записать рядом ещё и архив ZIP, en: also write a ZIP archive beside it }
    items: { ru: "{title}: предметы ({ruleset})", en: "{title}: items ({ruleset})" }
    tables: { ru: "{title}: таблицы ({ruleset})", en: "{title}: tables ({ruleset})" }
    creatures: { ru: "{title}: существа ({ruleset})", en: "{title}: creatures ({ruleset})" }
    badId:
      ru: "«{id}» не годится в идентификаторы: нужны строчные латинские буквы, цифры и дефисы; задайте --id"
      en: "“{id}” cannot be an id: it takes small Latin letters, digits and hyphens; give --id"
    manifest: { ru: "{file}: нужен объект JSON", en: "{file}: a JSON object is needed" }
    nothing:
      {
        ru: "в {folder} нет таблиц CSV, TSV, XLSX или Markdown",
        en: "{folder} has no CSV, TSV, XLSX or Markdown tables",
      }
    occupied:
      ru: "папка {folder} занята чем-то другим; задайте другой --out или --id"
      en: "{folder} holds something else; give another --out or --id"
    failed:
      { ru: "{n} {n|ошибка|ошибки|ошибок}; модуль не записан", en: "{n} {n|problem|problems}; no module was written" }
    done:
      ru: "Модуль «{title}» ({n} {n|запись|записи|записей}) записан в {folder}"
      en: "The module “{title}” ({n} {n|entry|entries}) is in {folder}"
    zipped: { ru: "Архив: {file}", en: "Archive: {file}" }
