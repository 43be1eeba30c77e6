aim:
  confirm: { ru: Применить, en: Confirm }
  byTargets: { ru: Выбрать цели, en: Name targets }
  cancel: { ru: Отмена, en: Cancel }
  hint:
    ru: Наведите мышью или стрелками. Щелчок или Enter — применить, с Shift — открыть параметры. Правый щелчок или Esc — отмена.
    en: Aim with the mouse or the arrow keys. Click or Enter confirms, and with Shift opens the options. Right-click or Esc cancels.
  nobodySeen: { ru: В области никого не видно., en: Nobody in sight is in the area. }

ruler:
  price: { ru: "{metres} м · {cost}", en: "{metres} m · {cost}" }
  metres: { ru: "{metres} м", en: "{metres} m" }
  provokes: { ru: "{reaction}: {who}", en: "{reaction}: {who}" }
