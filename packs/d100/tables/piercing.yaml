folder: { ru: Колющие раны, en: Piercing wounds }
each: { type: d100WoundTable, house: true, damageKind: piercing }

entries:
  - key: wounds-piercing-head
    name: { ru: "Колющие раны: голова", en: "Piercing wounds: head" }
    icon: gi:nailed-head
    description:
      ru: Травмы головы от остриёв, стрел и пуль. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the head from points, arrows and bullets. To change the table, import it into the world and edit the copy.
    location: head
    rows:
      - from: 1
        to: 2
        name: { ru: Борозда на виске, en: Furrowed temple }
        text:
          ru: Остриё срезает прядь и чертит по виску. На палец в сторону — и всё.
          en: The point takes a lock of hair and scores the temple. A finger’s breadth over would have done it.
        days: 1

      - from: 3
        to: 5
        name: { ru: Пробитое ухо, en: Holed ear }
        text:
          ru: В ухе появляется дыра, в которую пролезет любая серьга.
          en: The ear gains a hole that would take any earring.
        bleeding: light
        days: 3

      - from: 6
        to: 7
        name: { ru: Проколотая щека, en: Pierced cheek }
        text:
          ru: Остриё входит в щёку и выбивает зуб. Рот полон железа и соли.
          en: The point goes in at the cheek and knocks out a tooth. The mouth fills with iron and salt.
        bleeding: light
        stun: 1
        penalty: -10
        penaltyTo: charisma
        days: 7

      - from: 8
        to: 9
        name: { ru: Удар в надбровье, en: Chipped brow }
        text:
          ru: Железо скрежещет по кости над глазом и уходит под кожу. Веко заплывает в один миг.
          en: Iron grates on the bone above the eye and slides under the skin. The lid swells shut at once.
        bleeding: light
        stun: 1
        severeStun: true
        penalty: -10
        penaltyTo: perception
        days: 10

      - from: 10
        to: 11
        name: { ru: Пригвождённый язык, en: Pinned tongue }
        text:
          ru: "Удар снизу прошивает челюсть и язык. Приходится выбирать: глотать или дышать."
          en: A thrust from below stitches jaw to tongue. It is swallow or breathe, never both.
        bleeding: heavy
        stun: 2
        penalty: -20
        penaltyTo: charisma
        lastingPain: 1
        days: 14

      - from: 12
        to: 13
        name: { ru: Пробитый глаз, en: Punctured eye }
        text:
          ru: Белая вспышка, и половина мира гаснет. По щеке ползёт что-то гуще слёз.
          en: A white flash, and half the world goes out. Something thicker than tears creeps down the cheek.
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
        name: { ru: Пробитое горло, en: Throat run through }
        text:
          ru: Остриё проходит шею навылет. Дыхание булькает сразу в двух новых местах.
          en: The point passes clean through the neck. Breath bubbles from two new places.
        bleeding: deadly
        stun: 2
        severeStun: true
        fatigue: 1
        penalty: -20
        penaltyTo: charisma
        lastingPain: 2
        days: 45

      - from: 16
        to: 16
        name: { ru: Железо в черепе, en: Iron in the skull }
        text:
          ru: Кость хрустит, как яичная скорлупа. Губы успевают выговорить слово из далёкого детства.
          en: The bone crunches like eggshell. The lips have time for one word out of early childhood.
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
        name: { ru: Сквозь глазницу, en: Through the socket }
        text:
          ru: Остриё входит в глаз и стукает о затылок изнутри. Второй глаз не успевает моргнуть.
          en: The point enters the eye and knocks on the back of the skull from inside. The other eye has no time to blink.
        death: true

  - key: wounds-piercing-arm
    name: { ru: "Колющие раны: рука", en: "Piercing wounds: arm" }
    icon: gi:arrowed
    description:
      ru: Травмы руки от остриёв, стрел и пуль. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the arm from points, arrows and bullets. To change the table, import it into the world and edit the copy.
    location: arm
    rows:
      - from: 1
        to: 2
        name: { ru: Укол в плечо, en: Pricked shoulder }
        text:
          ru: Не глубже осиного жала, и злит так же.
          en: No deeper than a wasp’s sting, and just as maddening.
        days: 1

      - from: 3
        to: 5
        name: { ru: Прокол предплечья, en: Stabbed forearm }
        text:
          ru: Маленькая тёмная дырка, из которой никак не перестаёт сочиться.
          en: A small dark hole that will not stop seeping.
        bleeding: light
        days: 3

      - from: 6
        to: 7
        name: { ru: Пробитая ладонь, en: Holed palm }
        text:
          ru: Остриё выходит с тыльной стороны кисти. Пальцы растопыриваются сами собой.
          en: The point comes out through the back of the hand. The fingers spread of their own accord.
        bleeding: light
        drop: true
        days: 7

      - from: 8
        to: 9
        name: { ru: Мышца навылет, en: Through the muscle }
        text:
          ru: Плечо прошито насквозь, и в ране остаётся клок грязной ткани.
          en: The upper arm is run through, and a wad of dirty cloth stays in the wound.
        bleeding: light
        penalty: -10
        penaltyTo: melee
        lastingPain: 1
        days: 10

      - from: 10
        to: 11
        name: { ru: Между костей, en: Between the bones }
        text:
          ru: Железо протискивается меж костей предплечья и проворачивается. Скрип отдаётся в зубах.
          en: Iron wedges between the bones of the forearm and turns. The creak is felt in the teeth.
        bleeding: heavy
        drop: true
        penalty: -10
        penaltyTo: melee
        lastingPain: 1
        days: 14

      - from: 12
        to: 13
        name: { ru: Пробитый локоть, en: Spiked elbow }
        text:
          ru: Остриё попадает в самый сустав. До мизинца пробегает молния, и рука застывает крюком.
          en: The point finds the joint. Lightning runs to the little finger, and the arm locks in a hook.
        bleeding: light
        stun: 1
        drop: true
        limb: useless
        lastingPain: 2
        days: 30

      - from: 14
        to: 15
        name: { ru: Развороченное плечо, en: Ruined shoulder }
        text:
          ru: Головка кости расколота в суставе. Рука висит и медленно поворачивается, как на верёвке.
          en: The ball of the shoulder splits in its socket. The arm hangs and turns slowly, as if on a cord.
        bleeding: heavy
        stun: 2
        drop: true
        limb: useless
        lastingPain: 3
        days: 45

      - from: 16
        to: 16
        name: { ru: Удар под мышку, en: Into the armpit }
        text:
          ru: Разорвана большая жила. Пальцы белеют и стынут, а по боку хлещет горячее.
          en: The great vessel is torn. The fingers go white and cold while the flank runs hot.
        bleeding: deadly
        stun: 2
        severeStun: true
        drop: true
        limb: useless
        fatigue: 1
        lastingPain: 3
        days: 60

      - from: 17
        to: null
        name: { ru: Рука на лоскуте, en: Hanging by a strip }
        text:
          ru: Удар выносит сустав наружу вместе с осколками. То, что осталось, отрежет и ребёнок.
          en: The blow carries the joint out the far side in splinters. A child could cut through what is left.
        bleeding: deadly
        daze: 1
        prone: true
        drop: true
        limb: lost
        lastingPain: 4
        days: 90

  - key: wounds-piercing-body
    name: { ru: "Колющие раны: тело", en: "Piercing wounds: body" }
    icon: gi:pierced-body
    description:
      ru: Травмы тела от остриёв, стрел и пуль. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the body from points, arrows and bullets. To change the table, import it into the world and edit the copy.
    location: body
    rows:
      - from: 1
        to: 2
        name: { ru: Укол в ребро, en: Jab on a rib }
        text:
          ru: Остриё упирается в ребро и соскальзывает. Останется точка с монету.
          en: The point meets a rib and skids off. It will leave a spot the size of a coin.
        days: 1

      - from: 3
        to: 5
        name: { ru: Проколотый бок, en: Pinked side }
        text:
          ru: Железо прошивает складку кожи на боку и ничего важного не находит.
          en: Iron threads a fold of skin at the waist and finds nothing that matters.
        bleeding: light
        days: 3

      - from: 6
        to: 7
        name: { ru: Удар под ключицу, en: Under the collarbone }
        text:
          ru: Сначала кажется, что это просто толчок. Потом рубаха прилипает к груди.
          en: At first it feels like a shove. Then the shirt sticks to the chest.
        bleeding: light
        fatigue: 1
        days: 7

      - from: 8
        to: 9
        name: { ru: Остриё в тазу, en: Point in the hip }
        text:
          ru: Наконечник вгрызается в тазовую кость. Разогнуться до конца не выходит.
          en: The point bites into the hip bone. Standing quite straight is out of the question.
        bleeding: heavy
        penalty: -10
        penaltyTo: agility
        days: 14

      - from: 10
        to: 11
        name: { ru: Рана в живот, en: Gut wound }
        text:
          ru: Дырка невелика, но пахнет из неё скверно. Нестерпимо хочется пить.
          en: The hole is small, but the smell from it is bad. The thirst is unbearable.
        bleeding: heavy
        stun: 1
        penalty: -10
        penaltyTo: toughness
        lastingPain: 2
        days: 21

      - from: 12
        to: 13
        name: { ru: Пробитое лёгкое, en: Punctured lung }
        text:
          ru: Вдох уходит не туда. На губах лопаются алые пузырьки.
          en: The breath goes somewhere it should not. Scarlet bubbles burst on the lips.
        bleeding: heavy
        stun: 1
        severeStun: true
        fatigue: 2
        penalty: -10
        penaltyTo: toughness
        lastingPain: 2
        days: 30

      - from: 14
        to: 15
        name: { ru: Пробитая печень, en: Pierced liver }
        text:
          ru: Кровь идёт ровно, густо и почти чёрная. Лицо на глазах становится восковым.
          en: The blood comes steady, thick and nearly black. The face turns to wax as you watch.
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
        name: { ru: Насквозь у хребта, en: Skewered by the spine }
        text:
          ru: Остриё выходит из спины, зацепив позвонок. Ног будто никогда и не было.
          en: The point comes out at the back, chipping the spine on its way. It is as if there had never been legs.
        bleeding: deadly
        daze: 2
        prone: true
        crawl: true
        penalty: -20
        penaltyTo: all
        lastingPain: 4
        days: 90
        permanent: true

      - from: 17
        to: null
        name: { ru: В самое сердце, en: Through the heart }
        text:
          ru: Сердце дважды сжимается вокруг железа. На третий раз его не хватает.
          en: The heart clenches twice around the iron. It cannot manage a third.
        death: true

  - key: wounds-piercing-leg
    name: { ru: "Колющие раны: нога", en: "Piercing wounds: leg" }
    icon: gi:barbed-arrow
    description:
      ru: Травмы ноги от остриёв, стрел и пуль. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the leg from points, arrows and bullets. To change the table, import it into the world and edit the copy.
    location: leg
    rows:
      - from: 1
        to: 2
        name: { ru: Укол в бедро, en: Pricked thigh }
        text:
          ru: Дырка в штанах и капля крови. Штаны жальче.
          en: A hole in the breeches and a drop of blood. The breeches are the greater loss.
        days: 1

      - from: 3
        to: 5
        name: { ru: Проколотая икра, en: Stabbed calf }
        text:
          ru: Остриё клюёт в икру. Мышца дёргается сама по себе.
          en: The point pecks at the calf. The muscle goes on twitching by itself.
        bleeding: light
        days: 3

      - from: 6
        to: 7
        name: { ru: Пробитая стопа, en: Nailed foot }
        text:
          ru: На миг стопа оказывается прибита к земле. В сапоге чавкает.
          en: For a moment the foot is nailed to the ground. The boot squelches.
        bleeding: light
        penalty: -10
        penaltyTo: agility
        days: 7

      - from: 8
        to: 9
        name: { ru: Бедро навылет, en: Through the thigh }
        text:
          ru: Два отверстия, и выходное гораздо хуже. Нога наливается свинцом.
          en: Two holes, and the way out is much the worse. The leg fills with lead.
        bleeding: light
        penalty: -10
        penaltyTo: agility
        lastingPain: 1
        days: 14

      - from: 10
        to: 11
        name: { ru: Расщеплённая голень, en: Splintered shin }
        text:
          ru: Железо застревает в берцовой кости, как клин в чурбаке.
          en: Iron lodges in the shinbone like a wedge in a log.
        bleeding: heavy
        prone: true
        penalty: -20
        penaltyTo: agility
        lastingPain: 1
        days: 21

      - from: 12
        to: 13
        name: { ru: Пробитое колено, en: Spiked knee }
        text:
          ru: Остриё входит под чашечку. Из сустава течёт прозрачное, потом красное.
          en: The point slides in under the kneecap. The joint leaks clear, then red.
        bleeding: light
        stun: 1
        prone: true
        crawl: true
        lastingPain: 2
        days: 30

      - from: 14
        to: 15
        name: { ru: Разбитый сустав бедра, en: Shattered hip }
        text:
          ru: Удар раскалывает сустав в глубине. Стопа выворачивается наружу и так и остаётся.
          en: The blow cracks the joint deep inside. The foot rolls outward and stays there.
        bleeding: heavy
        stun: 2
        prone: true
        crawl: true
        limb: useless
        lastingPain: 3
        days: 45

      - from: 16
        to: 16
        name: { ru: Бедренная артерия, en: The great artery }
        text:
          ru: Струя бьёт на два шага. Счёт идёт на удары сердца.
          en: The jet carries two paces. What time is left is counted in heartbeats.
        bleeding: deadly
        stun: 2
        severeStun: true
        prone: true
        crawl: true
        limb: useless
        fatigue: 2
        lastingPain: 3
        days: 60

      - from: 17
        to: null
        name: { ru: Выбитое колено, en: Knee carried away }
        text:
          ru: "Колена больше нет: на его месте дыра, окаймлённая костью. Ниже спасать нечего."
          en: Where the knee was there is a hole fringed with bone. Nothing below it can be saved.
        bleeding: deadly
        daze: 1
        prone: true
        crawl: true
        limb: lost
        lastingPain: 4
        days: 90
