TYPES:
  Actor:
    container: { ru: Сундук или торговец, en: Chest or merchant }
trade:
  noMerchant: { ru: Здесь не торгуют., en: Nobody trades here. }
  noChest:
    { ru: "Это не сундук: просто взять или положить вещи здесь нельзя.", en: Only a chest gives and takes for free. }
  noFighter:
    {
      ru: "{who} — не боец. Откройте лист, чтобы взять или положить вещи.",
      en: "{who} is no fighter. Open its sheet to take or leave things.",
    }
  closed: { ru: Мастер ещё не открыл это игрокам., en: The GM has not opened this to players. }
  short:
    buy: { ru: "Не хватает денег: нужно {cost}.", en: "Not enough money: it costs {cost}." }
    sell: { ru: "У торговца не хватает денег: нужно {cost}.", en: "The merchant cannot pay {cost}." }
  noHaggling: { ru: В этих правилах нет навыка торговли., en: These rules have no Trade skill. }
  haggled: { ru: Сегодня с этим торговцем уже торговались., en: You have haggled with this merchant today. }
  bargain:
    { ru: "{who} сбивает цены на {percent}% до конца дня", en: "{who} gets prices {percent}% better for the day" }
  noBargain: { ru: Торговец не уступает, en: The merchant will not budge }
container:
  field:
    money: { name: { ru: Деньги, en: Money } }
    merchant: { name: { ru: Торговец, en: Merchant } }
    sellsAt: { name: { ru: "Цена продажи, %", en: "Sells at, % of the price" } }
    buysAt: { name: { ru: "Цена скупки, %", en: "Buys at, % of the price" } }
  open: { ru: Открыто игрокам, en: Open to players }
  name: { ru: Название, en: Name }
  customer: { ru: Персонаж, en: Character }
  noCustomer:
    { ru: "Чтобы брать и покупать, нужен свой персонаж.", en: You need a character of your own to take or buy. }
  contents: { ru: Внутри, en: Inside }
  wares: { ru: Товары, en: For sale }
  carried: { ru: С собой, en: Carried }
  money: { ru: "Деньги: {money}", en: "Money: {money}" }
  held: { ru: в руках, en: held }
  worn: { ru: надето, en: worn }
  load: { ru: "Груз: {value} из {max} кг", en: "Load: {value} of {max} kg" }
  has: { ru: Есть, en: Count }
  price: { ru: Цена, en: Price }
  otherRules: { ru: другие правила, en: other rules }
  empty: { ru: Пусто., en: Nothing here. }
  stock: { ru: Перетащите сюда предметы из библиотеки., en: Drag items here from a compendium. }
  onlyThings: { ru: "Сюда можно положить только то, что носят с собой.", en: Only what can be carried goes in here. }
  inStock: { ru: В наличии, en: In stock }
  remove: { ru: Убрать, en: Remove }
  bargained: { ru: "Уступка: {percent}%", en: "Haggled: {percent}%" }
ui:
  removeQuestion: { ru: "Убрать «{name}»?", en: "Remove “{name}”?" }
  outOfOrder:
    {
      ru: "значение «{first}» ({low}) не может быть больше, чем «{second}» ({high})",
      en: "“{first}” ({low}) cannot be above “{second}” ({high})",
    }
party:
  title: { ru: Отряд, en: Party }
  name: { ru: Персонаж, en: Character }
  state: { ru: Состояние, en: State }
  load: { ru: "Груз, кг", en: "Load, kg" }
  money: { ru: Деньги, en: Money }
  experience: { ru: Опыт, en: Experience }
  total: { ru: "Всего денег: {money}", en: "Money in all: {money}" }
  well: { ru: В порядке, en: Well }
  stash: { ru: Общие вещи, en: Shared stash }
  rest: { ru: Отдых, en: Rest }
  nobody:
    { ru: "В отряд входят персонажи, которыми владеют игроки.", en: The party is the characters that players own. }
advancement:
  title: { ru: "Развитие: {name}", en: "Advancement: {name}" }
  open: { ru: Потратить опыт, en: Spend experience }
  left: { ru: "Свободный опыт: {left}", en: "Experience to spend: {left}" }
  house:
    {
      ru: "Цены не из книги: мастер меняет их в настройках правил.",
      en: "Prices are house defaults: the GM edits them in the rules settings.",
    }
  group:
    attributes: { ru: Атрибуты, en: Attributes }
    skills: { ru: Навыки, en: Skills }
    talents: { ru: Таланты, en: Talents }
    techniques: { ru: Приёмы, en: Techniques }
    purchases: { ru: Куплено, en: Bought }
  buy: { ru: "Купить за {price}", en: "Buy for {price}" }
  giveBack: { ru: "Вернуть {price}", en: "Refund {price}" }
  find: { ru: Найти, en: Search }
  nothingFound: { ru: Ничего не нашлось., en: Nothing found. }
  top: { ru: предел, en: highest }
  step: { ru: "{label}, {now} → {next}", en: "{label}, {now} → {next}" }
  short:
    {
      ru: "Не хватает опыта: нужно {price}, есть {left}.",
      en: "Not enough experience: it costs {price}, and {left} is left.",
    }
  highest: { ru: Выше поднять нельзя., en: It can go no higher. }
  notForSale: { ru: За опыт это не покупается., en: Experience does not buy this. }
  known: { ru: "У персонажа уже есть «{name}».", en: "The character already has “{name}”." }
  again:
    { ru: "У персонажа уже есть «{name}». Добавить ещё раз?", en: "The character already has “{name}”. Add it again?" }
  deleteEntry:
    {
      ru: "Удалить запись об опыте ({amount})? Свободный опыт изменится, а купленное останется.",
      en: "Delete this entry ({amount})? The experience left will change, and what was bought will stay.",
    }
  nothing: { ru: Укажите опыт или деньги., en: Enter experience or coins. }
  inUse:
    ru: "«{name}»: вернуть опыт можно, когда восстановятся потраченные применения."
    en: "{name} can be refunded once its spent uses have come back."
  noPurchases: { ru: За опыт ещё ничего не куплено., en: Nothing has been bought with experience. }
  awarded: { ru: "{who} получает опыт: {amount}", en: "{who} receives experience: {amount}" }
  bought: { ru: "{who} тратит опыт: {what}", en: "{who} spends experience: {what}" }
  refunded: { ru: "{who} отменяет покупку: {what}", en: "{who} takes back a purchase: {what}" }
  spent: { ru: "Цена {price}, осталось {left}", en: "Price {price}, {left} left" }
  returned: { ru: "Возвращено {price}, теперь {left}", en: "{price} returned, {left} to spend" }
d100:
  setting:
    advancement:
      name: { ru: Цены развития, en: Advancement prices }
      hint: { ru: Не из книги., en: House defaults. }
      attribute:
        name: { ru: Очко Атрибута, en: A point of an attribute }
        hint: { ru: Умножается на число десятков в Атрибуте., en: Multiplied by the attribute’s tens. }
      step: { name: { ru: Очков за одну покупку, en: Points in one purchase } }
      most: { name: { ru: Предел Атрибута, en: The highest attribute } }
      rank:
        name: { ru: Уровень навыка, en: A skill rank }
        hint: { ru: Умножается на номер нового уровня., en: Multiplied by the new rank’s number. }
      talent: { name: { ru: Талант, en: A talent } }
d20:
  setting:
    advancement:
      name: { ru: Цены развития, en: Advancement prices }
      hint: { ru: Не из книги., en: House defaults. }
      attribute:
        name: { ru: Очко атрибута, en: A point of an attribute }
        hint: { ru: Умножается на новое значение., en: Multiplied by the new value. }
      most: { name: { ru: Предел атрибута, en: The highest attribute } }
      talent: { name: { ru: Талант, en: A talent } }
      technique: { name: { ru: Приём, en: A technique } }
table:
  param:
    experience: { ru: Опыт каждому, en: Experience each }
    coins: { ru: Деньги каждому, en: Coins each }
    reason: { ru: За что, en: What for }
    advance: { ru: Что повысить, en: What to raise }
    lesson: { ru: Что выучить, en: What to learn }
    purchase: { ru: Покупка, en: Purchase }
  action:
    takeItem:
      name: { ru: Взять, en: Take }
      rule: { ru: "Предмет переходит из сундука к персонажу.", en: "The item goes from the chest to the character." }
    putItem:
      name: { ru: Положить, en: Put in }
      rule: { ru: "Предмет переходит в сундук.", en: "The item goes into the chest." }
    buyItem:
      name: { ru: Купить, en: Buy }
      rule: { ru: "Покупает предмет по цене торговца.", en: "Buys an item at the merchant’s price." }
    sellItem:
      name: { ru: Продать, en: Sell }
      rule: { ru: "Продаёт предмет по цене торговца.", en: "Sells an item at the merchant’s price." }
    takeMoney:
      name: { ru: Взять деньги, en: Take money }
      rule: { ru: "Деньги переходят из сундука к персонажу.", en: "Money goes from the chest to the character." }
    putMoney:
      name: { ru: Положить деньги, en: Put money in }
      rule: { ru: "Деньги переходят в сундук.", en: "Money goes into the chest." }
    takeAll:
      name: { ru: Взять всё, en: Take everything }
      rule: { ru: "Забирает из сундука вещи и деньги.", en: "Takes the chest’s things and money." }
    bargain:
      name: { ru: Торговаться, en: Haggle }
      rule:
        {
          ru: "Проверка Торговли меняет цены торговца до конца дня.",
          en: "A Trade test moves the merchant’s prices for the day.",
        }
    award:
      name: { ru: Наградить, en: Award }
      rule: { ru: "Каждый получает указанные опыт и деньги.", en: "Each receives this much experience and money." }
    buyAdvance:
      name: { ru: Развитие, en: Advancement }
      rule: { ru: "Повышает атрибут или навык за опыт.", en: "Raises an attribute or a skill for experience." }
    learn:
      name: { ru: Обучение, en: Learning }
      rule: { ru: "Покупает талант или приём за опыт.", en: "Buys a talent or a technique for experience." }
    refund:
      name: { ru: Возврат опыта, en: Refund }
      rule: { ru: "Отменяет покупку и возвращает её цену.", en: "Takes back a purchase and returns its price." }
