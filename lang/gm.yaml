gm:
  title: { ru: Инструменты мастера, en: GM tools }
  open: { ru: "Инструменты мастера: проверка, урон, отдых", en: "GM tools: a test, damage, rest" }
  tool: { ru: Что сделать, en: What to do }
  fighters: { ru: "Для кого: выделенные токены или весь отряд", en: "To whom: the selected tokens or the party" }
  nobody: { ru: Выделите токены или отдайте персонажей игрокам., en: "Select tokens, or give characters to players." }
  mixed:
    {
      ru: "Выбраны бойцы из d100 и из d20. Оставьте кого-то одного: тех или других.",
      en: Fighters of both rulesets are picked; keep one kind.,
    }
  fighting:
    {
      ru: "В бою не отдыхают, а сейчас ещё сражаются: {who}.",
      en: "Nobody rests in a fight, and these are in one: {who}.",
    }
  passAnyway: { ru: "{warning} Всё равно перевести часы?", en: "{warning} Pass the time anyway?" }
  ask: { ru: Запросить проверку, en: Ask for a test }
  askRule:
    {
      ru: "Каждый бросает сам, а итоги видны на одной карточке.",
      en: "Each rolls for themselves, and one card shows the results.",
    }
  send: { ru: Запросить, en: Ask }
  apply: { ru: Применить, en: Apply }
  mode:
    label: { ru: Кто видит итог, en: Who sees the result }
    public: { ru: Все, en: Everyone }
    gm: { ru: Игрок и мастер, en: The player and the GM }
    blind: { ru: Только мастер, en: Only the GM }
  request:
    title: { ru: Мастер просит проверку, en: The GM asks for a test }
    roll: { ru: Бросить, en: Roll }
    waiting: { ru: ждём броска, en: not rolled yet }
    rolled: { ru: брошено втайне, en: rolled in secret }
