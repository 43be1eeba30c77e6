import:
  column:
    name: { ru: Название, en: Name }
    img: { ru: Изображение, en: Picture }
    flags: { ru: Свойства, en: Properties }
    abilities: { ru: Способности, en: Abilities }
    abilityTags: { ru: Метки для способностей, en: Tags for abilities }
    ownQualities: { ru: Свои качества, en: Own qualities }
    secret: { ru: Скрывать от игроков, en: Hidden from players }
    bookDamage: { ru: Урон, en: Damage }
    bookCost: { ru: Трата, en: Cost }
    gear: { ru: Снаряжение, en: Gear }
    talents: { ru: Таланты и черты, en: Talents and traits }
    tokenSize: { ru: Размер токена, en: Token size }
    resistant: { ru: Сопротивления, en: Resistances }
    immune: { ru: Иммунитеты, en: Immunities }
    vulnerable: { ru: Уязвимости, en: Vulnerabilities }
    d20Npc:
      talents: { ru: Таланты и приёмы, en: Talents and techniques }
    d100Npc:
      pain:
        bonus: { ru: Прибавка к пулу боли, en: Pain pool bonus }
      fatigue:
        bonus: { ru: Прибавка к пределу усталости, en: Fatigue limit bonus }
      energy:
        bonus: { ru: Прибавка к энергии, en: Energy bonus }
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
  quoted: { ru: "«{value}»", en: "“{value}”" }
  likewise: { ru: "{reason} (также {others})", en: "{reason} (also {others})" }
  place:
    rows: { ru: "строки {rows}", en: "rows {rows}" }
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
    sections:
      ru: "строк с заголовками больше {most}; разделите файл на несколько"
      en: "there are more than {most} headers; split the file into several"
    columns:
      ru: "столбцов больше {most}; удалите лишние"
      en: "there are more than {most} columns; delete the spare ones"
    cellLength: { ru: "в ячейке больше {most} знаков", en: "the cell has more than {most} characters" }
    problems:
      ru: "ошибок слишком много; чтение остановлено после первых {most}"
      en: "there are too many faults; reading stopped after the first {most}"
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
    encoding:
      ru: "файл не в UTF-8 и прочитан как {encoding}; если буквы искажены, сохраните его в UTF-8"
      en: "the file is not UTF-8 and was read as {encoding}; if its letters look wrong, save it as UTF-8"
    hiddenSheet:
      ru: скрытый лист пропущен; чтобы импортировать его, сделайте его видимым
      en: this hidden sheet is skipped; unhide it to import it
    hiddenRow:
      ru: скрытые строки пропущены (их скрывает и фильтр); чтобы импортировать их, сделайте их видимыми
      en: hidden rows are skipped (a filter hides rows too); unhide them to import them
    hiddenColumn: { ru: "столбец скрыт, но прочитан", en: "this column is hidden, but it is read" }
  default:
    value: { ru: "«{label}» — {usual}", en: "“{label}” is {usual}" }
    fromSettings: { ru: как в настройках, en: as in the settings }
    emptyCell:
      ru: "значение не указано, поэтому взято обычное: {usual}"
      en: "no value is given, so the usual one is taken: {usual}"
    noColumn:
      ru: "нет столбцов для важных значений, поэтому взяты обычные: {label}"
      en: "there is no column for some values that matter, so the usual ones are taken: {label}"
    melee:
      ru: "дальность указана, а вид оружия — нет, поэтому это оружие ближнего боя; заполните столбец «{label}»: {values}"
      en: "there is a range but no kind, so this is a melee weapon; fill in a column “{label}”: {values}"
    noStrength:
      ru: правила не прибавляют бонус Силы к урону арбалетов и порохового оружия, поэтому он отброшен
      en: the rules add no Strength bonus to a crossbow or a firearm, so it is dropped
    coversBody:
      ru: не указано, что закрывает броня, поэтому она закрывает только тело; заполните столбец «Закрывает» (голова, руки, тело, ноги)
      en: the file does not say what the armour covers, so it covers only the body; fill in a column “Covers” (head, arms, body, legs)
    coversNothing:
      ru: не отмечена ни одна часть тела, поэтому броня ничего не закрывает
      en: no location is ticked, so the armour covers nothing
  creature:
    unknownItem:
      ru: "предмет «{value}» не найден и пропущен; импортируйте его раньше или в том же файле либо напишите название из библиотеки"
      en: "no item is called “{value}”, so it is left out; import it first or in the same file, or write a name from a compendium"
    unknownSkill:
      ru: "навыка «{value}» нет в правилах, и он пропущен; для навыков Знания есть отдельный столбец"
      en: "the rules have no skill “{value}”, so it is left out; Knowledge skills have a column of their own"
    rank:
      ru: "в записи «{value}» уровень навыка должен быть +0, +10, +20 или +30"
      en: "in “{value}”, the rank must be +0, +10, +20 or +30"
  header:
    general:
      ru: "такие столбцы есть у разных типов, а подходящих записей для обновления нет; выберите библиотеку с этими записями или укажите тип (в окне — «Что в таблице», в команде — --kind): {kinds}"
      en: "these columns fit any kind, and there are no such entries to update; choose the compendium that holds them, or the kind (“What it holds” in the window, --kind in the command): {kinds}"
    assumed:
      ru: "такие столбцы есть у разных типов, выбран тип «{kind}»; если нужен другой, укажите его (в окне — «Что в таблице», в команде — --kind): {kinds}"
      en: "these columns fit several kinds, and were read as {kind}; for another, choose it (“What it holds” in the window, --kind in the command): {kinds}"
    converted: { ru: "значения пересчитаны для столбца «{label}»", en: "the figures are converted to “{label}”" }
    unit:
      ru: "единицу «{unit}» нельзя пересчитать; пересчитайте значения сами и назовите столбец «{label}»"
      en: "the unit “{unit}” cannot be converted; convert the figures and call the column “{label}”"
    none:
      ru: "не найдена строка заголовков: нужны хотя бы два знакомых столбца, например «Название» и «Урон»"
      en: "no header was found: at least two known columns are needed, such as “Name” and “Damage”"
    sheetSkipped: { ru: "пропущен: нет знакомых заголовков", en: "skipped: it has no known headings" }
    ambiguous:
      ru: "по заголовкам не понять, что в таблице; укажите тип (в окне — «Что в таблице», в команде — --kind): {kinds}"
      en: "the header fits more than one kind; choose one (“What it holds” in the window, --kind in the command): {kinds}"
    unknown: { ru: незнакомый столбец пропущен, en: this column is not known and is skipped }
    guessed: { ru: "прочитан как «{label}»", en: "read as “{label}”" }
    repeated: { ru: "означает то же, что столбец «{other}»", en: "means the same as the column “{other}”" }
    missing: { ru: "нет столбца «{label}»", en: "there is no column “{label}”" }
  row:
    noName: { ru: нет названия, en: the name is missing }
    skipped:
      ru: "«{value}» похоже на подзаголовок или итог; строка пропущена (если это предмет, заполните ещё одну ячейку)"
      en: "“{value}” looks like a subheading or a total; the row is skipped (if it is an item, fill in one more cell)"
    aboveHeader:
      ru: "«{value}» стоит выше строки заголовков; строка пропущена"
      en: "“{value}” stands above the header; the row is skipped"
    repeated:
      ru: "«{value}» уже есть выше и импортируется один раз"
      en: "“{value}” is listed above already, and is imported once"
    ownTechnique:
      ru: "в книге нет приёма «{value}», поэтому он импортируется как свой; его правила задаются в столбце «Способности»"
      en: "the book has no technique “{value}”, so it is imported as your own; its rules go in the column “Abilities”"
    unknownTechnique:
      ru: "в книге нет приёма «{value}»; укажите в столбце «Приём», какой приём это даёт"
      en: "the book has no technique “{value}”; say in a column “Technique” which one it gives"
    surplus:
      ru: "у ячейки «{value}» нет заголовка; возможно, текст с разделителем не взят в кавычки"
      en: "the cell “{value}” has no heading; perhaps text with a separator in it lacks quotation marks"
    repeatedKey:
      ru: "ключ «{value}» уже есть в строке {row}; нужен другой ключ или другое название"
      en: "the key “{value}” is already in row {row}; give another key or another name"
    repeatedKeyOnSheet:
      ru: "ключ «{value}» уже есть на листе «{sheet}» в строке {row}"
      en: "the key “{value}” is already on sheet “{sheet}”, in row {row}"
    repeatedKeyInFile:
      ru: "ключ «{key}» уже есть в файле {file} в строке {row}"
      en: "the key “{key}” is already in {file}, in row {row}"
  cell:
    ability: { ru: "способность «{value}»: {label}", en: "the ability “{value}”: {label}" }
    twoNumbers:
      { ru: "в «{value}» несколько чисел; оставьте одно", en: "“{value}” holds more than one number; keep one" }
    lines:
      ru: "в ячейке несколько строк с числами («{value}»); каждой записи нужна своя строка таблицы"
      en: "the cell has several lines of figures (“{value}”); give each entry a row of its own"
    joined:
      ru: "строки ячейки соединены в «{value}»; если это разные записи, дайте каждой свою строку таблицы"
      en: "the cell’s lines are joined as “{value}”; if they are different entries, give each a row of its own"
    unit:
      ru: "«{value}» нельзя пересчитать для столбца «{label}»; напишите число в этих единицах"
      en: "“{value}” cannot be converted to “{label}”; write a number in that unit"
    coins:
      ru: "в столбце разные монеты: «{other}» и «{value}»; в игре одна валюта, поэтому пересчитайте всё в одну монету"
      en: "the column mixes coins, “{other}” and “{value}”; the game has one currency, so convert them all to one coin"
    notGiven:
      ru: "«{value}» прочитано как пустая ячейка, поэтому взято обычное значение"
      en: "“{value}” is read as an empty cell, so the usual value is taken"
    unknownFlag:
      ru: "незнакомое свойство «{value}» пропущено; известны такие: {values}"
      en: "the property “{value}” is not known and is skipped; the known ones are: {values}"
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
