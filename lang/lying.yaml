lying:
  thrown: { ru: "{who} мечет оружие «{item}»", en: "{who} throws: {item}" }
  pickedUp: { ru: "{who} подбирает с земли предмет «{item}»", en: "{who} picks up: {item}" }
  far:
    ru: "Предмет «{item}» лежит в {n} м: сначала до него надо дойти."
    en: "{item} lies {n} m away, and has to be reached first."
