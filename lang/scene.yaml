TYPES:
  RegionBehavior:
    d100Zone: { ru: Зона (d100), en: Zone (d100) }
    d20Zone: { ru: Зона (d20), en: Zone (d20) }
  HINTS:
    RegionBehavior:
      d100Zone:
        ru: Своё освещение, туман, трудная местность и способности для тех, кто внутри.
        en: Light, fog, difficult ground and abilities for those inside.
      d20Zone: { ru: "Укрытия и способности для тех, кто внутри.", en: Cover and abilities for those inside. }
setting:
  facing:
    name: { ru: "Учитывать, куда повёрнут токен", en: Tokens have a facing }
    hint:
      ru: Поворот токена решает, откуда идёт атака — спереди или со спины. Токен без поворота смотрит вниз.
      en: A token’s rotation decides whether an attack comes from the front or from behind. An unturned token looks down.
wall:
  legend: { ru: В бою, en: In a fight }
  cover:
    name: { ru: Укрытие, en: Cover }
    hint:
      ru: Прикрывает того, кто стоит вплотную, от атак с другой стороны.
      en: Covers whoever stands right behind it against attacks from the other side.
  coverChoice:
    none: { ru: Нет, en: None }
    half: { ru: "Низкая стена, по пояс", en: "A low wall: half cover" }
    full: { ru: В полный рост, en: Full cover }
  protection:
    name: { ru: Защита укрытия, en: The cover’s protection }
    hint: { ru: Сколько урона оно задерживает. Только для d100., en: How much damage it stops. For d100 only. }
  shots:
    name: { ru: Выстрелы и удары, en: Shots and blows }
    hint:
      ru: Обычно их останавливает непроходимая и непрозрачная стена, если она не отмечена как укрытие.
      en: As a rule they stop at a wall that blocks both movement and sight and is not marked as cover.
  shotsChoice:
    auto: { ru: Как обычно, en: As usual }
    stopped: { ru: Не проходят, en: Are stopped }
    pass: { ru: Проходят, en: Pass }
zone:
  sheet: { ru: Зона, en: Zone }
  title: { ru: "Зона {ruleset}: {name}", en: "{ruleset} zone: {name}" }
  working: { ru: Зона действует, en: The zone is in effect }
  surroundings: { ru: Обстановка, en: Surroundings }
  surroundingsHint:
    ru: "Что не задано, остаётся как на всей сцене."
    en: Whatever is left blank is as on the rest of the scene.
  abilities: { ru: Способности, en: Abilities }
  abilitiesHint:
    ru: Действуют на каждого, кто внутри, как его собственные. Перетащите сюда черту или предмет, чтобы скопировать их способности.
    en: They work on everyone inside as if they were their own. Drop a feature or an item here to copy its abilities.
  nothingToTake:
    ru: "«{name}»: здесь нет способностей для правил {ruleset}."
    en: "“{name}” has no abilities for the {ruleset} rules."
