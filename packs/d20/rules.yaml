name: { ru: Правила d20, en: The d20 rules }

pages:
  - key: contest
    name: { ru: Встречный бросок, en: Contests }
    text:
      ru: |
        Обе стороны бросают **d20 + атрибут**; побеждает большая сумма, ничью перебрасывают.

        Натуральная 20 — **критический успех**, натуральная 1 — **критический провал**. Критический успех бьёт любой
        обычный бросок, а обычный — любой критический провал. При одинаковом ранге решает сумма. Критическое попадание
        не добавляет урона, зато накладывает эффект своего [типа урона](rules:damage).

        **Преимущество** и **помеха** без числа — два d20, из которых берут лучший или худший; друг друга они
        отменяют. Модификатор «к следующему броску» тратится на первый же подходящий.
      en: |
        Both sides roll **d20 + an attribute**; the higher total wins, and a tie is rolled again.

        A natural 20 is a **critical success** and a natural 1 a **critical failure**. A critical success beats any
        ordinary roll, and an ordinary roll beats any critical failure. Within one rank the total decides. A critical
        hit adds no damage, but applies the effect of its [damage type](rules:damage).

        **Advantage** and **hindrance** with no number mean two d20, keeping the better or the worse; they cancel each
        other. A modifier to the “next roll” is spent on the first roll that it fits.

  - key: turns
    name: { ru: Ход, en: Turns }
    text:
      ru: |
        **Инициатива** — чистый d20. В ход входят **действие движения** и **действие атаки** в любом порядке либо одно
        **полное действие**. До следующего хода доступна одна [реакция](rules:reactions).

        *Домашнее правило:* одно движение — 6 м без брони или в лёгкой, 5 м в средней, 4 м в тяжёлой. Полное действие
        даёт два движения.

        Позвать подмогу — полное действие; пришедшие встают в общую очередь. Случайный прохожий ждёт 4 раунда или, по
        решению мастера, до конца боя.
      en: |
        **Initiative** is a bare d20. A turn is a **move action** and an **attack action** in either order, or one
        **full action**. One [reaction](rules:reactions) is available until the next turn.

        *House default:* one move is 6 m in light armour or none, 5 m in medium and 4 m in heavy. A full action gives
        two moves.

        Calling for help is a full action; those who come join the order of turns. A passer-by waits 4 rounds or, if
        the GM says so, until the fight is over.

  - key: melee
    name: { ru: Ближний бой, en: Melee }
    text:
      ru: |
        Удар — Сила против [защиты](rules:defence) цели. Обычный урон равен **базовому урону + урону оружия**.

        | Удар | Действие | Попадание | Урон | Цена |
        | --- | --- | --- | --- | --- |
        | Обычный | Атака | 0 | 0 | — |
        | Точный | Полное | +4 | −4 | — |
        | Сильный | Полное | −4 | +4 | — |
        | Шквал ударов | Полное | −4 | +6 | Следующая атака цели +5 |

        Лёгкое оружие наносит 4. *Домашнее правило:* среднее 6, тяжёлое 8, досягаемость 1,5 м. Размер и тип урона
        оружия определяют его [приёмы](rules:techniques).
      en: |
        A strike is Strength against the target’s [defence](rules:defence). Ordinary damage is **base damage + the
        weapon’s**.

        | Strike | Action | To hit | Damage | Price |
        | --- | --- | --- | --- | --- |
        | Ordinary | Attack | 0 | 0 | — |
        | Precise | Full | +4 | −4 | — |
        | Strong | Full | −4 | +4 | — |
        | Flurry | Full | −4 | +6 | The target’s next attack is at +5 |

        A light weapon deals 4. *House default:* a medium one deals 6 and a heavy one 8, with a reach of 1.5 m. A
        weapon’s size and damage type decide its [techniques](rules:techniques).

  - key: ranged
    name: { ru: Дальний бой, en: Shooting }
    text:
      ru: |
        Выстрел — Восприятие против [защиты](rules:defence) цели.

        | Выстрел | Действие | Что даёт |
        | --- | --- | --- |
        | Обычный | Атака | Базовый урон + урон оружия |
        | Прицельный | Полное | +4 к попаданию; следующая атака цели +5 |
        | Пробивной | Полное | +4 к урону; своя следующая атака −5 |
        | Быстрый | Полное | Не даёт [сбить прицел](rules:reactions); только им можно стрелять вплотную |

        Перезарядка тратит действие атаки или движения. *Домашнее правило:* метательное оружие летит на одно движение,
        остальное на три.
      en: |
        A shot is Perception against the target’s [defence](rules:defence).

        | Shot | Action | What it does |
        | --- | --- | --- |
        | Ordinary | Attack | Base damage + the weapon’s |
        | Aimed | Full | +4 to hit; the target’s next attack is at +5 |
        | Piercing | Full | +4 damage; your next attack is at −5 |
        | Quick | Full | Its [aim cannot be spoiled](rules:reactions); the only shot at an adjacent enemy |

        Reloading takes an attack or a move action. *House default:* thrown weapons carry one move, and the rest
        three.

  - key: magic
    name: { ru: Магия, en: Magic }
    text:
      ru: |
        Магическая автоатака — Магия против контрзаклинания, отскока или, вплотную, уклонения. Урон из магического
        источника встречает только магическая броня.

        *Домашнее правило:* автоатака наносит базовый урон + урон фокуса, например [посоха](items:staff), и достаёт на
        три движения. Заклинания тратят ману. Атакующие, как [Огненная стрела](items:firebolt), добавляют к автоатаке
        свой урон и эффект; поддержка, как [Исцеление](items:mend-flesh), броска не требует.
      en: |
        The magic auto-attack is Magic against a counterspell, a dive for cover or, when adjacent, a dodge. Damage
        from a magical source meets only magical armour.

        *House default:* the auto-attack deals base damage + that of a focus, such as a [staff](items:staff), and
        reaches three moves. Spells cost mana. An attack spell such as [Firebolt](items:firebolt) adds its damage and
        effect to the auto-attack; a support spell such as [Mend flesh](items:mend-flesh) needs no roll.

  - key: techniques
    name: { ru: Приёмы и комбинации, en: Techniques and combos }
    text:
      ru: |
        Приём занимает действие атаки и стоит 1 или 3 очка: **стамины** в ближнем бою, **мыслетоплива** в дальнем.
        Цена и недостатки приёма действуют и при промахе.

        У оружия ближнего боя пять приёмов; их задают размер, тип урона и наличие древка. У стрелкового список свой.
        Правило каждого приёма записано на его карточке, например [Разрубающий удар](items:cleave).

        **Комбинации** накладывают Раскрытие, Кровотечение, Оглушение или Доминирование. *Домашнее правило:* попадание
        начинающим приёмом метит цель до конца следующего хода начавшего. Завершающий приём того же эффекта, чей
        угодно, снимает метку и накладывает [эффект](rules:effects).
        [Дезориентирующий удар](items:disorienting-strike) лишает комбинаций на три хода.
      en: |
        A technique takes the attack action and costs 1 or 3 points: **stamina** in melee, **focus** at range. Its
        cost and drawbacks apply on a miss too.

        A melee weapon has five techniques, set by its size, its damage type and whether it is a polearm. A ranged
        weapon has its own list. Each technique’s rule is on its card, such as [Cleave](items:cleave).

        **Combos** apply Exposed, Bleeding, Stunned or Dominated. *House default:* a hit with an opener marks the
        target until the end of the opener’s next turn. A finisher of the same effect, by anyone, clears the mark and
        applies the [effect](rules:effects). A [disorienting strike](items:disorienting-strike) forbids combos for
        three turns.

  - key: defence
    name: { ru: Защита, en: Defence }
    text:
      ru: |
        | Защита | Бросок | Против чего | Условие | При успехе |
        | --- | --- | --- | --- | --- |
        | Уклонение | Рефлексы | Удары; магия вплотную | — | +5 к своему следующему действию, если броня не тяжелее лёгкой |
        | Парирование | Выносливость | Удары | Оружие, щит или кулачный бой | −5 к следующему действию врага, если не помогал щит тяжелее лёгкого |
        | Блокирование | Выносливость | Выстрелы | Щит | — |
        | Отскок в укрытие | Рефлексы | Выстрелы, магия | Укрытие рядом; в тяжёлой броне — после ухода в укрытие | — |
        | Контрзаклинание | Сила воли | Магия | — | Маг даёт −5 следующему заклинанию врага |

        Без защиты атака попадает всегда, кроме критического провала.

        Между своими ходами можно отбить только **два удара**. Третий проходит сам, но с обычным уроном и без эффекта
        приёма. Можно защищаться и дальше, пожертвовав следующим ходом.
      en: |
        | Defence | Roll | Against | Needs | On a success |
        | --- | --- | --- | --- | --- |
        | Dodge | Reflexes | Strikes; adjacent magic | — | +5 to your next action, in light armour or none |
        | Parry | Endurance | Strikes | A weapon, a shield or a fist fight | −5 to the enemy’s next action, unless a shield above light helped |
        | Block | Endurance | Shots | A shield | — |
        | Dive for cover | Reflexes | Shots, magic | Cover nearby; in heavy armour, having taken cover | — |
        | Counterspell | Willpower | Magic | — | A mage puts −5 on the enemy’s next spell |

        With no defence, an attack hits unless it is a critical failure.

        Only **two strikes** can be stopped between your turns. The third lands by itself, though for ordinary damage
        and with no technique’s effect. You may go on defending at the price of your next turn.

  - key: special
    name: { ru: Особые действия, en: Special actions }
    text:
      ru: |
        | Действие | Время | Что даёт |
        | --- | --- | --- |
        | Быстрый отдых | Атака | Возвращает половину потраченных стамины, мыслетоплива и маны. Дважды за бой. |
        | Глухая оборона | Полное | +5 к защите до своего хода; без отскока и мёртвой хватки. |
        | Деморализация | Атака | Встречная Решительность; цели −10 к следующему броску. Раз за бой. |
        | Мотивация | Атака | Цели +10 к следующему броску. Раз за бой. |
        | Живой побег | Полное | Два движения без мёртвой хватки. Раз в два хода. |
        | Защита союзника | Атака | Вы защищаетесь за него, но без уклонения и отскока. От атак по области не спасает. |
        | Уход в укрытие | Полное | +5 против дальних атак; без уклонения и мёртвой хватки. |
        | Помощь | Атака или движение | Снимает Доминирование или поднимает стабилизированного. |
        | Перезарядка | Атака или движение | Оружие снова готово. |
        | Экипировка, предмет | Атака | Выбитое оружие поднимают полным действием. |
        | Пропуск хода | Весь ход | Сбрасывает модификаторы от парирования, контрзаклинания и уклонения. |
      en: |
        | Action | Time | What it does |
        | --- | --- | --- |
        | Quick rest | Attack | Returns half the stamina, focus and mana spent. Twice a fight. |
        | Total defence | Full | +5 to defences until your turn; no diving and no death grip. |
        | Demoralise | Attack | A Determination contest; the target’s next roll is at −10. Once a fight. |
        | Motivate | Attack | The target’s next roll is at +10. Once a fight. |
        | Live escape | Full | Two moves that provoke no death grip. Once in two turns. |
        | Guard an ally | Attack | You defend in their place, with no dodging or diving. No help against area attacks. |
        | Take cover | Full | +5 against ranged attacks; no dodging and no death grip. |
        | Help | Attack or move | Ends Dominated, or brings back someone who is stable. |
        | Reload | Attack or move | The weapon is ready again. |
        | Equip, use an item | Attack | A weapon that was knocked away takes a full action. |
        | Skip turn | The turn | Clears the modifiers left by a parry, a counterspell or a dodge. |

  - key: reactions
    name: { ru: Реакции, en: Reactions }
    text:
      ru: |
        До начала своего хода можно совершить одну реакцию.

        - **Мёртвая хватка.** Обычный удар оружием ближнего боя по врагу, который отходит от вас или обходит. Движения
          он не прерывает.
        - **Сбить прицел.** Стрелок, рядом с которым стоит враг, весь ход бьёт по дальним целям с −5. Враг тратит на
          это реакцию сам.
        - **[Отложенный взмах](items:delayed-swing).** Заранее оплаченный приём проводится в чужой ход, пока не
          кончился раунд.
      en: |
        One reaction can be made before the start of your next turn.

        - **Death grip.** An ordinary strike with a melee weapon at an enemy who moves away from you or round you. It
          does not stop the move.
        - **Spoil aim.** A shooter with an enemy adjacent is at −5 against distant targets for the whole turn. The
          enemy’s reaction is spent on it automatically.
        - **[Delayed swing](items:delayed-swing).** A technique paid for in advance is struck on someone else’s turn,
          before the round ends.

  - key: fleeing
    name: { ru: Побег, en: Fleeing }
    text:
      ru: |
        Побег — полное действие и встречные Рефлексы против ближайшего врага или против каждого, кто стоит на пути.
        Выиграть нужно все броски.

        | До врага | Одно движение | Два | Дальше |
        | --- | --- | --- | --- |
        | Беглецу | −5 | 0 | +5 |

        Стрелки и маги с оружием в руках мешают всегда, бросая Восприятие или Магию. Расстояние против них не
        помогает; лишь густое укрытие в трёх движениях даёт +5. Летящего могут остановить только они.
      en: |
        Fleeing is a full action and a Reflexes contest against the nearest enemy, or against each who stands in the
        way. The runner must win them all.

        | Distance to the enemy | One move | Two | Farther |
        | --- | --- | --- | --- |
        | For the runner | −5 | 0 | +5 |

        Shooters and mages with a weapon in hand always interfere, rolling Perception or Magic. Distance is no help
        against them; only dense cover at three moves gives +5. They alone can stop a flier.

  - key: damage
    name: { ru: Урон и броня, en: Damage and armour }
    text:
      ru: |
        Из урона вычитается броня: физическая вместе со встроенной, а против магического источника — только
        магическая. *Домашнее правило:* лёгкая, средняя и тяжёлая броня держат 1, 2 и 3; «эффективный» тип урона не
        замечает до 2 из них.

        | Тип | Особенность | Критический [эффект](rules:effects) |
        | --- | --- | --- |
        | Дробящий | Эффективен против тяжёлой брони | Оглушение |
        | Колющий | Эффективен против средней | Колющий |
        | Рубящий | Эффективен против лёгкой | Кровотечение |
        | Магический | Сочетается с любым другим | Манаслабость |
        | Чистый | Ничем не снижается | Ошеломление |
        | Огненный | Броня по источнику | Горение |
        | Ледяной | Броня по источнику | Обморожение |
        | Грозовой | Броня по источнику | Шок |
        | Святой | +2 по тёмным; серебро действует так же, но не вдобавок | Ослабление |
        | Тьма | +2 по светлым | Ослабление |

        Сопротивление снимает 2, уязвимость добавляет 2, неуязвимость отменяет урон целиком.
      en: |
        Armour is taken from damage: physical and innate together or, against a magical source, magical alone. *House
        default:* light, medium and heavy armour stop 1, 2 and 3; an “effective” damage type ignores up to 2 of that.

        | Type | Trait | Critical [effect](rules:effects) |
        | --- | --- | --- |
        | Blunt | Effective against heavy armour | Stunned |
        | Piercing | Effective against medium | Pierced |
        | Slashing | Effective against light | Bleeding |
        | Magical | Combines with any other | Mana weakness |
        | Pure | Nothing reduces it | Dazed |
        | Fire | Armour by its source | Burning |
        | Ice | Armour by its source | Frostbite |
        | Storm | Armour by its source | Shock |
        | Holy | +2 on the dark; silver does the same, but not on top | Weakened |
        | Dark | +2 on the light | Weakened |

        Resistance takes off 2, vulnerability adds 2, and immunity cancels the damage.

  - key: effects
    name: { ru: Эффекты, en: Effects }
    text:
      ru: |
        *Книга называет эти эффекты, но не описывает их. Ниже — домашние правила; числа мастер может изменить в
        настройках.* Периодический урон приходит в начале хода носителя.

        | Эффект | Что делает | Ходов |
        | --- | --- | --- |
        | Кровотечение | 2 чистого урона в ход; снимают бинты | 3 |
        | Колющий | 2 чистого урона за ход с движением; снимают бинты | 3 |
        | Горение | 3 огненного урона в ход мимо брони; тушится действием атаки | 2 |
        | Отравление | 1 чистого урона в ход; снимает противоядие | 4 |
        | Оглушение | Либо движение, либо атака; без реакции | 1 |
        | Ошеломление | Ни действий, ни реакции | 1 |
        | Обморожение | −2 к движению и Рефлексам | 2 |
        | Шок | −3 к атакам; без реакции | 1 |
        | Манаслабость | −3 к Магии и Силе воли | 2 |
        | Ослабление | −2 к наносимому урону | 2 |
        | Раскрытие | −3 к защите | 2 |
        | Пробивание | Надетая физическая броня не действует | 2 |
        | Доминирование | На земле: без движения, уклонения и отскока, −3 к атакам; снимают полное действие или Помощь | — |
        | Отбрасывание | Отлетает на 3 м, не вызывая реакций | — |
        | Выбивание | Оружие на земле; поднять — полное действие | — |
        | Ничком | −3 к атакам и защите; встать — действие движения | — |
        | Слепота | −10 к атакам, защите и зрительному Восприятию | — |
      en: |
        *The book names these effects and defines none. These are house defaults, whose figures a GM can change in the
        settings.* Damage over time lands at the start of the bearer’s turn.

        | Effect | What it does | Turns |
        | --- | --- | --- |
        | Bleeding | 2 pure damage a turn; a bandage ends it | 3 |
        | Pierced | 2 pure damage on a turn with movement; a bandage ends it | 3 |
        | Burning | 3 fire damage a turn, past armour; an attack action puts it out | 2 |
        | Poisoned | 1 pure damage a turn; an antidote ends it | 4 |
        | Stunned | A move or an attack, not both; no reaction | 1 |
        | Dazed | No actions and no reaction | 1 |
        | Frostbite | −2 to movement and Reflexes | 2 |
        | Shock | −3 to attacks; no reaction | 1 |
        | Mana weakness | −3 to Magic and Willpower | 2 |
        | Weakened | −2 to damage dealt | 2 |
        | Exposed | −3 to defences | 2 |
        | Sundered | Worn physical armour stops nothing | 2 |
        | Dominated | On the ground: no moving, dodging or diving, −3 to attacks; a full action or Help ends it | — |
        | Knocked back | Thrown 3 m, provoking no reaction | — |
        | Disarmed | The weapon is on the ground; picking it up is a full action | — |
        | Prone | −3 to attacks and defences; a move action ends it | — |
        | Blind | −10 to attacks, defences and Perception by sight | — |

  - key: grapple
    name: { ru: Захват, en: Grapple }
    text:
      ru: |
        Захват — встречная Сила или Рефлексы. Если хватают не из засады, цель сопротивляется с +5, а новая попытка
        возможна лишь через ход. Удержание каждый ход тратит действие атаки.

        - **Силой** — без оружия или с лёгким. Цель становится **живым щитом** и принимает на себя заблокированный
          урон.
        - **Рефлексами** — только с лёгким оружием. Цель становится **живым укрытием**: +3 к уклонению от выстрелов.

        Схваченный защищается с −10. Он может вырваться встречным броском или ударить захватчика с −10; попадание
        союзника по захватчику тоже освобождает.

        Удержав того, кто вырывался, захватчик может без броска нанести **двойной урон**; не сопротивлявшемуся —
        обычный. Критический успех захвата даёт двойной урон сразу, а критический провал меняет противников местами.
      en: |
        A grapple is a contest of Strength or Reflexes. Unless it comes from stealth, the target resists at +5 and a
        new attempt must wait a turn. Keeping hold costs the attack action each turn.

        - **By Strength**, unarmed or with a light weapon. The target is a **living shield** and takes the damage that
          is blocked.
        - **By Reflexes**, only with a light weapon. The target is **living cover**: +3 to dodge shots.

        The one held defends at −10. They may break free with a contest, or strike the holder at −10; an ally’s hit on
        the holder frees them too.

        Having kept hold of someone who struggled, the holder may deal **double damage** with no roll; to someone who
        did not, ordinary damage. A critical success at grappling deals double damage at once, and a critical failure
        swaps the two round.

  - key: consumables
    name: { ru: Расходники, en: Consumables }
    text:
      ru: |
        В сумке помещается не больше **двух видов** расходников. Применение тратит действие атаки; шина и наборы
        требуют полного действия от всех, кроме медика или ремесленника.

        | Расходник | Что даёт | В сумке |
        | --- | --- | --- |
        | [Бинты](items:bandage) | 2 здоровья; снимают Кровотечение и Колющий | 2 |
        | [Бинты с травами](items:herbal-bandage) | То же, но 4 здоровья | 2 |
        | [Шина](items:splint) | 3 здоровья; лечит травму | 1 |
        | [Медицинский набор](items:medical-kit) | По 2 здоровья четыре хода; два заряда | 1 |
        | [Ремонтный набор](items:repair-kit) | То же для конструкта | 1 |
        | [Лечебное зелье](items:healing-potion) | 10 здоровья (*домашнее правило*), раз за бой | 1 |
        | [Противоядие](items:antidote) | Защита от Отравления до конца боя | 1 |
        | [Алхимическое зелье](items:alchemical-potion) | По рецепту | 2 |
        | [Свиток и прочее](items:fire-scroll) | По описанию | 2 |
      en: |
        A bag holds at most **two kinds** of consumable. Using one takes the attack action; the splint and the kits
        take a full action from anyone but a medic or a crafter.

        | Consumable | What it does | In a bag |
        | --- | --- | --- |
        | [Bandages](items:bandage) | 2 health; ends Bleeding and Pierced | 2 |
        | [Herbal bandages](items:herbal-bandage) | The same, with 4 health | 2 |
        | [Splint](items:splint) | 3 health; mends an injury | 1 |
        | [Medical kit](items:medical-kit) | 2 health a turn for four turns; two charges | 1 |
        | [Repair kit](items:repair-kit) | The same for a construct | 1 |
        | [Healing potion](items:healing-potion) | 10 health (*house default*), once a fight | 1 |
        | [Antidote](items:antidote) | Proof against Poisoned for the rest of the fight | 1 |
        | [Alchemical potion](items:alchemical-potion) | By its recipe | 2 |
        | [Scrolls and others](items:fire-scroll) | By its description | 2 |

  - key: dying
    name: { ru: Ноль здоровья, en: Zero health }
    text:
      ru: |
        Кто опустил здоровье цели до нуля, выбирает: убить, нокаутировать или [покалечить](rules:injuries). После
        **нокаута** цель без сознания, но стабильна.

        **При смерти** боец в начале каждого хода бросает Выносливость против 15.

        - Три успеха стабилизируют, три провала убивают.
        - Натуральная 20 возвращает 1 здоровья, натуральная 1 считается за два провала.
        - Любой урон — ещё один провал, критический — два.
        - Каждое прежнее падение в этом бою даёт −3.

        **Стабилизированный** спасбросков не делает, но от нового урона снова оказывается при смерти. Его поднимут
        лечение, Помощь союзника или четыре часа покоя. Смерть необратима.
      en: |
        Whoever brings a target to zero health chooses: kill, knock out or [maim](rules:injuries). After a
        **knockout** the target is unconscious but stable.

        A **dying** fighter rolls Endurance against 15 at the start of each turn.

        - Three successes stabilise; three failures kill.
        - A natural 20 restores 1 health, and a natural 1 counts as two failures.
        - Any damage is one more failure, or two on a critical.
        - Each earlier fall in this fight gives −3.

        Someone **stable** makes no saves, but fresh damage starts them dying again. Healing, an ally’s Help or four
        hours of rest brings them back. Death is final.

  - key: injuries
    name: { ru: Травмы, en: Injuries }
    text:
      ru: |
        Решив покалечить, атакующий бросает d20 или выбирает строку в таблице [длительных](tables:injuries-lasting)
        или [элементальных](tables:injuries-elemental) травм. Строку, которая не подходит цели или оружию,
        перебрасывают.

        Жертва в начале каждого хода бросает Выносливость (для некоторых травм Силу воли) против 20.

        - Три успеха или натуральная 20 стабилизируют без травмы.
        - Два провала или натуральная 1 оставляют травму.
        - Любой урон — ещё один провал, критический — два.

        Покалеченный лежит без сознания, и следующий удар оставит его [при смерти](rules:dying). Травму лечит
        [шина](items:splint).
      en: |
        Having chosen to maim, the attacker rolls d20 or picks a row on the table of
        [lasting](tables:injuries-lasting) or [elemental](tables:injuries-elemental) injuries. A row that does not fit
        the target or the weapon is rolled again.

        At the start of each turn the victim rolls Endurance (Willpower for some injuries) against 20.

        - Three successes, or a natural 20, stabilise with no injury.
        - Two failures, or a natural 1, leave the injury.
        - Any damage is one more failure, or two on a critical.

        The maimed lie senseless, and the next blow leaves them [dying](rules:dying). A [splint](items:splint) mends
        an injury.
