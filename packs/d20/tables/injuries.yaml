folder: { ru: Травмы, en: Injuries }
each: { type: d20InjuryTable }

entries:
  - key: injuries-lasting
    name: { ru: Длительные травмы, en: Lasting injuries }
    icon: gi:broken-bone
    description:
      ru: Что остаётся у того, кого решили покалечить, а не убить.
      en: What is left to someone whom the attacker chose to maim and not to kill.
    kind: lasting
    rows:
      - from: 1
        to: 1
        injury: minorScar
        name: { string: d20.injury.minorScar }
        text:
          ru: Белая полоска на память. Ничему не мешает.
          en: A white line to remember it by. It hinders nothing.

      - from: 2
        to: 2
        injury: festeringWound
        name: { string: d20.injury.festeringWound }
        text:
          ru: Рана не закрывается и дурно пахнет. Каждые сутки она отнимает 1 от максимума здоровья; на нуле приходит смерть.
          en: The wound stays open and smells foul. Each day it takes 1 from maximum health; at zero comes death.

      - from: 3
        to: 3
        injury: horribleScar
        name: { string: d20.injury.horribleScar }
        text:
          ru: "Такое не спрячешь под капюшоном: −3 к убеждению, +3 к запугиванию."
          en: "No hood will hide this: −3 to persuade, +3 to intimidate."

      - from: 4
        to: 4
        injury: brokenRibs
        name: { string: d20.injury.brokenRibs }
        text:
          ru: Обломки колют при каждом рывке. Для действия в бою нужна Выносливость против 18, иначе пропадают и оно, и реакция.
          en: The ends stab at every effort. An action in a fight needs Endurance against 18, or it is lost along with the reaction.

      - from: 5
        to: 7
        injury: internalInjury
        name: { string: d20.injury.internalInjury }
        text:
          ru: Внутри что-то оборвалось. Для действия в бою нужна Выносливость против 24, иначе пропадают и оно, и реакция.
          en: Something has torn inside. An action in a fight needs Endurance against 24, or it is lost along with the reaction.

      - from: 8
        to: 10
        injury: limp
        name: { string: d20.injury.limp }
        text:
          ru: "Нога срослась криво: движение короче на 1."
          en: "The leg has knit crooked: each move is 1 shorter."

      - from: 11
        to: 13
        injury: lostLeg
        name: { string: d20.injury.lostLeg }
        text:
          ru: Движение короче на 2, и только с клюкой или протезом. После него нужны Рефлексы против 15, чтобы не упасть; равновесие даётся с −3.
          en: Each move is 2 shorter and needs a crutch or a wooden leg. After it, Reflexes against 15 or fall; balance is at −3.

      - from: 14
        to: 16
        injury: lostArm
        name: { string: d20.injury.lostArm }
        text:
          ru: "Рука осталась одна: в ней помещается один предмет, и не двуручный."
          en: One hand is left. It holds one thing, and nothing two-handed.

      - from: 17
        to: 20
        injury: lostEye
        name: { string: d20.injury.lostEye }
        text:
          ru: "Мир стал плоским: −3 к зрению и стрельбе. Без второго глаза наступает слепота."
          en: "The world has gone flat: −3 to sight and to shooting. Losing the other eye means blindness."

  - key: injuries-elemental
    name: { ru: Элементальные травмы, en: Elemental injuries }
    icon: gi:burning-skull
    description:
      ru: Травмы от стихий, чар и серебра. В книге тройка отдана двум строкам; здесь это обычный ожог.
      en: Maiming by the elements, by spells and by silver. The book gives 3 to two rows; here it is the plain burn.
    kind: elemental
    rows:
      - from: 1
        to: 3
        injury: burn
        name: { string: d20.injury.burn }
        text:
          ru: Пятно блестящей розовой кожи. Ничему не мешает.
          en: A patch of shiny pink skin. It hinders nothing.

      - from: 4
        to: 6
        injury: magicalDisorder
        name: { string: d20.injury.magicalDisorder }
        text:
          ru: "Тело отторгает чары: магия лечит вдвое слабее, зелья бесполезны. Спасброски идут по Силе воли."
          en: "The body rejects enchantment: magic heals half as much and potions do nothing. Saves are made with Willpower."

      - from: 7
        to: 10
        injury: horribleBurn
        name: { string: d20.injury.horribleBurn }
        text:
          ru: "Кожа застыла наплывами: −3 к убеждению, +3 к запугиванию."
          en: "The skin has set in ridges: −3 to persuade, +3 to intimidate."

      - from: 11
        to: 13
        injury: artificialBlindness
        name: { string: d20.injury.artificialBlindness }
        text:
          ru: Глаза целы, но свет до них не доходит. Спасброски идут по Силе воли.
          en: The eyes are whole, but no light reaches them. Saves are made with Willpower.

      - from: 14
        to: 18
        injury: searing
        name: { string: d20.injury.searing }
        text:
          ru: "Только для нежити. Часть того, что держало мертвеца на ногах, выгорает: −10 к максимуму здоровья."
          en: "Undead only. Part of what kept the corpse upright is burnt away: −10 to maximum health."

      - from: 19
        to: 20
        injury: silverSearing
        name: { string: d20.injury.silverSearing }
        text:
          ru: "Только для тёмных и только серебром. След тлеет и ширится: −12 к максимуму здоровья и ещё по 1 каждые сутки."
          en: "Only for the dark, and only by silver. The mark smoulders and spreads: −12 to maximum health, and 1 more each day."
