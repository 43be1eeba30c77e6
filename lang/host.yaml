TYPES:
  ChatMessage:
    exchange: { ru: Действие, en: Exchange }
    request: { ru: Запрос проверки, en: Test request }
    waiting: { ru: Отложенное действие, en: Waiting action }
system:
  title: { ru: Обречённый мир, en: Doomed World }
ruleset:
  both: { ru: Обе, en: Both }
  d100: { ru: d100 («Обречённый мир»), en: d100 (Doomed World) }
  d20: { ru: d20, en: d20 }
language:
  auto: { ru: Как у пользователя, en: As each user’s own }
  ru: { ru: Русский, en: Russian }
  en: { ru: Английский, en: English }
setting:
  rulesets:
    name: { ru: Системы правил, en: Rulesets }
    hint:
      ru: Для каких правил предлагать персонажей, предметы и библиотеки. Уже созданное остаётся.
      en: Which rules’ actors, items and compendiums are offered. What already exists stays.
  contentLanguage:
    name: { ru: Язык библиотек, en: Compendium language }
    hint:
      ru: На каком языке показывать библиотеки и записывать раны.
      en: The language of the compendiums shown, and of the wounds written on sheets.
  limits:
    name: { ru: Ограничения, en: Limits }
    hint:
      ru: Что делать, если не хватает действий, не тот ход или цель слишком далеко. Мастер может обойти любой запрет.
      en: What happens when actions have run out, it is another’s turn or the target is too far. A GM can always pass.
  enemyNumbers:
    name: { ru: Показывать числа противников, en: Show enemies’ numbers }
    hint:
      ru: Игроки увидят броски, модификаторы и броню противников, а шансы будут их учитывать.
      en: Players see enemies’ dice, modifiers and armour, and the odds take them into account.
  showWorking:
    name: { ru: Всегда показывать расчёт, en: Always show the working }
    hint:
      ru: Карточки будут сразу раскрыты, а в чате будет видна каждая передача хода.
      en: Cards start unfolded, and the chat shows every turn change.
  manualDice:
    name: { ru: Бросаю настоящие кости, en: I roll real dice }
    hint:
      ru: Карточка спросит, что выпало у ваших бойцов, и не задержит остальных.
      en: The card asks what your fighters rolled, and holds nobody else up.
secret:
  someone: { ru: Некто, en: Someone }
request:
  malformed:
    { ru: Запрос не удалось прочитать; ничего не изменилось., en: The request could not be read; nothing changed. }
  noGm:
    ru: "Для этого нужен мастер в игре. Пока его нет, действия можно заявлять: они дождутся его в чате."
    en: This needs a GM online. Meanwhile you can still take actions, which will wait in the chat.
  noReply:
    ru: Вкладка мастера не ответила. Загляните в чат, прежде чем повторять.
    en: The GM’s tab did not reply. Look at the chat before you try again.
  stopped: { ru: Действие остановлено модулем., en: A module stopped the action. }
  gmOnly: { ru: Это может только мастер., en: Only a GM may do that. }
  notYours: { ru: Это не ваш боец., en: That fighter is not yours. }
  noFighters: { ru: Здесь нет бойцов этой системы., en: There is no fighter of this system here. }
  otherRuleset:
    ru: "{who} — боец других правил, а здесь действуют правила {ruleset}."
    en: "{who} belongs to the other ruleset; the {ruleset} rules apply here."
  stale: { ru: "Ход уже сменился, и действие не выполнено.", en: "The turn has moved on, so the action was not taken." }
  unfinished: { ru: Такое действие уже начато и ждёт ответа., en: That action has already begun and awaits an answer. }
  fightGone: { ru: Бой удалён; ничего не изменилось., en: The fight was deleted; nothing changed. }
  noCard: { ru: Карточки этого действия больше нет., en: That action’s card is gone. }
  answered: { ru: На этот вопрос уже ответили., en: That question has already been answered. }
  badDice:
    ru: "Нужно {count} {count|целое число|целых числа|целых чисел} от 1 до {faces}."
    en: "{count} whole {count|number|numbers} from 1 to {faces} {count|is|are} needed."
  badOption: { ru: Такого варианта нет., en: There is no such option. }
  finished:
    { ru: "С этой карточкой уже ничего не сделать: действие завершено.", en: That can no longer be done to this card. }
  cancelled: { ru: Действие отозвано; ничего не изменилось., en: The action was called off; nothing changed. }
  overtaken:
    ru: С тех пор кое-что изменилось. Сначала отмените более поздние действия.
    en: Some things have changed since. Undo the later actions first.
  notWritten:
    ru: "Foundry или модуль не дали записать результат, поэтому всё возвращено как было."
    en: "Foundry or a module refused to store the result, so everything was put back."
  failed: { ru: "Сбой; действие не выполнено. {error}", en: "The action failed and was not taken. {error}" }
document:
  tableOnActor:
    ru: "«{name}» — таблица. Она действует из списка предметов мира, а не с листа."
    en: "“{name}” is a table. It takes effect from the world’s items, not from a sheet."
  otherRulesetItem:
    ru: "«{name}» — предмет других правил, а это боец правил {ruleset}."
    en: "“{name}” belongs to the other ruleset; this is a {ruleset} fighter."
  endFight:
    title: { ru: Закончить бой?, en: End the fight? }
    question:
      ru: Судьба истекающих кровью и умирающих решится сейчас. Это можно отменить с карточки.
      en: The bleeding and the dying are settled now. It can be undone from the card.
migration:
  begun:
    ru: Мир переводится в новый формат. Если вкладка закроется, перевод начнётся заново.
    en: The world is being moved to the new format. If this tab closes, it starts again.
  done: { ru: Мир переведён в новый формат., en: The world is now in the new format. }
  skipped:
    ru: "{count} {count|документ оставлен|документа оставлены|документов оставлены} без изменений:"
    en: "{count} {count|document was|documents were} left as stored:"
  unreadable: { ru: не читается, en: cannot be read }
  newer:
    ru: "Мир сохранён более новой версией системы (формат {world}, здесь {system}). Обновите систему; до тех пор изменения запрещены."
    en: "This world was saved by a newer version of the system (format {world}; this one has {system}). Update the system; until then nothing can be changed."
