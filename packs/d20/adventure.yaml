name: { ru: Звон на старом погосте, en: The Bell in the Old Churchyard }
description:
  ru: Первый бой по правилам d20 на один вечер. Карта, четверо готовых персонажей, нежить у часовни и страница для мастера.
  en: A first d20 fight for one evening. A map, four ready characters, the undead at a chapel and a page for the GM.
scene: { ru: Старый погост, en: The Old Churchyard }
width: 24
height: 16
walls:
  - [14, 7, 14, 4, 18, 4]
  - [19, 4, 21, 4, 22, 6, 22, 10, 21, 12, 19, 12]
  - [17, 12, 14, 12, 14, 11]
  - [14, 10, 14, 9]
cover:
  - { at: [4, 0, 4, 7], size: half }
  - { at: [4, 9, 4, 16], size: half }
  - { at: [15.3, 4.8, 15.3, 6.8], size: half }
  - { at: [16.4, 4.8, 16.4, 6.8], size: half }
  - { at: [17.7, 4.8, 17.7, 6.5], size: half }
  - { at: [15.3, 9.2, 15.3, 11.2], size: half }
  - { at: [16.3, 9.4, 17, 11.1], size: half }
doors:
  - [14, 7, 14, 9]
windows:
  - [18, 4, 19, 4]
  - [14, 10, 14, 11]
darkness: 0.6
lights:
  - { x: 19, y: 8, bright: 3, dim: 6, color: "#7dffb0" }
zones:
  - name: { ru: Северные могилы, en: The north graves }
    color: "#b9b4a6"
    at: [5, 1, 13, 1, 13, 6, 5, 6]
    gives: { surroundings: { cover: "yes" } }
  - name: { ru: Южные могилы, en: The south graves }
    color: "#b9b4a6"
    at: [5, 10, 13, 10, 13, 15, 5, 15]
    gives: { surroundings: { cover: "yes" } }
  - name: { ru: Осыпь, en: The rubble }
    color: "#c9a36a"
    at: [17, 12, 19, 12, 19, 14, 17, 14]
    cost: 2
  - name: { ru: Колдовской круг, en: The warlock’s circle }
    color: "#7dffb0"
    at: [18.5, 6.8, 19.5, 6.8, 20.2, 7.5, 20.2, 8.5, 19.5, 9.2, 18.5, 9.2, 17.8, 8.5, 17.8, 7.5]
    gives:
      modifiers:
        - { to: attack, add: 2 }
tokens:
  - { actor: guardian, x: 9, y: 7 }
  - { actor: breaker, x: 8, y: 9 }
  - { actor: ranger, x: 6, y: 7 }
  - { actor: mage, x: 5, y: 8, lit: true }
  - { actor: skeleton, x: 10, y: 7 }
  - { actor: skeleton, x: 11, y: 9 }
  - { actor: skeleton, x: 11, y: 5 }
  - { actor: ghoul, x: 13, y: 8 }
  - { actor: dark-adept, x: 18, y: 7 }
orders:
  - { actor: skeleton, topic: zeroHealth, order: knockOut }
  - { actor: ghoul, topic: zeroHealth, order: knockOut }
  - { actor: dark-adept, topic: zeroHealth, order: knockOut }
pages:
  - key: gm
    name: { ru: Для мастера, en: For the GM }
    text:
      ru: |
        > Колокол упал с часовни сорок лет назад, но вот уже третью ночь деревня слышит звон. Ворота погоста открыты
        > изнутри. В окнах стоит зелёный свет, а вдоль дорожки, отряхивая землю, поднимаются те, кого позвали.

        В часовне засел адепт, который каждую ночь будит упавшим колоколом ещё несколько могил. Он ищет одну, безымянную,
        и готов перебрать все. Староста обещал отряду 80 монет за тишину.

        ## Перед игрой

        1. Раздайте персонажей и дайте игрокам права владельца: [Ярослава](cast:guardian) прикрывает,
           [Горазд](cast:breaker) крушит, [Лисица](cast:ranger) стреляет, [Велимир](cast:mage) колдует.
        2. Выделите все токены, добавьте их в бой и начните его. Оружие уже в руках.
        3. В свой ход игрок отмечает цель и выбирает действие. Остальное покажет карточка в чате; любой шаг можно отменить.

        ## Противники

        | Кто | Что делает |
        | --- | --- |
        | Три [скелета](cast:skeleton) | Наваливаются на одного: за круг можно отбить только [два удара](rules:defence). Боятся молота, стрел почти не замечают. |
        | [Упырь](cast:ghoul) | Обходит строй, не считаясь с [мёртвой хваткой](rules:reactions), и рвётся к магу. Боится огня. |
        | [Тёмный адепт](cast:dark-adept) | Бьёт чарами через дверь. На половине здоровья пытается [сбежать](rules:fleeing) через пролом. |

        Павших персонажей здесь не добивают: адепту они нужны целыми, и у него с нежитью уже стоит указание на [нокаут](rules:dying). Если отряд
        справился слишком легко, с крыши срывается [горгулья](actors:gargoyle). Если игроков меньше четырёх, уберите по
        скелету за каждого недостающего.

        ## Место

        - **Среди могил, за скамьями и за оградой** можно [отскочить](rules:defence) от выстрела или чар.
        - **Ограда** низкая: через неё видно, но пройти можно только в ворота.
        - **Двери часовни** открыты, но их можно закрыть. В окна стреляет тот, кто стоит у них вплотную.
        - **Колдовской круг** даёт +2 к атакам любому, кто в нём стоит. Пока это адепт.
        - **Пролом** в южной стене часовни выводит адепту во фланг; метр осыпи перед ним стоит двух. Заметить его в темноте — [[/test per 12]]{Восприятие против 12}.
        - **Колокол** лежит у алтаря. Полное действие и [[/test str 18]]{Сила против 18} раскалывают его, и скелеты рассыпаются.

        ## После боя

        Под алтарём спрятан [серебряный меч](items:silver-sword). У адепта при себе письмо без подписи: «Найди её до
        новолуния. Она проснётся голодной». Допросить его удастся, только если последний удар был нокаутом.
      en: |
        > The bell fell from the chapel forty years ago, yet for three nights now the village has heard it ring. The
        > churchyard gate has been opened from within. Green light stands in the windows, and along the path, shaking off
        > the earth, rise those who were called.

        An adept has settled in the chapel, and each night he wakes a few more graves with the fallen bell. He is looking
        for one that has no name, and will try them all. The headman has promised the party 80 coins for silence.

        ## Before play

        1. Hand out the characters and make the players their owners: [Yaroslava](cast:guardian) guards,
           [Gorazd](cast:breaker) crushes, [Vixen](cast:ranger) shoots, [Velimir](cast:mage) casts.
        2. Select all the tokens, add them to a combat and begin it. Weapons are already in hand.
        3. On their turn a player targets someone and picks an action. The chat card shows the rest; any step can be undone.

        ## The opposition

        | Who | What they do |
        | --- | --- |
        | Three [skeletons](cast:skeleton) | They pile onto one target, who can stop only [two blows](rules:defence) a round. They fear a hammer and hardly notice arrows. |
        | A [ghoul](cast:ghoul) | It goes round the line, heedless of the [death grip](rules:reactions), and makes for the mage. It fears fire. |
        | The [dark adept](cast:dark-adept) | He casts through the doorway. At half health he tries to [flee](rules:fleeing) by the breach. |

        The undead do not finish off the fallen: the adept wants them whole, so he and they have a standing order for a [knockout](rules:dying). If the
        party wins too easily, a [gargoyle](actors:gargoyle) drops from the roof. With fewer than four players, take away
        one skeleton for each who is missing.

        ## The place

        - **Among the graves, or behind a pew or the churchyard wall,** a fighter can [dive](rules:defence) away from a shot or a spell.
        - **The churchyard wall** is low: it can be seen over, but the gate is the only way through.
        - **The chapel doors** stand open, and can be shut. Whoever stands right at a window can shoot through it.
        - **The warlock’s circle** gives +2 to the attacks of anyone who stands in it. For now that is the adept.
        - **The breach** in the chapel’s south wall leads to the adept’s flank; each metre of the rubble before it costs two. Spotting it in the dark is [[/test per 12]]{Perception against 12}.
        - **The bell** lies by the altar. A full action and [[/test str 18]]{Strength against 18} crack it, and the skeletons fall apart.

        ## Afterwards

        A [silver sword](items:silver-sword) is hidden under the altar. The adept carries an unsigned letter: “Find her
        before the new moon. She will wake hungry.” He can be questioned only if the last blow was a knockout.
