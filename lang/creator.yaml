creator:
  homeland: { ru: Родина, en: Homeland }
  ownHomeland: { ru: своё название, en: a name of your own }
  discard:
    ru: Персонаж ещё не создан. Закрыть окно и потерять черновик?
    en: The character is not made yet. Close the window and lose the draft?
  changeRole:
    ru: Другое призвание заменит выбранные вами навыки, атрибуты и снаряжение. Сменить его?
    en: Another calling replaces the skills, attributes and gear that you have chosen. Change it?
  filledMeanwhile:
    ru: "Лист «{name}» уже заполнен кем-то другим, поэтому ничего не записано."
    en: "Someone else has filled in the sheet of {name} meanwhile, so nothing was written."
  character: { ru: Создать персонажа, en: Create a character }
  npc: { ru: Быстрый НИП, en: Quick NPC }
  npcName: { ru: "{role} ({strength})", en: "{role} ({strength})" }
  npcHint:
    ru: Выберите роль и силу. Числа и снаряжение не из книги; всё можно поправить на листе.
    en: Pick a role and a strength. The figures and gear are house defaults; all of it can be changed on the sheet.
  noCompendium:
    ru: Библиотека предметов недоступна, поэтому снаряжения нет.
    en: The compendium of items is not available, so there is no gear.
  step:
    who: { ru: Кто это, en: Who }
    attributes: { ru: Атрибуты, en: Attributes }
    skills: { ru: Навыки, en: Skills }
    gear: { ru: Снаряжение, en: Gear }
  back: { ru: Назад, en: Back }
  next: { ru: Дальше, en: Next }
  finish: { ru: Создать, en: Create }
  calling: { ru: Призвание, en: Calling }
  callingHint:
    ru: Призвание лишь заполняет следующие шаги. Правил создания в книге нет; числа мастер меняет в настройках.
    en: A calling only fills in the next steps. The rulebook has no creation rules; the GM sets the figures in the settings.
  role:
    soldier: { ru: Солдат, en: Soldier }
    brute: { ru: Громила, en: Brute }
    archer: { ru: Стрелок, en: Archer }
    rogue: { ru: Лазутчик, en: Rogue }
    mage: { ru: Маг, en: Mage }
    beast: { ru: Зверь, en: Beast }
  about:
    soldier: { ru: "Меч, щит и кольчуга. Держит строй.", en: "Sword, shield and mail. Holds the line." }
    brute: { ru: Двуручный топор. Решает бой одним ударом., en: A great axe. Ends a fight in one blow. }
    archer: { ru: Лук и зоркий глаз. Не подпускает близко., en: A bow and a keen eye. Lets nobody near. }
    rogue: { ru: Короткие клинки. Бьёт и уворачивается., en: Short blades. Strikes and slips away. }
    mage: { ru: Посох и три заклинания. Хрупок вблизи., en: A staff and three spells. Frail up close. }
  strength:
    weak: { ru: Слабый, en: Weak }
    seasoned: { ru: Опытный, en: Seasoned }
    deadly: { ru: Опасный, en: Deadly }
  buy: { ru: Распределить очки, en: Spend points }
  buyHint: { ru: "Каждое значение — от {least} до {most}.", en: "Each value runs from {least} to {most}." }
  roll: { ru: "Бросить {dice}", en: "Roll {dice}" }
  rolled: { ru: "Создание персонажа. {what} ({dice}): {values}", en: "Character creation. {what} ({dice}): {values}" }
  swapHint:
    ru: Значения можно менять местами. Каждый бросок попадает в чат.
    en: The values may change places. Every roll goes to the chat.
  raise: { ru: "Повысить: {name}", en: "Raise: {name}" }
  lower: { ru: "Понизить: {name}", en: "Lower: {name}" }
  painHint:
    ru: d5 + бонус родины + Бонус Телосложения. Бросается один раз.
    en: d5 + homeland bonus + Toughness bonus. Rolled once.
  skillsHint:
    ru: Каждый уровень навыка стоит одно очко. Навыков Знания может быть не больше, чем 2 + Бонус Интеллекта.
    en: Each rank of a skill costs one point. There may be at most 2 + the Intellect bonus knowledge skills.
  spent: { ru: "Потрачено:", en: "Spent:" }
  points: { ru: Очки, en: Points }
  skillPoints: { ru: Очки навыков, en: Skill points }
  picks: { ru: Заклинания и таланты, en: Spells and talents }
  search: { ru: Поиск по названию, en: Search by name }
  notFound: { ru: Ничего не найдено., en: Nothing was found. }
  kit: { ru: С собой, en: Taken }
  fault:
    overspent: { ru: "{label}: взято {used}, а можно {of}.", en: "{label}: {used} taken, but {of} allowed." }
    bounds:
      { ru: "Каждое значение должно быть от {least} до {most}.", en: "Each value must be from {least} to {most}." }
    rank: { ru: "В начале игры уровень навыка не выше, чем «{rank}».", en: "No skill starts above “{rank}”." }
    unnamedKnowledge: { ru: У Навыка Знания нет названия., en: A knowledge skill has no name. }
    noMage: { ru: Заклинания доступны только магу., en: Only a mage can take spells. }
d100:
  setting:
    creation:
      name: { ru: Создание персонажа, en: Character creation }
      hint: { ru: Не из книги., en: House defaults. }
      base:
        name: { ru: Начальное значение Атрибута, en: An attribute’s starting value }
        hint: { ru: К нему прибавляются очки или бросок 2d10., en: Points or a roll of 2d10 are added to it. }
      points: { name: { ru: Очки Атрибутов, en: Attribute points } }
      most: { name: { ru: Предел купленного Атрибута, en: The most of a bought attribute } }
      skillPoints: { name: { ru: Очки навыков, en: Skill points } }
      money: { name: { ru: Деньги на снаряжение, en: Money for gear } }
      picks: { name: { ru: Заклинания и таланты, en: Spells and talents } }
d20:
  setting:
    creation:
      name: { ru: Создание персонажа, en: Character creation }
      hint: { ru: Не из книги., en: House defaults. }
      points: { name: { ru: Очки атрибутов, en: Attribute points } }
      most: { name: { ru: Предел купленного атрибута, en: The most of a bought attribute } }
      money: { name: { ru: Деньги на снаряжение, en: Money for gear } }
      picks: { name: { ru: Заклинания мага, en: A mage’s spells } }
