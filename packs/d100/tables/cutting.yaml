folder: { ru: Режущие раны, en: Cutting wounds }
each: { type: d100WoundTable, house: true, damageKind: cutting }

entries:
  - key: wounds-cutting-head
    name: { ru: "Режущие раны: голова", en: "Cutting wounds: head" }
    icon: gi:chopped-skull
    description:
      ru: Травмы головы от лезвий и когтей. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the head from edges and claws. To change the table, import it into the world and edit the copy.
    location: head
    rows:
      - from: 1
        to: 2
        name: { ru: Порез на скуле, en: Nicked cheek }
        text:
          ru: Кромка чиркает по скуле. Боль приходит позже, чем тёплая струйка за воротник.
          en: The edge skims the cheekbone. The warm trickle under the collar arrives before the pain.
        days: 1

      - from: 3
        to: 5
        name: { ru: Рассечённая бровь, en: Split brow }
        text:
          ru: Бровь расходится, как лопнувший шов. Кровь приходится смаргивать.
          en: The brow opens like a burst seam, and the blood has to be blinked away.
        bleeding: light
        days: 3

      - from: 6
        to: 7
        name: { ru: Отсечённое ухо, en: Severed ear }
        text:
          ru: Пол-уха шлёпается в грязь. С этой стороны теперь слышно только хлюпанье.
          en: Half an ear drops into the mud. From that side there is nothing to hear but a wet squelch.
        bleeding: light
        stun: 1
        penalty: -10
        penaltyTo: perception
        organ: ear
        days: 7

      - from: 8
        to: 9
        name: { ru: Содранный скальп, en: Peeled scalp }
        text:
          ru: Лоскут кожи с волосами сползает на лоб, и мир задёргивает красная занавесь.
          en: A flap of skin and hair slides down the forehead and draws a red curtain over the world.
        bleeding: heavy
        stun: 1
        penalty: -10
        penaltyTo: ranged
        days: 10

      - from: 10
        to: 11
        name: { ru: Распоротое лицо, en: Face laid open }
        text:
          ru: Щека разрезана от уха до рта. Сквозь рану видно, как стучат коренные зубы.
          en: The cheek is slit from ear to mouth. The back teeth can be seen chattering through the gap.
        bleeding: heavy
        stun: 2
        penalty: -20
        penaltyTo: charisma
        lastingPain: 1
        days: 14

      - from: 12
        to: 13
        name: { ru: Удар через глаз, en: Cut across the eye }
        text:
          ru: Лезвие проходит от лба до скулы, не минуя глазницы. Рука сама тянется удержать то, что там осталось.
          en: The blade runs from brow to cheek by way of the socket. A hand goes up to hold in what is left.
        bleeding: heavy
        stun: 2
        severeStun: true
        penalty: -20
        penaltyTo: perception
        lastingPain: 2
        organ: eye
        days: 30
        permanent: true

      - from: 14
        to: 15
        name: { ru: Разрубленная челюсть, en: Cloven jaw }
        text:
          ru: Нижняя челюсть распадается надвое. Вместо крика выходят пузыри и осколки зубов.
          en: The lower jaw falls into two halves. The scream comes out as bubbles and bits of tooth.
        bleeding: heavy
        daze: 1
        prone: true
        penalty: -30
        penaltyTo: charisma
        lastingPain: 3
        days: 45
        permanent: true

      - from: 16
        to: 16
        name: { ru: Прорубленный череп, en: Opened skull }
        text:
          ru: Лезвие вязнет в темени и выходит со скрипом. В щели что-то серое бьётся в такт сердцу.
          en: The blade sticks in the crown and squeaks on the way out. In the cleft something grey keeps time with the heart.
        bleeding: deadly
        unconscious: true
        prone: true
        penalty: -20
        penaltyTo: intellect
        lastingPain: 4
        days: 60
        permanent: true

      - from: 17
        to: null
        name: { ru: Голова с плеч, en: Beheaded }
        text:
          ru: Тело делает ещё полшага. Голова глядит на это снизу, с некоторым удивлением.
          en: The body takes another half step. The head watches it from the ground in mild surprise.
        death: true

  - key: wounds-cutting-arm
    name: { ru: "Режущие раны: рука", en: "Cutting wounds: arm" }
    icon: gi:severed-hand
    description:
      ru: Травмы руки от лезвий и когтей. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the arm from edges and claws. To change the table, import it into the world and edit the copy.
    location: arm
    rows:
      - from: 1
        to: 2
        name: { ru: Сбритые костяшки, en: Skinned knuckles }
        text:
          ru: Лезвие снимает с костяшек стружку кожи. Пальцы на месте — все пять.
          en: The blade planes a curl of skin off the knuckles. The fingers are there, all five.
        days: 1

      - from: 3
        to: 5
        name: { ru: Порез предплечья, en: Slashed forearm }
        text:
          ru: Длинный ровный порез. Рукав темнеет и липнет к руке.
          en: A long, neat cut. The sleeve darkens and clings.
        bleeding: light
        days: 3

      - from: 6
        to: 7
        name: { ru: Рассечённая ладонь, en: Sliced palm }
        text:
          ru: Поперёк ладони ложится новая линия жизни, и рукоять выскальзывает из мокрых пальцев.
          en: A new life line opens across the palm, and the grip slides out of wet fingers.
        bleeding: light
        drop: true
        days: 7

      - from: 8
        to: 9
        name: { ru: Разрубленная мышца, en: Cleft muscle }
        text:
          ru: Мясо выше локтя расходится до белой плёнки. Каждый замах раскрывает рану шире.
          en: The meat above the elbow parts down to the white. Every swing opens it wider.
        bleeding: heavy
        penalty: -10
        penaltyTo: melee
        days: 10

      - from: 10
        to: 11
        name: { ru: Отрубленные пальцы, en: Fingers lopped off }
        text:
          ru: Два пальца остаются на земле. Один ещё пытается согнуться.
          en: Two fingers are left on the ground. One is still trying to curl.
        bleeding: heavy
        drop: true
        penalty: -10
        penaltyTo: melee
        lastingPain: 1
        days: 21
        permanent: true

      - from: 12
        to: 13
        name: { ru: Перерезанные сухожилия, en: Severed tendons }
        text:
          ru: Жилы лопаются и уползают под кожу к локтю. Кисть виснет пустой перчаткой.
          en: The sinews snap and crawl up under the skin. The hand hangs like an empty glove.
        bleeding: heavy
        drop: true
        limb: useless
        lastingPain: 1
        days: 30

      - from: 14
        to: 15
        name: { ru: Перерубленная кость, en: Hewn to the marrow }
        text:
          ru: Удар проходит кость наполовину и ломает остальное. Рука гнётся там, где сустава нет.
          en: The blow goes halfway through the bone and breaks the rest. The arm bends where there is no joint.
        bleeding: heavy
        stun: 2
        drop: true
        limb: useless
        lastingPain: 3
        days: 45

      - from: 16
        to: 16
        name: { ru: Рука по локоть, en: Off at the elbow }
        text:
          ru: Внезапная лёгкость. Предплечье лежит в двух шагах и всё ещё сжимает кулак.
          en: A sudden lightness. The forearm lies two paces off, still making a fist.
        bleeding: deadly
        stun: 2
        severeStun: true
        drop: true
        limb: lost
        lastingPain: 3
        days: 60

      - from: 17
        to: null
        name: { ru: Рука по плечо, en: Off at the shoulder }
        text:
          ru: Рука отваливается вместе с рукавом. Кровь бьёт толчками, и каждый слабее прежнего.
          en: The arm comes away, sleeve and all. The blood leaps in pulses, each weaker than the last.
        bleeding: deadly
        daze: 1
        prone: true
        drop: true
        limb: lost
        fatigue: 2
        lastingPain: 4
        days: 90

  - key: wounds-cutting-body
    name: { ru: "Режущие раны: тело", en: "Cutting wounds: body" }
    icon: gi:sword-wound
    description:
      ru: Травмы тела от лезвий и когтей. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the body from edges and claws. To change the table, import it into the world and edit the copy.
    location: body
    rows:
      - from: 1
        to: 2
        name: { ru: Царапина на боку, en: Scratched flank }
        text:
          ru: Одежде досталось больше, чем коже. Тонкая красная нитка саднит от пота.
          en: The clothes took more of it than the skin. A thin red thread stings with sweat.
        days: 1

      - from: 3
        to: 5
        name: { ru: Порез по рёбрам, en: Cut along the ribs }
        text:
          ru: Лезвие пересчитывает рёбра, но между ними не проходит.
          en: The blade counts the ribs and finds no way between them.
        bleeding: light
        days: 3

      - from: 6
        to: 7
        name: { ru: Рассечённая грудь, en: Gashed chest }
        text:
          ru: Косая рана от ключицы до подреберья. На каждом вдохе она приоткрывает губы.
          en: A slanting wound from collarbone to short ribs. It parts its lips with every breath.
        bleeding: light
        fatigue: 1
        days: 7

      - from: 8
        to: 9
        name: { ru: Разрубленный бок, en: Hacked side }
        text:
          ru: Сталь уходит в мясо над бедром на три пальца. За пояс натекает, как в ливень.
          en: Steel sinks three fingers deep above the hip. The belt fills as if in a downpour.
        bleeding: heavy
        penalty: -10
        penaltyTo: strength
        days: 10

      - from: 10
        to: 11
        name: { ru: Перебитая ключица, en: Cloven collarbone }
        text:
          ru: Ключица щёлкает под лезвием, как сухая ветка, и плечо оседает вниз.
          en: The collarbone snaps under the edge like a dry stick, and the shoulder sags.
        bleeding: heavy
        stun: 1
        penalty: -10
        penaltyTo: strength
        lastingPain: 1
        days: 21

      - from: 12
        to: 13
        name: { ru: Прорубленные рёбра, en: Ribs cut through }
        text:
          ru: Три ребра разрублены. В ране свистит воздух и вспухает розовая пена.
          en: Three ribs are cut through. Air whistles in the wound and raises a pink froth.
        bleeding: heavy
        stun: 1
        severeStun: true
        fatigue: 1
        penalty: -10
        penaltyTo: toughness
        lastingPain: 2
        days: 30

      - from: 14
        to: 15
        name: { ru: Вспоротый живот, en: Belly slit open }
        text:
          ru: Из разреза выпирает что-то сизое и скользкое. Оно дымится на холоде.
          en: Something blue-grey and slippery bulges from the cut. It steams in the cold.
        bleeding: deadly
        stun: 2
        severeStun: true
        prone: true
        penalty: -10
        penaltyTo: all
        lastingPain: 3
        days: 45

      - from: 16
        to: 16
        name: { ru: Выпущенные кишки, en: Disembowelled }
        text:
          ru: Внутренности разматываются под ноги. Руки торопливо собирают их обратно вместе с песком.
          en: The guts unspool underfoot. Hurried hands gather them back in, grit and all.
        bleeding: deadly
        daze: 2
        prone: true
        crawl: true
        penalty: -20
        penaltyTo: all
        lastingPain: 4
        days: 90

      - from: 17
        to: null
        name: { ru: От плеча до пояса, en: Shoulder to waist }
        text:
          ru: Удар разваливает тело наискось. Половины падают не одновременно.
          en: The blow splits the body on the slant. The halves do not land together.
        death: true

  - key: wounds-cutting-leg
    name: { ru: "Режущие раны: нога", en: "Cutting wounds: leg" }
    icon: gi:ragged-wound
    description:
      ru: Травмы ноги от лезвий и когтей. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the leg from edges and claws. To change the table, import it into the world and edit the copy.
    location: leg
    rows:
      - from: 1
        to: 2
        name: { ru: Оцарапанная голень, en: Grazed shin }
        text:
          ru: Штанина распорота, на голени проступают красные бусины.
          en: The trouser leg is slit, and red beads rise along the shin.
        days: 1

      - from: 3
        to: 5
        name: { ru: Порез бедра, en: Slashed thigh }
        text:
          ru: Неглубоко, но длинно. В сапоге становится тепло.
          en: Long, though not deep. It grows warm inside the boot.
        bleeding: light
        days: 3

      - from: 6
        to: 7
        name: { ru: Рассечённая икра, en: Sliced calf }
        text:
          ru: Икра раскрывается, как надрезанный хлеб. Каждый шаг оставляет отпечаток.
          en: The calf opens like a scored loaf. Every step leaves a print.
        bleeding: light
        penalty: -10
        penaltyTo: agility
        days: 7

      - from: 8
        to: 9
        name: { ru: Разрубленная стопа, en: Split foot }
        text:
          ru: Лезвие проходит сквозь сапог между пальцами и останавливается у подъёма.
          en: The edge goes through the boot between the toes and stops at the instep.
        bleeding: heavy
        penalty: -10
        penaltyTo: agility
        days: 14

      - from: 10
        to: 11
        name: { ru: Бедро до кости, en: Thigh cut to the bone }
        text:
          ru: Сталь звякает о бедренную кость. Нога подламывается, будто чужая.
          en: Steel rings on the thighbone. The leg folds as if it were someone else’s.
        bleeding: heavy
        prone: true
        penalty: -20
        penaltyTo: agility
        lastingPain: 1
        days: 21

      - from: 12
        to: 13
        name: { ru: Подрезанные поджилки, en: Hamstrung }
        text:
          ru: Под коленом лопается тетива. Нога больше не слушает приказов.
          en: A bowstring snaps behind the knee. The leg takes no more orders.
        bleeding: heavy
        prone: true
        crawl: true
        lastingPain: 1
        days: 30

      - from: 14
        to: 15
        name: { ru: Разрубленное колено, en: Cloven knee }
        text:
          ru: Сустав расколот, как полено. Голень держится на коже и упрямстве.
          en: The joint is split like firewood. The shin hangs on by skin and stubbornness.
        bleeding: heavy
        stun: 2
        prone: true
        crawl: true
        limb: useless
        lastingPain: 3
        days: 45

      - from: 16
        to: 16
        name: { ru: Нога по колено, en: Off at the knee }
        text:
          ru: Сапог остаётся стоять. Всё остальное падает рядом.
          en: The boot stays standing. The rest falls down beside it.
        bleeding: deadly
        stun: 2
        severeStun: true
        prone: true
        crawl: true
        limb: lost
        lastingPain: 3
        days: 60

      - from: 17
        to: null
        name: { ru: Нога по бедро, en: Off at the hip }
        text:
          ru: Ногу сносит у самого паха. Жгут наложить почти не на что, а лужа уже с тележное колесо.
          en: The leg is taken off at the groin. There is hardly anything to tie off, and the pool is already as wide as a cartwheel.
        bleeding: deadly
        daze: 1
        prone: true
        crawl: true
        limb: lost
        fatigue: 2
        lastingPain: 4
        days: 90
