# A card's headline. Every name is the subject of a verb in the present tense: none is declined, and no verb has a gender.
outcome:
  passed: { ru: "{who} проходит проверку: {test}", en: "{who} passes a test: {test}" }
  failed: { ru: "{who} проваливает проверку: {test}", en: "{who} fails a test: {test}" }
  miss: { ru: "{attacker} промахивается", en: "{attacker} misses" }
  defended: { ru: "{attacker} атакует, но {defence}", en: "{attacker} attacks, but {defence}" }
  hits: { ru: "{attacker} попадает", en: "{attacker} hits" }
  hitsWhere: { ru: "{attacker} попадает {where}", en: "{attacker} hits {where}" }
  hitsAnd: { ru: "{hits}, и {harm}", en: "{hits}, and {harm}" }
  hitsInVain: { ru: "{hits}, но {who} не получает урона", en: "{hits}, but {who} takes no damage" }
  caused: { ru: "{cause}: {harm}", en: "{cause}: {harm}" }
  counter: { ru: Контратака, en: Counterattack }
  initiative: { ru: "Инициатива: {rolls}", en: "Initiative: {rolls}" }
  initiativeOf: { ru: "{who}\_({total})", en: "{who}\_({total})" }
  initiativeRolled: { ru: "Инициатива брошена", en: "Initiative is rolled" }
  unhurt: { ru: "{who} не получает урона", en: "{who} takes no damage" }
  hurt: { ru: "{who} получает урон", en: "{who} takes damage" }
  damage: { ru: "{who} получает {damage} урона", en: "{who} takes {damage} damage" }
  wounded: { ru: "{who} получает травму «{name}»", en: "{who} suffers the injury “{name}”" }
  graded: { ru: "{who} получает {damage} урона и {wound}", en: "{who} takes {damage} damage and {wound}" }
  named: { ru: "травму «{name}»", en: "the injury “{name}”" }
  fate:
    dies: { ru: "{harm}, после чего умирает", en: "{harm}, then dies" }
    dying: { ru: "{harm}, после чего оказывается при смерти", en: "{harm}, then falls dying" }
    senseless: { ru: "{harm}, после чего теряет сознание", en: "{harm}, then passes out" }
    out: { ru: "{harm}, после чего выбывает из боя", en: "{harm}, then is out of the fight" }
  word:
    miss: { ru: Промах, en: Miss }
    unhurt: { ru: Без урона, en: No damage }
    hurt: { ru: Попадание, en: Hit }
    damage: { ru: "−{damage}", en: "−{damage}" }
    dies: { ru: Смерть, en: Dead }
    dying: { ru: При смерти, en: Dying }
    senseless: { ru: Без сознания, en: Senseless }
    out: { ru: Вне боя, en: Out }
  more: { ru: "И ещё {n} {n|строка|строки|строк} в расчёте", en: "{n} more {n|line|lines} in the working" }
  working: { ru: Расчёт, en: Working }
  halving: { ru: "d5 — это половина d10: {value} → {face}", en: "A d5 is half a d10: {value} → {face}" }
  halvedDie:
    ru: "d5: {face}. Бросают d10 (выпало {value}) и делят пополам, округляя вверх."
    en: "d5: {face}. A d10 is rolled ({value} here) and halved, rounding up."
  state:
    title: { ru: Кто в каком состоянии, en: Who is in what state }
    standing: { ru: В строю, en: Standing }
    out: { ru: Вне боя, en: Out of the fight }
    fighter: { ru: Боец, en: Fighter }
    conditions: { ru: Состояние, en: State }
narration:
  title: { ru: Описать действие, en: Narrate the action }
  add: { ru: Описать, en: Narrate }
  label: { ru: Как это выглядит, en: How it looks }
  hint:
    ru: Описание появится на карточке и в тексте для форума. Чтобы убрать его, оставьте поле пустым.
    en: It shows on the card and in copies for a forum. Leave it empty to remove it.
  save: { ru: Сохранить, en: Save }
  tooLong:
    ru: "Описание слишком длинное: сократите его до {most} знаков."
    en: "The narration is too long: it may have at most {most} characters."
  notYours:
    ru: Описать действие может только тот, кто его совершил, или мастер.
    en: Only the sender of an action, or a GM, can narrate it.
d100:
  bleeds:
    passed: { ru: "{who} превозмогает потерю крови", en: "{who} withstands the loss of blood" }
    failed: { ru: "{who} слабеет от потери крови", en: "{who} weakens from loss of blood" }
  where:
    head: { ru: в голову, en: the head }
    rightArm: { ru: в правую руку, en: the right arm }
    leftArm: { ru: в левую руку, en: the left arm }
    body: { ru: в тело, en: the body }
    rightLeg: { ru: в правую ногу, en: the right leg }
    leftLeg: { ru: в левую ногу, en: the left leg }
  woundTaken:
    light: { ru: лёгкую рану, en: a light wound }
    heavy: { ru: тяжёлую рану, en: a heavy wound }
    mortal: { ru: смертельную рану, en: a mortal wound }
