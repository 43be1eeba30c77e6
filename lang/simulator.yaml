simulator:
  open: { ru: Симулятор боя, en: Simulate this fight }
  title: { ru: Симулятор боя, en: Fight simulator }
  gmOnly: { ru: Симулятор доступен только мастеру., en: Only a GM can use the simulator. }
  runs: { ru: Число боёв, en: Fights }
  seed: { ru: Зерно, en: Seed }
  seedHint:
    {
      ru: С тем же зерном тот же бой даёт тот же результат.,
      en: The same fight with the same seed gives the same result.,
    }
  run: { ru: Разыграть, en: Play }
  cancel: { ru: Остановить, en: Cancel }
  running: { ru: "Разыграно {played} из {asked}…", en: "Played {played} of {asked}…" }
  stopped: { ru: "Остановлено: разыграно {played} из {asked}.", en: "Stopped after {played} of {asked}." }
  done:
    ru: "Боёв разыграно: {played}. В мире ничего не изменилось."
    en: "Played {played} {played|fight|fights}. Nothing in the world has changed."
  failed: { ru: "Симулятор дал сбой. {message}", en: "The simulator failed. {message}" }
  oneSided:
    ru: "На стороне «{side}» некому сражаться. Нужны и союзники, и противники."
    en: "Nobody can fight on the side “{side}”. Both allies and enemies are needed."
  outcome: { ru: Исход, en: Outcome }
  wins:
    friendly: { ru: Побеждают союзники, en: The allies win }
    hostile: { ru: Побеждают противники, en: The enemies win }
    nobody: { ru: Никто, en: Nobody }
  margin: { ru: "±{n}", en: "±{n}" }
  marginHint:
    ru: Погрешность в процентных пунктах при доверительной вероятности 95%.
    en: The margin of error in percentage points, at 95% confidence.
  length: { ru: Длина боя в раундах, en: Fight length in rounds }
  lengthSummary: { ru: "медиана {median}, в среднем {mean}", en: "median {median}, mean {mean}" }
  column: { ru: "Бой кончается в раунде {round}: {chance}", en: "Ends in round {round}: {chance}" }
  risks: { ru: Риск, en: Risk }
  fighter: { ru: Боец, en: Fighter }
  risk:
    down: { ru: Выбывание, en: Down }
    death: { ru: Смерть, en: Death }
    injury: { ru: "Травма", en: Lasting injury }
  riskHint:
    down: { ru: К концу боя не может сражаться., en: Out of the fight when it ends. }
    death: { ru: Погибает в бою или от ран сразу после него., en: "Dies in the fight, or of wounds straight after it." }
    injury: { ru: "Выживает, но с тяжёлой травмой.", en: Survives with a lasting injury. }
  policyTitle: { ru: Как ведут себя бойцы, en: How the fighters behave }
  policy:
    ru: "Бой идёт с нынешнего положения. Каждый нападает на ближайшего врага: стреляет издали или сближается в обход стен, применяет приёмы и способности, выбирает лучшую защиту или следует своим приказам, перевязывает опасные раны. Никто не бежит, не сдаётся и не добивает павших. Через 50 раундов объявляется ничья."
    en: "The fight goes on from where it stands. Everyone attacks the nearest enemy: they shoot from afar or close in round the walls, use techniques and abilities, pick the best defence or follow their orders, and bandage dangerous wounds. Nobody flees, yields or finishes off the fallen. After 50 rounds it is a draw."
  command:
    about:
      {
        ru: разыграть бой из сценария много раз и показать шансы,
        en: play a scenario’s fight many times and print the odds,
      }
    runs: { ru: число боёв, en: the number of fights }
    seed: { ru: "зерно: с тем же зерном результат тот же", en: the same seed gives the same result }
    afterSteps: { ru: "начать с положения после шагов сценария", en: "start from where the scenario’s steps end" }
    played: { ru: "Боёв: {runs}, зерно: {seed}", en: "Fights: {runs}, seed: {seed}" }
