TYPES:
  Item:
    d100Body: { ru: Тело (d100), en: Body (d100) }
d100:
  role:
    neither: { ru: Нет, en: None }
    holds: { ru: Держит, en: Holds }
    walks: { ru: Ходит, en: Walks }
  locationOn:
    fourLegged:
      rightArm: { ru: Правая передняя нога, en: Right foreleg }
      leftArm: { ru: Левая передняя нога, en: Left foreleg }
      rightLeg: { ru: Правая задняя нога, en: Right hind leg }
      leftLeg: { ru: Левая задняя нога, en: Left hind leg }
    winged:
      rightArm: { ru: Правое крыло, en: Right wing }
      leftArm: { ru: Левое крыло, en: Left wing }
      rightLeg: { ru: Правая лапа, en: Right leg }
      leftLeg: { ru: Левая лапа, en: Left leg }
    serpent:
      rightLeg: { ru: Хвост, en: Tail }
  modifier:
    lame: { ru: Хромота, en: Lameness }
  step:
    noSuchLocation:
      ru: "Такой части тела нет: удар приходится в тело"
      en: "There is no such location: the blow lands on the body"
  warning:
    rangeGap:
      ru: "Результат {n} не отнесён ни к одной части тела: такое попадание придётся в тело."
      en: "No location takes a result of {n}: such a hit lands on the body."
    rangeOverlap:
      ru: "Результат {n} отнесён к нескольким частям тела: считается первая из них."
      en: "Several locations take a result of {n}: the first of them counts."
  field:
    body:
      label: { ru: Строение тела, en: Body }
      key: { ru: Ключ, en: Key }
      name: { ru: Название, en: Name }
      figure: { ru: Рисунок, en: Figure }
      head:
        label: { ru: Голова, en: Head }
        name: &name { ru: Часть тела, en: Location }
        from: &from { ru: От, en: From }
        to: &to { ru: До, en: To }
        part: &part { ru: Таблица ран, en: Wound table }
        protection: &protection { ru: Защита, en: Protection }
        role: &role { ru: Назначение, en: Role }
      rightArm:
        label: { ru: Правая рука, en: Right arm }
        name: *name
        from: *from
        to: *to
        part: *part
        protection: *protection
        role: *role
      leftArm:
        label: { ru: Левая рука, en: Left arm }
        name: *name
        from: *from
        to: *to
        part: *part
        protection: *protection
        role: *role
      body:
        label: { ru: Тело, en: Body }
        name: *name
        from: *from
        to: *to
        part: *part
        protection: *protection
        role: *role
      rightLeg:
        label: { ru: Правая нога, en: Right leg }
        name: *name
        from: *from
        to: *to
        part: *part
        protection: *protection
        role: *role
      leftLeg:
        label: { ru: Левая нога, en: Left leg }
        name: *name
        from: *from
        to: *to
        part: *part
        protection: *protection
        role: *role
