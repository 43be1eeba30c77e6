table:
  param:
    mutual: { ru: И между выбранными бойцами, en: Between the targets too }
  action:
    endLinks:
      name: { ru: Разрыв связи, en: Links end }
      rule:
        ru: Заканчивает захват или иную связь с бойцом, которого больше нет рядом.
        en: Ends a grapple, or any other link, with a fighter who is gone.
      ended:
        {
          ru: "{who} освобождается от захвата или другой связи с ушедшим бойцом.",
          en: "{who}: the grapple or other link ends.",
        }
undo:
  caption: { ru: "{action} ({who})", en: "{action} ({who})" }
  question:
    ru: "после исправления эти действия прошли бы иначе: {cards}. Отменить и их?"
    en: "these later actions would have gone otherwise after the correction: {cards}. Undo them too?"
  editedSince:
    ru: исправить нельзя, потому что нужные значения с тех пор изменены вручную.
    en: it cannot be corrected, because the values that it needs have since been edited by hand.
  answer:
    undo: { ru: Исправить и отменить их, en: Correct it and undo them }
    keep: { ru: Оставить прежний результат, en: Keep the old result }
  edited:
    ru: "Эти значения с тех пор изменены вручную. Чтобы исправить карточку, сначала верните их:"
    en: "These values have since been edited by hand. To correct the card, put them back first:"
  later:
    ru: "От этой карточки зависят более поздние действия:"
    en: "These later actions depend on this card:"
  alone:
    ru: "Если отменить только её, эти значения останутся как есть:"
    en: "If it is undone alone, these values will stay as they are:"
  withLater: { ru: Отменить вместе с ними, en: Undo them too }
  partly: { ru: Отменено частично, en: Partly undone }
  left: { ru: "Осталось как есть: {values}.", en: "Left as it is: {values}." }
  correcting:
    ru: Сначала закончите начатое исправление другой карточки.
    en: Finish the correction of the other card first.
