name: { ru: Мытня у Вороньего брода, en: The Toll at Crow Ford }
description:
  ru: Первый бой по правилам d100 на один вечер. Карта, четверо готовых персонажей, шайка на мосту и страница для мастера.
  en: A first d100 fight for one evening. A map, four ready characters, a gang at the bridge and a page for the GM.
scene: { ru: Вороний брод, en: Crow Ford }
width: 24
height: 16
walls:
  - [17, 6, 15, 6, 15, 5]
  - [15, 4, 15, 1, 21, 1, 21, 3]
  - [21, 4, 21, 6, 18, 6]
barriers:
  - [8, 0, 8, 7, 11, 7, 11, 0]
  - [8, 10, 11, 10, 11, 12, 8, 12, 8, 10]
cover:
  - { at: [14, 11, 16, 11, 16, 12, 14, 12, 14, 11], size: half, protection: 2 }
  - { at: [12, 4, 13, 4, 13, 5, 12, 5, 12, 4], size: half, protection: 9 }
doors:
  - [17, 6, 18, 6]
windows:
  - [15, 4, 15, 5]
ledges:
  - [21, 3, 21, 4]
darkness: 0.3
lights:
  - { x: 18.5, y: 12.5, bright: 3, dim: 6 }
zones:
  - name: { ru: Брод, en: The ford }
    color: "#9fc4d6"
    at: [8, 12, 11, 12, 11, 16, 8, 16]
    cost: 2
    gives: { surroundings: { difficultGround: "yes", fog: "yes" } }
  - name: { ru: Костёр, en: The campfire }
    color: "#ff7a2e"
    at: [18, 12, 19, 12, 19, 13, 18, 13]
    gives:
      triggers:
        - { on: enter, do: [{ damage: 1d10, kind: energy }] }
        - { on: turnStart, do: [{ damage: 1d10, kind: energy }] }
tokens:
  - { actor: sellsword, x: 11, y: 8 }
  - { actor: friar, x: 10, y: 9 }
  - { actor: huntress, x: 7, y: 7 }
  - { actor: witch, x: 8, y: 9, lit: true }
  - { actor: bandit, x: 12, y: 8 }
  - { actor: bandit, x: 13, y: 10 }
  - { actor: veteran, x: 15, y: 8 }
  - { actor: poacher, x: 17, y: 6 }
pages:
  - key: gm
    name: { ru: Для мастера, en: For the GM }
    text:
      ru: |
        > Третий день дорога идёт пустыми деревнями. К вечеру впереди показывается мост, а за ним мытня без крыши. На
        > сухом дереве сидят вороны, слишком сытые, чтобы взлететь. Навстречу выходит человек с топором: «Проход — всё,
        > что в кошелях. И сапоги».

        Мытаря повесили месяц назад. С тех пор пошлину собирает дезертир по прозвищу Сыч, а с ним трое из тех, кому
        нечего стало есть. Отряду нужно на тот берег: в сумке брата Тихона лекарство, которого ждут в городе.

        ## Перед игрой

        1. Раздайте персонажей и дайте игрокам права владельца: [Радомир](cast:sellsword) держит удар,
           [Тихон](cast:friar) крушит и лечит, [Весна](cast:huntress) стреляет, [Злата](cast:witch) колдует.
        2. Выделите все токены, добавьте их в бой и начните его. Оружие уже в руках.
        3. В свой ход игрок отмечает цель и выбирает действие. Остальное покажет карточка в чате; любой шаг можно отменить.

        ## Шайка

        | Кто | Что делает |
        | --- | --- |
        | Два [разбойника](cast:bandit) | Запирают выход с моста. Это Пешки: падают, как только переполнится [пул боли](rules:pain). |
        | Сыч, [ветеран](cast:veteran) | Ждёт, пока кто-нибудь выйдет вперёд, и идёт в Рывок. Отводит щит топором. |
        | [Браконьер](cast:poacher) | Стреляет от двери мытни по тем, кто без доспеха. Бежит, если остался один. |

        Сыч сдаётся после второй [тяжёлой раны](rules:wounds). Если отряд справился слишком легко, из леса возвращается
        [атаман](actors:bandit-chief). Если игроков меньше четырёх, уберите по разбойнику за каждого недостающего.

        ## Место

        - **Река** глубока везде, кроме каменистого брода на юге. Брод — [трудная местность](rules:surroundings), и над ним стоит туман.
        - **Смеркается:** −10 против тех, на кого не падает яркий свет. Его дают костёр и фонарь Златы.
        - **Костёр** жжёт на 1d10 всякого, кто в него ступил или кого туда толкнули.
        - **Телега** и **валун** у мытни — укрытия в половину роста с защитой 2 и 9. Достаточно встать за ними.
        - **Мытня.** Дверь можно закрыть. Из западного окна стреляет тот, кто стоит у него вплотную. Из пролома в восточной
          стене можно спрыгнуть, но снаружи в него не влезть.
        - **Без драки.** Пропустить отряд Сыча убедит [[/act opposedTest intimidate will -20]]{Запугивание} или
          [[/act opposedTest persuade will -20]]{Уговор} с −20 против его Воли.
        - **Браконьера** в тени мытни выдаст [[/test observation -10]]{Наблюдательность с −10}.

        ## После боя

        Перевяжите [кровотечения](rules:conditions), завершите бой и дайте отряду [отдохнуть](rules:rest). В мытне лежат
        46 монет, [маковое молоко](items:poppy-milk) и книга мытаря. Последняя запись сделана вчера, его рукой.
      en: |
        > For three days the road has run through empty villages. Towards evening there is a bridge ahead, and beyond it
        > a tollhouse with no roof. Crows sit in a dead tree, too well fed to fly. A man with an axe comes out to meet
        > you. “The toll is whatever’s in your purses. And your boots.”

        The toll keeper was hanged a month ago. Since then the toll has been taken by a deserter called Owl and three
        men who ran out of food. The party must cross: Brother Tikhon’s bag holds medicine that the town is waiting for.

        ## Before play

        1. Hand out the characters and make the players their owners: [Radomir](cast:sellsword) takes the blows,
           [Tikhon](cast:friar) crushes and heals, [Vesna](cast:huntress) shoots, [Zlata](cast:witch) casts.
        2. Select all the tokens, add them to a combat and begin it. Weapons are already in hand.
        3. On their turn a player targets someone and picks an action. The chat card shows the rest; any step can be undone.

        ## The gang

        | Who | What they do |
        | --- | --- |
        | Two [bandits](cast:bandit) | They stop up the end of the bridge. They are Pawns, and drop as soon as their [pain pool](rules:pain) overflows. |
        | Owl, a [veteran](cast:veteran) | He waits for someone to step out, then charges. He hooks shields aside with his axe. |
        | A [poacher](cast:poacher) | He shoots from the tollhouse door at whoever has no armour, and runs if left alone. |

        Owl yields after his second [heavy wound](rules:wounds). If the party wins too easily, the
        [bandit chief](actors:bandit-chief) comes back from the woods. With fewer than four players, take away one bandit
        for each who is missing.

        ## The place

        - **The river** is deep everywhere but at the stony ford to the south. The ford is [difficult ground](rules:surroundings), and fog lies on it.
        - **It is dusk:** −10 against anyone who is not in bright light. The campfire and Zlata’s lantern give it.
        - **The campfire** burns for 1d10 whoever steps or is pushed into it.
        - **The cart** and **the boulder** by the tollhouse are half cover, with protection 2 and 9. Standing behind them is enough.
        - **The tollhouse.** Its door can be shut. Whoever stands right at the west window can shoot from it. One can jump
          down from the breach in the east wall, but not climb in.
        - **Without a fight.** [[/act opposedTest intimidate will -20]]{Intimidate} or
          [[/act opposedTest persuade will -20]]{Persuade} at −20, against Owl’s Will, gets the party through.
        - **The poacher** stands in the tollhouse’s shadow; [[/test observation -10]]{Observation at −10} gives him away.

        ## Afterwards

        Bandage any [bleeding](rules:conditions), end the fight and let the party [rest](rules:rest). The tollhouse holds
        46 coins, some [poppy milk](items:poppy-milk) and the keeper’s ledger. The last entry was made yesterday, in his hand.
