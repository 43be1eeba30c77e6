import:
  column:
    name: { ru: Название, en: Name }
    img: { ru: Изображение, en: Picture }
    flags: { ru: Свойства, en: Properties }
    table:
      name: { ru: Таблица, en: Table }
      key: { ru: Ключ таблицы, en: Table key }
      description: { ru: Описание таблицы, en: Table description }
    d100WoundTable:
      rows:
        range: { ru: Тяжесть, en: Severity }
    d20InjuryTable:
      rows:
        range: { ru: к20, en: d20 }
  place:
    sheet: { ru: "лист «{sheet}»", en: "sheet “{sheet}”" }
    row: { ru: "строка {row}", en: "row {row}" }
    column: { ru: "столбец {letter}", en: "column {letter}" }
    heading: { ru: "столбец {letter} ({heading})", en: "column {letter} ({heading})" }
  limit:
    megabytes:
      ru: "файл больше {most} МБ; разделите его на несколько"
      en: "the file is over {most} MB; split it into several"
    unpackedMegabytes:
      ru: "в распакованном виде книга больше {most} МБ; разделите её или сохраните как CSV"
      en: "the workbook is over {most} MB once unpacked; split it or save it as CSV"
    rows:
      ru: "строк больше {most}; разделите файл на несколько"
      en: "there are more than {most} rows; split the file into several"
    lastRow:
      ru: "есть заполненные ячейки ниже строки {most}; удалите их или разделите файл"
      en: "there are filled cells below row {most}; delete them or split the file"
    sheets:
      ru: "листов или таблиц больше {most}; разделите файл на несколько"
      en: "there are more than {most} sheets or tables; split the file into several"
    columns:
      ru: "столбцов больше {most}; удалите лишние"
      en: "there are more than {most} columns; delete the spare ones"
    cellLength: { ru: "в ячейке больше {most} знаков", en: "the cell has more than {most} characters" }
    problems: { ru: "показаны первые {most} ошибок", en: "only the first {most} problems are shown" }
  file:
    empty: { ru: файл пуст, en: the file is empty }
    noRows: { ru: под заголовками нет ни одной строки, en: there are no rows under the header }
    notText:
      ru: это не таблица; подходят CSV, TSV, XLSX и Markdown
      en: this is not a table; CSV, TSV, XLSX and Markdown can be read
    otherFormat:
      ru: этот формат (XLS, ODS или книга с паролем) не читается; сохраните файл как XLSX без пароля или как CSV
      en: this format (XLS, ODS or a workbook with a password) cannot be read; save it as XLSX with no password, or as CSV
    broken:
      ru: "книга XLSX повреждена; сохраните её заново ({detail})"
      en: "the XLSX workbook is damaged; save it again ({detail})"
    quotes:
      ru: "в строке {row} не закрыта или лишняя кавычка; кавычки внутри ячейки в кавычках удваиваются"
      en: "row {row} has an unclosed or stray quotation mark; inside a quoted cell, quotation marks are doubled"
    garbled:
      ru: русские буквы испорчены — в файле смешаны или перепутаны кодировки; сохраните его заново в UTF-8
      en: the Russian letters are garbled, as the file mixes or confuses encodings; save it again as UTF-8
  header:
    none:
      ru: "не найдена строка заголовков: нужны хотя бы два знакомых столбца, например «Название» и «Урон»"
      en: "no header was found: at least two known columns are needed, such as “Name” and “Damage”"
    sheetSkipped: { ru: "пропущен: нет знакомых заголовков", en: "skipped: it has no known headings" }
    ambiguous:
      ru: "по заголовкам не понять, что в таблице; укажите тип: {kinds}"
      en: "the header fits more than one kind; choose among: {kinds}"
    unknown: { ru: незнакомый столбец пропущен, en: this column is not known and is skipped }
    guessed: { ru: "прочитан как «{label}»", en: "read as “{label}”" }
    repeated: { ru: "означает то же, что столбец «{other}»", en: "means the same as the column “{other}”" }
    missing: { ru: "нет столбца «{label}»", en: "there is no column “{label}”" }
  row:
    noName: { ru: нет названия, en: the name is missing }
    skipped:
      ru: "«{value}» похоже на подзаголовок или итог; строка пропущена (если это предмет, заполните ещё одну ячейку)"
      en: "“{value}” looks like a subheading or a total; the row is skipped (if it is an item, fill in one more cell)"
    surplus:
      ru: "у ячейки «{value}» нет заголовка; возможно, текст с разделителем не взят в кавычки"
      en: "the cell “{value}” has no heading; perhaps text with a separator in it lacks quotation marks"
    repeatedKey:
      ru: "ключ «{key}» уже есть в строке {row}; нужен другой ключ или другое название"
      en: "the key “{key}” is already in row {row}; give another key or another name"
    repeatedKeyOnSheet:
      ru: "ключ «{key}» уже есть на листе «{sheet}» в строке {row}"
      en: "the key “{key}” is already on sheet “{sheet}”, in row {row}"
    repeatedKeyInFile:
      ru: "ключ «{key}» уже есть в файле {file} в строке {row}"
      en: "the key “{key}” is already in {file}, in row {row}"
  cell:
    boolean: { ru: "нужно «да» или «нет», а не «{value}»", en: "“yes” or “no” is needed, not “{value}”" }
    unknown: { ru: "в правилах нет такого названия: «{value}»", en: "the rules have nothing named “{value}”" }
    huge: { ru: "число «{value}» слишком велико", en: "the number “{value}” is too large" }
    comma:
      ru: "«{value}» можно понять двояко; напишите {whole} или {fraction}"
      en: "“{value}” can be read in two ways; write {whole} or {fraction}"
    date:
      ru: "редактор таблиц превратил число в дату «{value}» (возможно, было {guess}); задайте столбцу текстовый формат и введите число заново"
      en: "the spreadsheet has turned a number into the date “{value}” (perhaps it was {guess}); format the column as text and type it again"
    error:
      ru: "вместо значения — ошибка формулы {value}; исправьте или пересчитайте её в редакторе таблиц"
      en: "the cell holds the formula error {value}; mend or recalculate it in the spreadsheet"
    picture:
      ru: "«{value}» — не путь к изображению (PNG, JPG, WEBP, SVG)"
      en: "“{value}” is not the path of a picture (PNG, JPG, WEBP, SVG)"
    range: { ru: "«{value}» — не диапазон вида 4, 5-7 или 16+", en: "“{value}” is not a range such as 4, 5-7 or 16+" }
  table:
    noRange: { ru: нет диапазона, en: the range is missing }
    noSlot: { ru: "в первой строке таблицы нужно указать «{label}»", en: "a table’s first row must give “{label}”" }
    backwards: { ru: "диапазон {range} записан задом наперёд", en: "the range {range} runs backwards" }
    date:
      ru: "редактор таблиц превратил диапазон в дату «{value}»; прочитано как {range}"
      en: "the spreadsheet has turned a range into the date “{value}”; read as {range}"
    gap: { ru: "ни одна строка не покрывает {range}", en: "no row covers {range}" }
    overlap:
      ru: "строки {first} («{firstName}») и {second} («{secondName}») пересекаются на {range}"
      en: "rows {first} (“{firstName}”) and {second} (“{secondName}”) overlap at {range}"
    closed:
      ru: "ничего не задано для тяжести выше {to}; запишите последний диапазон как {from}+"
      en: "nothing covers a severity above {to}; write the last range as {from}+"
    rival:
      ru: "для того же случая ({slot}) уже есть таблица «{name}»; правила возьмут только одну, поэтому держите их в разных библиотеках"
      en: "the table “{name}” already serves the same purpose ({slot}); the rules use only one, so keep them in separate compendiums"
