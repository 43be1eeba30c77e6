sheet:
  label:
    character: { ru: Лист персонажа, en: Character sheet }
    npc: { ru: Краткий лист, en: Compact sheet }
    item: { ru: Лист предмета, en: Item sheet }
    table: { ru: Лист таблицы, en: Table sheet }
  name: { ru: Имя, en: Name }
  needsName: { ru: Имя не может быть пустым., en: The name cannot be empty. }
  pickImage: { ru: Сменить изображение, en: Change the picture }
  edit: { ru: Правка, en: Edit }
  actions: { ru: Действия, en: Actions }
  joinFight: { ru: Добавить в бой без карты, en: Add to the fight without a map }
  delete: { ru: "Удалить: {name}", en: "Delete: {name}" }
  deleteQuestion: { ru: "Удалить «{name}»? Вернуть не получится.", en: "Delete “{name}”? It cannot be brought back." }
  cannotAbsorb:
    ru: "«{name}» сюда не подходит. На лист оружия можно перетащить качество или приём тех же правил."
    en: "“{name}” does not go here. A weapon’s sheet takes a quality or a technique of its own ruleset."
  blank: { ru: Лист пока пуст., en: This sheet is still blank. }
  left: { ru: "{label}: {left} из {of}", en: "{label}: {left} of {of}" }
  gaugeHint: { ru: "Новое значение или поправка: +3, −2.", en: "A new value, or a change such as +3 or −2." }
  outOf: { ru: "{n} / {of}", en: "{n} / {of}" }
  metres: { ru: "{n} м", en: "{n} m" }
  weight: { ru: "{n} кг", en: "{n} kg" }
  price: { ru: "{n} {n|монета|монеты|монет}", en: "{n} {n|coin|coins}" }
  houseHint:
    ru: Этих чисел нет в книге. Это значения по умолчанию, и мастер может их менять.
    en: The rulebook does not give these figures. They are defaults, and the GM may change them.
  page:
    combat: { ru: Бой, en: Combat }
    d100: { ru: Навыки, en: Skills }
    d20: { ru: Приёмы, en: Techniques }
    gear: { ru: Снаряжение, en: Gear }
    traits: { ru: Особенности, en: Traits }
    orders: { ru: Приказы, en: Orders }
    notes: { ru: Заметки, en: Notes }
  noConditions: { ru: Состояний нет, en: No conditions }
  addStatus: { ru: Состояние, en: Condition }
  attacks: { ru: Атаки, en: Attacks }
  defences: { ru: Защита, en: Defence }
  movement: { ru: Движение, en: Movement }
  rightHand: { ru: Правая рука, en: Right hand }
  leftHand: { ru: Левая рука, en: Left hand }
  emptyHand: { ru: свободна, en: empty }
  uselessHand: { ru: не действует, en: unusable }
  range: { ru: Дальность, en: Range }
  reach: { ru: Досягаемость, en: Reach }
  ammunition: { ru: Боезапас, en: Ammunition }
  ammunitionHint:
    ru: Сколько подходящих боеприпасов в снаряжении. Выстрел тратит их сам.
    en: How much ammunition of its kind is among the gear. A shot spends it by itself.
  unloaded: { ru: Разряжено, en: Unloaded }
  broken: { ru: Сломано, en: Broken }
  use: { ru: Применить, en: Use }
  load: { ru: "Груз, кг", en: "Load, kg" }
  dropHint:
    ru: Перетащите сюда предмет из библиотеки или с другого листа.
    en: Drag an item here from a compendium or from another sheet.
  list:
    Weapon: { ru: Оружие, en: Weapons }
    Armour: { ru: Броня, en: Armour }
    Shield: { ru: Щиты, en: Shields }
    Gear: { ru: Вещи, en: Belongings }
    Consumable: { ru: Сумка, en: Bag }
    Spell: { ru: Заклинания, en: Spells }
    Feature: { ru: Таланты и черты, en: Talents and traits }
    Technique: { ru: Выученные приёмы, en: Learned techniques }
    Condition: { ru: Особые состояния, en: Custom conditions }
  newItem:
    Weapon: { ru: Новое оружие, en: New weapon }
    Armour: { ru: Новая броня, en: New armour }
    Shield: { ru: Новый щит, en: New shield }
    Gear: { ru: Новая вещь, en: New item }
    Consumable: { ru: Новый расходник, en: New consumable }
    Spell: { ru: Новое заклинание, en: New spell }
    Feature: { ru: Новый талант, en: New talent }
    Technique: { ru: Новый приём, en: New technique }
    Condition: { ru: Новое состояние, en: New condition }
  effects: { ru: Активные эффекты, en: Active Effects }
  showInChat: { ru: "Показать в чате: {name}", en: "Show in chat: {name}" }
  onlyHandover:
    ru: Это чужой лист. Сюда можно только передать вещь, которую несёт ваш персонаж.
    en: This sheet is not yours. It takes only a thing that your character carries and hands over.
  newEffect: { ru: Новый эффект, en: New effect }
  effectOn: { ru: Включён, en: Active }
  effectsHint:
    ru: Эффект меняет любое поле листа, пока он включён.
    en: An effect changes any field of the sheet while it is switched on.
  ordersHint:
    ru: Приказ отвечает на вопрос сам, и бой не ждёт. Если названный вариант недоступен, берётся лучший.
    en: An order answers the question by itself, so the fight does not wait. If its option is not available, the best one is taken.
  order:
    usual: { ru: "{order} (по умолчанию)", en: "{order} (default)" }
    ask: { ru: Спрашивать, en: Ask }
    best: { ru: Лучший шанс, en: Best chance }
  experience:
    earned: { ru: Получено, en: Earned }
    spent: { ru: Потрачено, en: Spent }
    left: { ru: Осталось, en: Left }
    amount: { ru: Сколько, en: Amount }
    note: { ru: "За что получен или на что потрачен", en: For what }
    award: { ru: Начислить, en: Award }
    spend: { ru: Потратить, en: Spend }
    short: { ru: "осталось только {left}", en: "only {left} is left" }
  section:
    main: { ru: Основное, en: Figures }
    qualities: { ru: Свойства, en: Qualities }
    effects: { ru: Действие, en: What it does }
    goods: { ru: Вес и цена, en: Weight and price }
    state: { ru: Состояние, en: This copy }
    origin: { ru: Источник, en: Origin }
  table:
    severity: { ru: Тяжесть, en: Severity }
    injury: { ru: Травма, en: Injury }
    effects: { ru: Последствия, en: Effects }
    addRow: { ru: Добавить строку, en: Add a row }
    outOfPlay:
      ru: Эта таблица не действует, пока в ней есть пропуски. Вместо неё правила берут другую, обычно стандартную.
      en: This table is not in play while it has gaps. The rules use another in its place, usually the shipped one.
    empty: { ru: В таблице нет строк., en: The table has no rows. }
    backwards: { ru: "Строка {row}: конец меньше начала", en: "Row {row}: it ends before it starts" }
    fault: { ru: "Строка {row}: {reason}", en: "Row {row}: {reason}" }
  settings:
    d100: { ru: Правила d100, en: d100 rules }
    d20: { ru: Правила d20, en: d20 rules }
    open: { ru: Настроить, en: Configure }
    hint:
      ru: Трактовки правил и числа, которых нет в книге.
      en: Readings of the rules, and the figures that the rulebook does not give.
    note: { ru: Изменения действуют сразу., en: Changes apply at once. }
    reset: { ru: Вернуть исходные, en: Reset to defaults }
    resetQuestion:
      { ru: "Вернуть все значения в этом окне к исходным?", en: "Reset everything in this window to its default?" }
  surroundings: { ru: "Обстановка: {scene}", en: "Surroundings: {scene}" }
  lastTurn: { ru: последний ход, en: last turn }
  rollHint:
    ru: Щелчок — бросок; с Shift или правой кнопкой — с модификатором.
    en: Click to roll; Shift-click or right-click to set a modifier.
  d100:
    timer: { ru: "{n} {n|раунд|раунда|раундов}", en: "{n} {n|round|rounds}" }
    body: { ru: Защита и раны по частям тела, en: Protection and wounds by location }
    protection: { ru: Столько урона гасит эта часть тела., en: This much damage is stopped here. }
    wear: { ru: Износ, en: Wear }
    covers: { ru: Части тела, en: Covers }
    shield: { ru: Щит, en: Shield }
    bonus: { ru: "Бонус Атрибута: {n}", en: "Attribute bonus: {n}" }
    damageHint: { ru: Прибавляется к костям урона., en: Added to the damage dice. }
    wounds: { ru: "{n} {n|рана|раны|ран}", en: "{n} {n|wound|wounds}" }
    severity: { ru: "тяжесть {n}", en: "severity {n}" }
    days: { ru: "{n} {n|день|дня|дней} отдыха", en: "{n} {n|day|days} of rest" }
    daysHint:
      ru: "Рана заживает за {n} {n|день|дня|дней} отдыха, после лечения — вдвое быстрее. Показано, сколько осталось."
      en: "It heals in {n} {n|day|days} of rest, or half that once treated. This is what is left."
    durabilityHint:
      ru: Прочность целой брони; обычно на 0,5 выше защиты. Износ по частям тела — на странице «Бой».
      en: Its durability when whole, usually 0.5 above its protection. The Combat page shows the wear by location.
    heavy: { ru: Тяжёлые, en: Heavy }
    heavyHint:
      {
        ru: "Если тяжёлых ран станет больше этого числа, боец выйдет из боя.",
        en: One more than this ends the fight for the bearer.,
      }
    ignored: { ru: Проигнорировано, en: Ignored }
    lastingPain:
      {
        ru: "Из нынешней боли {n} не пройдёт, пока не заживут раны.",
        en: "{n} of the present pain stays until the wounds heal.",
      }
    collapse: { ru: "Когда Усталость дойдёт до {n}, боец потеряет сознание.", en: "Passes out at {n} fatigue." }
    penalty: { ru: "{what}: {+n}", en: "{what}: {+n}" }
    pace:
      walk: { ru: Ходьба, en: Walk }
      run: { ru: Бег, en: Run }
      charge: { ru: Рывок, en: Charge }
      sprint: { ru: Спринт, en: Sprint }
  d20:
    timer: { ru: "{n} {n|ход|хода|ходов}", en: "{n} {n|turn|turns}" }
    bag: { ru: Сумка, en: Bag }
    kinds: { ru: Видов, en: Kinds }
    armour: { ru: Броня и движение, en: Armour and movement }
    physical: { ru: Физическая, en: Physical }
    magical: { ru: Магическая, en: Magical }
    usual:
      {
        ru: Значение из настроек правил для такого предмета.,
        en: The figure that the rules’ settings give such an item.,
      }
    threshold: { ru: Порог, en: Threshold }
    most: { ru: "{name}, запас", en: "{name}, maximum" }
    noTechniques:
      ru: Приёмы даёт оружие. Возьмите его в руки на странице «Снаряжение».
      en: Techniques come with a weapon. Put one in hand on the Gear page.
hint:
  key:
    ru: Постоянное имя, по которому предмет находят правила и импорт. От перевода не зависит.
    en: The stable name by which the rules and the importer find this item, in any language.
