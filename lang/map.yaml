lamp:
  light: { ru: Зажечь, en: Light }
  putOut: { ru: Погасить, en: Put out }
  lit: { ru: "{who} зажигает свет: {item}.", en: "{who} makes light: {item}." }
  out: { ru: "{who} гасит свет: {item}.", en: "{who} puts out the light: {item}." }

area:
  shape:
    circle: { ru: Круг, en: Circle }
    cone: { ru: Конус, en: Cone }
    line: { ru: Линия, en: Line }
  catches: { ru: "В области: {who}.", en: "In the area: {who}." }
  misses: { ru: "{who} остаётся за пределами области.", en: "{who}: the area does not reach that far." }
  empty: { ru: В области никого нет., en: Nobody is in the area. }
  malformed:
    ru: нужна либо точка (x и y), либо направление (bearing)
    en: either a point (x and y) or a bearing is needed
  notAimed: { ru: "У этого действия нет области, которую можно навести.", en: This action has no area to aim. }
  noMap:
    ru: "Без карты область не навести: выберите цели."
    en: "An area cannot be aimed with no map: name the targets."
  tooFar:
    ru: "Слишком далеко: до центра области {metres} м, а дальность — {most} м."
    en: "Too far: the centre of the area is {metres} m away, and the range is {most} m."
  wall: { ru: Центр области скрыт за стеной., en: A wall hides the centre of the area. }

cover:
  ruling: { ru: Укрытие на карте, en: Cover from the map }
  behind: { ru: "{who} находится {cover}.", en: "{who}: {cover}." }
  size:
    none: { ru: без укрытия, en: no cover }
    half: { ru: за укрытием в половину роста, en: behind half cover }
    full: { ru: за укрытием в полный рост, en: behind full cover }
