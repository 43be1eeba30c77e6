statBlock:
  title: { ru: Всё о НИП, en: Stat block }
  attacked: { ru: Если атакуют, en: If attacked }
  defendsBy: { ru: Выбор защиты, en: Choice of defence }
  skills: { ru: Навыки, en: Skills }
  powers: { ru: Особые действия, en: Special actions }
  traits: { ru: Особенности, en: Traits }
