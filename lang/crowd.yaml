crowd:
  turn:
    label: { ru: Сыграть этот ход, en: Play this turn }
    hint:
      ru: НИП сам выберет цель и действия и закончит ход. Игроки защищаются как обычно, а каждую карточку можно отменить.
      en: The NPC picks its target and actions, and ends its turn. Players defend as usual, and each card can be undone.
  group:
    label: { ru: "Вся группа ({n})", en: "Whole group ({n})" }
    hint:
      ru: Сыграть ходы всех НИП с этой инициативой, один за другим.
      en: Play the turns of all the NPCs with this initiative, one after another.
  round:
    label: { ru: "Все НИП ({n})", en: "All NPCs ({n})" }
    hint:
      ru: Все НИП, которые ещё не ходили в этом раунде, сыграют сами, каждый в свой черёд.
      en: Every NPC that has yet to act in this round plays by itself, when its turn comes.
  selected:
    label: { ru: "Выбранные ({n})", en: "Selected ({n})" }
    hint:
      ru: Каждый выбранный НИП сам сыграет один ход, когда до него дойдёт очередь.
      en: Each selected NPC plays one turn by itself, when that turn comes.
  stop:
    label: { ru: "Остановить (ещё {n} {n|ход|хода|ходов})", en: "Stop ({n} {n|turn|turns} to go)" }
    hint:
      ru: Начатое действие останется на своей карточке, а новых не будет.
      en: An action already begun stays on its card, and no new one starts.
  noEnemy: { ru: "{who} больше не видит противников.", en: "{who} sees no enemy left." }
