cli:
  about:
    ru: "«Обречённый мир»: система для Foundry VTT с правилами d100 и d20."
    en: "Doomed World: a Foundry VTT system with a d100 and a d20 ruleset."
  json: { ru: вывести результат в JSON, en: print the result as JSON }
  scenario: { ru: файл сценария в YAML или JSON, en: a scenario file in YAML or JSON }
  help:
    usage: { ru: "Запуск:", en: "Usage:" }
    arguments: { ru: "Аргументы:", en: "Arguments:" }
    options: { ru: "Параметры:", en: "Options:" }
    globalOptions: { ru: "Общие параметры:", en: "Global options:" }
    commands: { ru: "Команды:", en: "Commands:" }
    default: { ru: "по умолчанию {value}", en: "default: {value}" }
    version: { ru: показать версию, en: show the version }
    help: { ru: показать справку, en: show the help }
    command: { ru: показать справку по команде, en: show a command’s help }
    lang: { ru: "язык сообщений; без него берётся язык системы", en: "the language of messages, if not the system’s" }
  failed:
    unknownCommand:
      ru: "нет команды «{name}»; список — doomed-world --help"
      en: "there is no command “{name}”; doomed-world --help lists them"
    unknownOption: { ru: "нет параметра «{name}»; см. --help", en: "there is no option “{name}”; see --help" }
    missingArgument:
      { ru: "не задан аргумент <{name}>; см. --help", en: "the argument <{name}> is missing; see --help" }
    optionMissingArgument: { ru: "параметру {name} нужно значение", en: "the option {name} needs a value" }
    missingMandatoryOptionValue: { ru: "не задан параметр {name}", en: "the option {name} is required" }
    excessArguments: { ru: "слишком много аргументов; см. --help", en: "too many arguments; see --help" }
    choice: { ru: "«{value}» не подходит; варианты: {values}", en: "“{value}” is not one of: {values}" }
    wholeNumber:
      ru: "{option}: нужно целое число от {min} до {max}, а не «{value}»"
      en: "{option}: a whole number from {min} to {max} is needed, not “{value}”"
    noFile: { ru: "{path}: нет такого файла или папки", en: "{path}: no such file or folder" }
    isFolder: { ru: "{path}: это папка, а нужен файл", en: "{path}: this is a folder, and a file is needed" }
    inTheWay: { ru: "{path}: это файл, а нужна папка", en: "{path}: this is a file, and a folder is needed" }
    denied: { ru: "{path}: нет доступа", en: "{path}: access is denied" }
    busy:
      {
        ru: "{path}: занято другой программой; закройте Foundry",
        en: "{path}: another program is using it; close Foundry",
      }
    noSpace: { ru: "{path}: на диске нет места", en: "{path}: the disk is full" }
    syntax:
      ru: "{file}:{line}:{column}: это не YAML и не JSON ({message})"
      en: "{file}:{line}:{column}: this is neither YAML nor JSON ({message})"
    notUtf8:
      ru: "{file}: файл не в кодировке UTF-8; сохраните его в UTF-8"
      en: "{file}: the file is not UTF-8; save it as UTF-8"
    ownFile:
      ru: "{file}: файл добавлен или изменён вручную, и команда затёрла бы его; уберите его и повторите"
      en: "{file}: this file was made or changed by someone else, and would be overwritten; move it away and try again"
    locked:
      ru: "{folder}: в эту папку уже идёт другая установка или сборка; повторите, когда она закончится"
      en: "{folder}: another install or pack is running on this folder; try again when it has finished"
    aliases:
      ru: "{file}: ссылка (*имя) не определена, замкнута на себя или повторяется слишком часто"
      en: "{file}: an alias (*name) is undefined, contains itself or repeats too often"
    unexpected: { ru: "сбой: {message}", en: "failed: {message}" }
  kept:
    ru: "Ваши собственные файлы остались на месте ({n}): {files}"
    en: "Your own files are kept ({n}): {files}"
  install:
    about: { ru: установить систему в Foundry, en: install the system into Foundry }
    data:
      ru: папка данных Foundry, в которой лежит Data; если не задана, ищется в обычных местах
      en: Foundry’s user data folder, the one that holds Data; looked for in the usual places if not given
    done:
      ru: "Версия {version} установлена в {folder}. Перезапустите Foundry."
      en: "Version {version} is installed in {folder}. Restart Foundry."
    notFound:
      ru: "папка данных Foundry не найдена ({folders}); укажите её через --data"
      en: "Foundry’s user data folder was not found ({folders}); name it with --data"
    noFolder: { ru: "{folder}: нет такой папки", en: "{folder}: no such folder" }
    tooDeep: { ru: "нужна папка уровнем выше: --data {folder}", en: "the folder above is needed: --data {folder}" }
    notData:
      ru: "{folder}: это не папка данных Foundry, в ней нет Data"
      en: "{folder}: this is not Foundry’s user data folder, as it holds no Data"
    occupied:
      ru: "{folder}: в этой папке не «Обречённый мир», а что-то другое; освободите её и повторите"
      en: "{folder}: this holds something other than an installed system; move it away and try again"
  sandbox:
    about: { ru: запустить систему в песочнице без Foundry, en: "run the system in the sandbox, with no Foundry" }
    port:
      ru: "порт на 127.0.0.1 (по умолчанию из PORT, иначе {port})"
      en: "the port on 127.0.0.1 (default: PORT, else {port})"
    world: { ru: "папка, где хранится мир", en: the folder that keeps the world }
    foundry: { ru: какую версию Foundry имитировать, en: which Foundry version to stand in for }
    prefix: { ru: "префикс адреса, как routePrefix в Foundry", en: "a route prefix, as in Foundry’s options" }
    running: { ru: "Песочница работает: {url}", en: "The sandbox is running at {url}" }
    stop: { ru: "Мир хранится в {folder}. Остановить: Ctrl+C.", en: "Its world is kept in {folder}. Ctrl+C stops it." }
    portBusy:
      ru: "порт {port} занят; задайте другой через PORT или --port"
      en: "port {port} is in use; name another with PORT or --port"
    portDenied:
      ru: "порт {port} недоступен; задайте другой через PORT или --port"
      en: "port {port} cannot be opened; name another with PORT or --port"
    badPrefix:
      ru: "--prefix: допустимы латинские буквы, цифры, «-», «_» и «/», а не «{value}»"
      en: "--prefix: only Latin letters, digits, “-”, “_” and “/” are allowed, not “{value}”"
    unreadable:
      ru: "{folder}: мир не читается ({message}); задайте другую папку через --world"
      en: "{folder}: the world cannot be read ({message}); name another folder with --world"
  replay:
    about: { ru: разыграть сценарий и показать ход боя, en: play a scenario and print its log and final state }
    refused: { ru: "Отказ: {reason}", en: "Refused: {reason}" }
    final: { ru: Итог, en: Final state }
    out: { ru: вне боя, en: out of the fight }
    at: { ru: "место: {x}; {y}", en: "at {x}, {y}" }
