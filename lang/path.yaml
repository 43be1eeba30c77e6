path:
  wall: { ru: Мешает стена., en: A wall is in the way. }
  occupied: { ru: Это место уже занято., en: Someone is already standing there. }
  impassable: { ru: Путь лежит через непроходимую местность., en: The way leads through impassable terrain. }
  terrain:
    ru: "Местность: {length} м пути стоят {cost} м движения."
    en: "Terrain: {length} m of the way cost {cost} m of movement."
  tooLong:
    ru: "Путь слишком длинный: клеток в нём может быть не больше {most}."
    en: The way is too long. A move covers at most {most} squares.
  tooManyWaypoints:
    ru: "слишком много точек пути, предел: {most}"
    en: a path has at most {most} waypoints
  outline:
    ru: нужен контур хотя бы из трёх точек, по два числа на каждую
    en: an outline of at least three points is needed, two numbers for each
  undoByCard:
    ru: В бою перемещение отменяет мастер, на его карточке в чате.
    en: In a fight, the GM undoes a move on its chat card.
