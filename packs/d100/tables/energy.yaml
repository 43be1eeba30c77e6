folder: { ru: Энергетические раны, en: Energy wounds }
each: { type: d100WoundTable, house: true, damageKind: energy }

entries:
  - key: wounds-energy-head
    name: { ru: "Энергетические раны: голова", en: "Energy wounds: head" }
    icon: gi:burning-skull
    description:
      ru: Травмы головы от огня и магии. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the head from fire and magic. To change the table, import it into the world and edit the copy.
    location: head
    rows:
      - from: 1
        to: 2
        name: { ru: Опалённые брови, en: Singed brows }
        text:
          ru: Жар лижет лицо и забирает брови. Пахнет палёной курицей.
          en: The heat licks the face and takes the eyebrows. There is a smell of singed fowl.
        days: 1

      - from: 3
        to: 5
        name: { ru: Вспышка в глаза, en: Flash in the eyes }
        text:
          ru: Перед глазами плавают зелёные пятна, и в каждом чудится враг.
          en: Green blots swim before the eyes, and each one might be an enemy.
        stun: 1
        days: 3

      - from: 6
        to: 7
        name: { ru: Лицо в волдырях, en: Blistered face }
        text:
          ru: Щёки и губы вздуваются пузырями. Те лопаются от первой же гримасы.
          en: Cheeks and lips rise in blisters. They burst at the first grimace.
        stun: 1
        penalty: -10
        penaltyTo: charisma
        lastingPain: 1
        days: 7

      - from: 8
        to: 9
        name: { ru: Сгоревшие волосы, en: Hair ablaze }
        text:
          ru: Волосы вспыхивают разом. Ухо сворачивается, как лист в костре.
          en: The hair goes up all at once. An ear curls like a leaf in a bonfire.
        stun: 1
        severeStun: true
        penalty: -10
        penaltyTo: perception
        lastingPain: 1
        days: 14

      - from: 10
        to: 11
        name: { ru: Обожжённое горло, en: Scorched throat }
        text:
          ru: Вдох приходится не вовремя. Горло спекается, и от голоса остаётся сип.
          en: The breath is badly timed. The throat bakes, and the voice is reduced to a hiss.
        stun: 2
        fatigue: 2
        penalty: -10
        penaltyTo: toughness
        lastingPain: 2
        days: 21

      - from: 12
        to: 13
        name: { ru: Сваренный глаз, en: Boiled eye }
        text:
          ru: Глаз белеет, как у печёной рыбы. Веко прикипает к нему намертво.
          en: One eye whitens like a baked fish’s. The lid welds itself on top.
        stun: 2
        severeStun: true
        disorient: 2
        penalty: -20
        penaltyTo: perception
        lastingPain: 2
        organ: eye
        days: 30
        permanent: true

      - from: 14
        to: 15
        name: { ru: Оплывшее лицо, en: Melted face }
        text:
          ru: Черты стекают, как воск со свечи, и заливают глаза. Родная мать пройдёт мимо.
          en: The features run like candle wax and seal the eyes. A mother would walk past this face.
        daze: 1
        prone: true
        blind: true
        penalty: -30
        penaltyTo: charisma
        lastingPain: 3
        days: 45

      - from: 16
        to: 16
        name: { ru: Обугленный череп, en: Charred to the skull }
        text:
          ru: Кожа сходит чёрными хлопьями, обнажая вечный оскал. Хуже всего, что оно ещё дышит.
          en: The skin lifts off in black flakes and bares a lasting grin. The worst of it is that it still breathes.
        unconscious: true
        prone: true
        blind: true
        fatigue: 3
        penalty: -20
        penaltyTo: all
        lastingPain: 5
        days: 90
        permanent: true

      - from: 17
        to: null
        name: { ru: Выжженный разум, en: Burnt hollow }
        text:
          ru: На миг глазницы и рот светятся изнутри, как окна горящего дома. Потом рушится крыша.
          en: For a moment the eyes and mouth glow from within like the windows of a burning house. Then the roof falls in.
        death: true

  - key: wounds-energy-arm
    name: { ru: "Энергетические раны: рука", en: "Energy wounds: arm" }
    icon: gi:fire-punch
    description:
      ru: Травмы руки от огня и магии. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the arm from fire and magic. To change the table, import it into the world and edit the copy.
    location: arm
    rows:
      - from: 1
        to: 2
        name: { ru: Опалённая кисть, en: Singed hand }
        text:
          ru: Волоски на руке скручиваются и осыпаются. Кожа розовеет.
          en: The hairs on the hand curl and crumble. The skin turns pink.
        days: 1

      - from: 3
        to: 5
        name: { ru: Волдыри на предплечье, en: Blistered forearm }
        text:
          ru: От запястья до локтя высыпают тугие водяные бусы.
          en: Tight beads of water rise from wrist to elbow.
        lastingPain: 1
        days: 3

      - from: 6
        to: 7
        name: { ru: Сожжённая ладонь, en: Seared palm }
        text:
          ru: Рукоять выпадает из пальцев и уносит на себе кожу ладони.
          en: The grip drops from the fingers and takes the skin of the palm with it.
        drop: true
        lastingPain: 1
        days: 7

      - from: 8
        to: 9
        name: { ru: Прикипевший рукав, en: Sleeve burnt in }
        text:
          ru: Ткань и кожа сплавляются в одну корку. Она трескается при каждом движении.
          en: Cloth and skin fuse into one crust. It cracks with every movement.
        penalty: -10
        penaltyTo: melee
        lastingPain: 1
        days: 14

      - from: 10
        to: 11
        name: { ru: Ветвистый ожог, en: Branching burn }
        text:
          ru: Жар пробегает по жилам до плеча и рисует на коже папоротник. Руку бьёт судорога.
          en: The heat races up the veins and draws a fern on the skin. The arm jerks in spasm.
        stun: 1
        drop: true
        penalty: -10
        penaltyTo: melee
        lastingPain: 2
        days: 21

      - from: 12
        to: 13
        name: { ru: Спёкшиеся пальцы, en: Fused fingers }
        text:
          ru: Пальцы скрючиваются и спекаются в птичью лапу.
          en: The fingers curl and bake together into a bird’s claw.
        stun: 2
        drop: true
        limb: useless
        lastingPain: 2
        days: 30

      - from: 14
        to: 15
        name: { ru: Пропечённая рука, en: Cooked arm }
        text:
          ru: Мясо сереет и отстаёт от кости. От запаха, к общему ужасу, сводит голодный желудок.
          en: The meat greys and loosens from the bone. To everyone’s horror, the smell makes stomachs growl.
        stun: 2
        severeStun: true
        drop: true
        limb: useless
        fatigue: 2
        lastingPain: 3
        days: 45

      - from: 16
        to: 16
        name: { ru: Головня вместо руки, en: Arm like a firebrand }
        text:
          ru: До локтя рука чёрная и совсем не болит. Пальцы отламываются с угольным звоном.
          en: Up to the elbow the arm is black and does not hurt at all. The fingers snap off with the clink of charcoal.
        daze: 1
        drop: true
        limb: lost
        fatigue: 2
        lastingPain: 4
        days: 60

      - from: 17
        to: null
        name: { ru: Рука в пепел, en: Arm burnt to ash }
        text:
          ru: Мгновение пепел ещё хранит форму руки. Потом его уносит ветер.
          en: For a moment the ash keeps the shape of an arm. Then the wind has it.
        bleeding: heavy
        daze: 2
        prone: true
        drop: true
        limb: lost
        fatigue: 3
        lastingPain: 5
        days: 90

  - key: wounds-energy-body
    name: { ru: "Энергетические раны: тело", en: "Energy wounds: body" }
    icon: gi:fire-silhouette
    description:
      ru: Травмы тела от огня и магии. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the body from fire and magic. To change the table, import it into the world and edit the copy.
    location: body
    rows:
      - from: 1
        to: 2
        name: { ru: Подпалина, en: Scorch mark }
        text:
          ru: Одежда дымится, кожа под ней горит, как после крапивы.
          en: The clothes smoke, and the skin beneath smarts as if from nettles.
        days: 1

      - from: 3
        to: 5
        name: { ru: Ожог в ладонь, en: Hand-sized burn }
        text:
          ru: На боку вспухает багровое клеймо. Ремень приходится как раз по нему.
          en: A crimson brand swells on the flank, just where the belt rides.
        lastingPain: 1
        days: 3

      - from: 6
        to: 7
        name: { ru: Обваренная грудь, en: Scalded chest }
        text:
          ru: Кожа на груди морщится и сползает, как пенка с молока.
          en: The skin of the chest wrinkles and slides like the skin on boiled milk.
        fatigue: 1
        lastingPain: 1
        days: 7

      - from: 8
        to: 9
        name: { ru: Вплавленные пряжки, en: Buckles burnt in }
        text:
          ru: Всё железо на теле раскаляется и с шипением уходит в мясо.
          en: Every bit of iron on the body glows and sinks hissing into the flesh.
        stun: 1
        fatigue: 1
        penalty: -10
        penaltyTo: agility
        lastingPain: 1
        days: 14

      - from: 10
        to: 11
        name: { ru: Сбитое сердце, en: Stuttering heart }
        text:
          ru: Удар прокатывается сквозь грудь и выгибает тело дугой. Сердце молчит, потом частит.
          en: The blast rolls through the chest and bends the body like a bow. The heart stops, then gabbles.
        stun: 2
        prone: true
        fatigue: 1
        penalty: -10
        penaltyTo: toughness
        lastingPain: 2
        days: 21

      - from: 12
        to: 13
        name: { ru: Опалённые лёгкие, en: Seared lungs }
        text:
          ru: Выдох идёт с дымом, кашель — с сажей. Воздуха вокруг полно, а дышать нечем.
          en: Breath comes out as smoke and the cough as soot. There is air all round and none to breathe.
        stun: 2
        severeStun: true
        fatigue: 2
        penalty: -10
        penaltyTo: toughness
        lastingPain: 3
        days: 30

      - from: 14
        to: 15
        name: { ru: Прожжённые рёбра, en: Burnt to the ribs }
        text:
          ru: В боку выгорает окно с обугленной решёткой. За ней что-то шевелится.
          en: A window with charred bars is burnt in the side. Something stirs behind it.
        daze: 1
        prone: true
        fatigue: 2
        penalty: -10
        penaltyTo: all
        lastingPain: 4
        days: 45

      - from: 16
        to: 16
        name: { ru: Живой факел, en: Living torch }
        text:
          ru: Пламя охватывает всё от колен до подбородка. Крик кончается раньше, чем огонь.
          en: Flame takes everything from knees to chin. The screaming ends before the fire does.
        unconscious: true
        prone: true
        fatigue: 4
        penalty: -20
        penaltyTo: all
        lastingPain: 5
        days: 90

      - from: 17
        to: null
        name: { ru: Горсть углей, en: A heap of embers }
        text:
          ru: Тело выгорает изнутри и оседает в собственные сапоги. На земле остаётся жирная тень.
          en: The body burns out from within and settles into its own boots. A greasy shadow is left on the ground.
        death: true

  - key: wounds-energy-leg
    name: { ru: "Энергетические раны: нога", en: "Energy wounds: leg" }
    icon: gi:burning-embers
    description:
      ru: Травмы ноги от огня и магии. Чтобы изменить таблицу, импортируйте её в мир и правьте копию.
      en: Injuries to the leg from fire and magic. To change the table, import it into the world and edit the copy.
    location: leg
    rows:
      - from: 1
        to: 2
        name: { ru: Тлеющая штанина, en: Smouldering hem }
        text:
          ru: Пара хлопков ладонью — и остаются только дыра да красное пятно.
          en: Two slaps of the hand leave only a hole and a red patch.
        days: 1

      - from: 3
        to: 5
        name: { ru: Волдыри на голени, en: Blistered shin }
        text:
          ru: Голень покрывается пузырями, и голенище принимается их стирать.
          en: The shin comes up in blisters, and the boot sets about rubbing them off.
        lastingPain: 1
        days: 3

      - from: 6
        to: 7
        name: { ru: Обожжённая стопа, en: Scorched sole }
        text:
          ru: Подошва прогорает насквозь. Дальше идти как по углям — с собственными углями.
          en: The sole burns through. From here on it is walking on coals, and bringing them along.
        penalty: -10
        penaltyTo: agility
        lastingPain: 1
        days: 7

      - from: 8
        to: 9
        name: { ru: Судорога, en: Seized muscles }
        text:
          ru: Жар прошивает ногу от бедра до пятки, и мышцы рвут сами себя.
          en: Heat shoots from hip to heel, and the muscles tear at themselves.
        prone: true
        penalty: -10
        penaltyTo: agility
        lastingPain: 1
        days: 14

      - from: 10
        to: 11
        name: { ru: Прикипевший сапог, en: Boot burnt on }
        text:
          ru: Сапог съёживается и становится частью ноги. Снимать будут вместе с кожей.
          en: The boot shrinks and becomes part of the leg. The skin will come off with it.
        stun: 1
        penalty: -20
        penaltyTo: agility
        lastingPain: 2
        days: 21

      - from: 12
        to: 13
        name: { ru: Стянутые жилы, en: Shrivelled sinews }
        text:
          ru: Жилы под коленом скручиваются, как струны в печи, и подтягивают пятку к бедру.
          en: The sinews behind the knee shrivel like strings in an oven and draw the heel to the thigh.
        stun: 2
        prone: true
        crawl: true
        lastingPain: 2
        days: 30

      - from: 14
        to: 15
        name: { ru: Прогоревшее бедро, en: Burnt to the thighbone }
        text:
          ru: Бедро лопается, как колбаса на вертеле. Жир шипит и капает на землю.
          en: The thigh splits like a sausage on a spit. Fat hisses and drips to the ground.
        stun: 2
        severeStun: true
        prone: true
        crawl: true
        limb: useless
        fatigue: 2
        lastingPain: 3
        days: 45

      - from: 16
        to: 16
        name: { ru: Обугленная голень, en: Shin of charcoal }
        text:
          ru: На первом же шаге голень ломается, как прогоревшее полено, и рассыпает искры.
          en: At the first step the shin breaks like a burnt-through log, in a shower of sparks.
        daze: 1
        prone: true
        crawl: true
        limb: lost
        fatigue: 2
        lastingPain: 4
        days: 60

      - from: 17
        to: null
        name: { ru: Нога в пепел, en: Leg burnt to ash }
        text:
          ru: Костный мозг вскипает и разрывает ногу изнутри. От неё остаётся дымный след.
          en: The marrow boils and bursts the leg from within. A trail of smoke is all that remains.
        bleeding: heavy
        daze: 2
        prone: true
        crawl: true
        limb: lost
        fatigue: 3
        lastingPain: 5
        days: 90
