statBlock:
  title: { ru: Всё о НИП, en: Stat block }
  skills: { ru: Навыки, en: Skills }
  powers: { ru: Особые действия, en: Special actions }
  traits: { ru: Особенности, en: Traits }
