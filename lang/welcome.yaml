welcome:
  title: { ru: Добро пожаловать в Обречённый мир, en: Welcome to Doomed World }
  open: { ru: Открыть приветствие, en: Open the welcome }
  hint: { ru: "Первые шаги, клавиши и экскурсия.", en: "First steps, the keys and a tour." }
  about:
    ru: Книгу можно закрыть. Система сама бросает кости, считает урон и объясняет каждое число, а любую ошибку мастер может отменить.
    en: You can close the book. The system rolls the dice, works out the harm and explains every number, and the GM can undo any mistake.
  world: { ru: Ваш мир, en: Your world }
  starters: { ru: Вводное приключение, en: A starter adventure }
  starter:
    d100:
      ru: Засада на мосту. Карта, четыре героя и шайка разбойников; процентные проверки, боль и раны.
      en: An ambush at a bridge. A map, four heroes and a gang of bandits; percentile tests, pain and wounds.
    d20:
      ru: "Звон на погосте. Карта, четыре героя и нежить; встречные броски, приёмы и травмы."
      en: A bell in a churchyard. A map, four heroes and the undead; opposed rolls, techniques and injuries.
  import: { ru: "Начать по правилам {ruleset}", en: "Start with the {ruleset} rules" }
  attack:
    title: { ru: Как атаковать, en: How to attack }
    target:
      {
        ru: "Наведите курсор на врага и нажмите T: теперь он ваша цель.",
        en: Point at an enemy and press T to target them.,
      }
    press:
      {
        ru: Нажмите атаку в палитре. В ваш ход она откроется сама.,
        en: Press an attack in the palette. It opens by itself on your turn.,
      }
    card:
      ru: Итог появится в чате. Когда бьют вас, выберите защиту над панелью макросов.
      en: The result appears in the chat. When you are attacked, pick a defence above the hotbar.
  tools: { ru: Что под рукой, en: What is at hand }
  creator: { ru: "Атрибуты, навыки и снаряжение — шаг за шагом.", en: "Attributes, skills and gear, step by step." }
  palette:
    open: { ru: Палитра действий, en: Action palette }
    about: { ru: "Всё, что выбранный боец может сделать сейчас.", en: Everything that the selected fighter can do now. }
  gmTools:
    {
      ru: "Проверка, урон, лечение или отдых сразу для всех.",
      en: "A test, damage, healing or a rest for everyone at once.",
    }
  keys:
    title: { ru: Клавиши, en: Keys }
    palette: { ru: палитра, en: palette }
    search: { ru: найти действие, en: find an action }
    endTurn: { ru: закончить ход, en: end the turn }
    answer: { ru: ответить на вопрос, en: answer a question }
    gmTools: { ru: инструменты мастера, en: GM tools }
  again: { ru: Это окно есть в настройках игры., en: This window is also in the game settings. }
  close: { ru: Закрыть, en: Close }
  tour:
    start: { ru: Экскурсия, en: Take the tour }
    title: { ru: Обречённый мир за минуту, en: Doomed World in a minute }
    about: { ru: Где что лежит и как идёт бой., en: Where things are and how a fight goes. }
    compendiums:
      title: { ru: Библиотеки, en: Compendiums }
      text:
        ru: Здесь правила, оружие, заклинания и существа. Перетащите предмет на лист персонажа, а существо на карту.
        en: The rules, weapons, spells and creatures are here. Drag an item to a sheet, or a creature to the map.
    actors:
      title: { ru: Персонажи, en: Characters }
      text:
        ru: "Здесь создают персонажей и открывают их листы. Чтобы бросить проверку, нажмите на листе на атрибут или навык."
        en: Characters are made and opened here. Press an attribute or a skill on a sheet to roll a test.
    combat:
      title: { ru: Бой, en: The fight }
      text:
        ru: Добавьте токены в бой и начните его. Инициатива бросится сама, а под каждым бойцом видно, какие действия у него остались.
        en: Add tokens to a combat and begin it. Initiative rolls itself, and each fighter’s row shows what they have left to spend.
    palette:
      title: { ru: Палитра, en: The palette }
      text:
        ru: В ваш ход откроется список действий; клавиша P вызывает его в любое время. Отметьте цель и нажмите атаку. С Shift можно добавить модификатор.
        en: A list of actions opens on your turn, and P brings it up at any time. Target someone and press an attack. Hold Shift to add a modifier.
    chat:
      title: { ru: Карточки, en: Cards }
      text:
        ru: Всё действие умещается на одной карточке. Наведите курсор на число, чтобы увидеть, из чего оно сложилось. Мастер может исправить кость или всё отменить.
        en: One card holds a whole action. Point at a number to see what it is made of. The GM can correct a die or undo it all.
    hotbar:
      title: { ru: Вопросы и макросы, en: Questions and macros }
      text:
        ru: Над этой панелью появляются вопросы, например о защите. А на неё можно перетащить любое действие из палитры.
        en: Questions, such as which defence to use, appear above this bar. You can also drag any action here from the palette.
    settings:
      title: { ru: Настройки, en: Settings }
      text:
        ru: В настройках игры есть домашние правила, импорт своих таблиц и самопроверка на случай, если что-то сломалось.
        en: The game settings hold the house rules, the import of your own tables, and a self-check for when something seems broken.
