away:
  status:
    queued: { ru: Ждёт мастера, en: Waiting for a GM }
    refused: { ru: Не выполнено, en: Not carried out }
    cancelled: { ru: Заявка отозвана, en: Withdrawn }
  place: { ru: "{n}-е в очереди", en: "number {n} in line" }
  refused: { ru: "Не выполнено. {reason}", en: "Not carried out. {reason}" }
  withdraw: { ru: Отозвать, en: Withdraw }
  kept:
    ru: Действие сохранено в чате и выполнится, когда до него дойдёт очередь у мастера.
    en: The action is kept in the chat, and will be carried out in its turn once a GM is here.
  told: { ru: "Отложенное действие «{action}» не выполнено. {reason}", en: "The waiting action “{action}” was not carried out. {reason}" }
  rival:
    ru: В ту же секунду в игре произошло что-то ещё. Ничего не изменилось; если нужно, повторите.
    en: Something else happened at the same moment. Nothing changed; try again if you need to.
  interrupted: { ru: Связь прервалась; ничего не изменилось., en: The connection was lost; nothing changed. }
  movedOn:
    ru: С тех пор персонаж изменился. Сначала отмените более поздние действия или попросите мастера.
    en: The character has changed since. Undo the later actions first, or ask the GM.
  notOwn:
    ru: Эту карточку создал игрок, и она может менять только его персонажа. Сначала отмените более поздние карточки.
    en: A player made this card, so it may change only their character. Undo the later cards first.
  rested:
    ru: Эти часы персонаж уже отдохнул. Дальше время переводит мастер.
    en: The character has already rested through these hours. The GM moves time on from here.
