away:
  status:
    queued: { ru: Ждёт мастера, en: Waiting for a GM }
    refused: { ru: Не выполнено, en: Not carried out }
    cancelled: { ru: Действие отозвано, en: Withdrawn }
  place: { ru: "№ {n}", en: "no. {n}" }
  refused: { ru: "Не выполнено. {reason}", en: "Not carried out. {reason}" }
  withdraw: { ru: Отозвать, en: Withdraw }
  kept:
    ru: Мастера нет в игре. Действие подождёт в чате и выполнится, когда он вернётся.
    en: No GM is online. The action will wait in the chat, and be carried out when one returns.
  inLine:
    ru: Действие встанет в очередь. Правила проверят его, когда выполнятся предыдущие.
    en: The action will join the line. Whether it is possible is judged after those ahead of it.
  told:
    {
      ru: "Отложенное действие «{action}» не выполнено. {reason}",
      en: "The waiting action “{action}” was not carried out. {reason}",
    }
  rival:
    ru: В ту же секунду в игре произошло что-то ещё. Ничего не изменилось; если нужно, повторите.
    en: Something else happened at the same moment. Nothing changed; try again if you need to.
  interrupted: { ru: Связь прервалась; ничего не изменилось., en: The connection was lost; nothing changed. }
  movedOn:
    ru: С тех пор лист персонажа изменился. Сначала отмените более поздние действия или попросите мастера.
    en: The character has changed since. Undo the later actions first, or ask the GM.
  notOwn:
    ru: Эту карточку создал игрок, и она может менять только его персонажа. Сначала отмените более поздние карточки.
    en: A player made this card, so it may change only their character. Undo the later cards first.
  rested:
    ru: Персонаж уже отдохнул наперёд. Подождите, пока мастер переведёт часы.
    en: The character has already rested through these hours. The GM moves time on from here.
