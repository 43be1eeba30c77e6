effect:
  gaugeValue:
    ru: "Ключ {key} не действует: текущее значение меняют только урон, лечение и траты. Чтобы изменить максимум, укажите {max}."
    en: "The key {key} does nothing: only damage, healing and spending change the current value. To change the maximum, use {max}."
  spent:
    ru: "Ключ {key} не действует: это значение расходуется в игре, и с эффектом оно стало бы бесконечным."
    en: "The key {key} does nothing: play uses this value up, and an effect would make it endless."
  unknownKey:
    ru: "Ключ {key} не действует: такого поля у бойца нет. Укажите хранимое поле или максимум шкалы."
    en: "The key {key} does nothing: a fighter stores no such field. Use a stored field or a gauge’s maximum."
  notInUse: { ru: "Не действует, пока предмет не надет или не взят в руки.", en: "Off until the item is worn or held." }
  onlyIcon:
    ru: Статус этого эффекта — только значок. Чтобы правила учли состояние, добавьте его на листе или на токене.
    en: This effect’s status is only an icon. For the rules to count the condition, set it on the sheet or the token.
api:
  noFighter:
    ru: "{given} — не актёр этой системы и не его UUID."
    en: "{given} is neither an actor of this system nor the UUID of one."
  notInWorld:
    ru: "«{name}» — не актёр этого мира. Сначала импортируйте или создайте его."
    en: "“{name}” is not an actor of this world. Import or create it first."
  noAttribute:
    { ru: "Атрибута «{value}» нет. Есть: {values}.", en: "There is no attribute “{value}”. There are: {values}." }
  noSkill: { ru: "Навыка «{value}» нет. Есть: {values}.", en: "There is no skill “{value}”. There are: {values}." }
  noSkills:
    ru: "В правилах {ruleset} нет навыков. Для проверки вызовите rollAttribute."
    en: "The {ruleset} rules have no skills. Call rollAttribute for a test."
  noOption:
    ru: "У этого действия нет параметра «{name}». Есть: {values}."
    en: "This action has no option “{name}”. It has: {values}."
  mayNotShow: { ru: У вас нет права смотреть этот предмет., en: You may not look at this item. }
