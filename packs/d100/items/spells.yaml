folder: { ru: Заклинания, en: Spells }
each: { type: d100Spell, house: true }

entries:
  - key: ember-dart
    name: { ru: Угольная стрела, en: Ember dart }
    icon: gi:fire-ray
    description:
      ru: С пальцев срывается раскалённый уголёк и жжёт, как пуля.
      en: A live coal leaps from the fingers and burns like a bullet.
    castingTime: 1
    cost: 1
    modifier: 10
    range: 20
    missile: true
    damage: 1d10+4

  - key: fire-wave
    name: { ru: Огненный вал, en: Wave of fire }
    icon: gi:fire-wave
    description:
      ru: Стена пламени катится вперёд и накрывает до трёх врагов.
      en: A wall of flame rolls forward over as many as three enemies.
    cost: 4
    modifier: -10
    range: 8
    targets: 3
    missile: true
    damage: 2d10+1

  - key: cinder-burst
    name: { ru: Пепельный взрыв, en: Cinder burst }
    icon: gi:explosion-rays
    description:
      ru: Брошенный уголёк лопается и осыпает жаром всех в двух метрах, своих и чужих.
      en: A thrown coal bursts and showers everyone within two metres, friend or foe.
    cost: 4
    modifier: -10
    range: 15
    area: 2
    missile: true
    damage: 1d10+5

  - key: frost-breath
    name: { ru: Морозное дыхание, en: Breath of frost }
    icon: gi:icicles-aura
    description:
      ru: Стужа расходится веером на шесть метров и выстуживает силы.
      en: The cold fans out over six metres and chills the strength away.
    cost: 3
    range: 0
    area: 6
    areaShape: cone
    resist: toughness
    damage: 1d10+2
    fatigue: 1

  - key: lightning-lash
    name: { ru: Грозовая плеть, en: Lightning lash }
    icon: gi:focused-lightning
    description:
      ru: Разряд находит железо сам и оставляет жертву оглушённой.
      en: The bolt finds iron by itself and leaves its victim stunned.
    cost: 3
    range: 15
    missile: true
    damage: 2d10+2
    penetration: 2
    stun: 1

  - key: unseen-hammer
    name: { ru: Незримый молот, en: Unseen hammer }
    icon: gi:punch-blast
    description:
      ru: Воздух твердеет и сбивает с ног.
      en: The air turns solid and knocks the target flat.
    cost: 2
    range: 10
    missile: true
    damage: 1d10+5
    damageKind: blunt
    penetration: 3
    prone: true

  - key: open-veins
    name: { ru: Отворить кровь, en: Open the veins }
    icon: gi:bleeding-wound
    description:
      ru: Старые шрамы жертвы расходятся все разом.
      en: All of the victim’s old scars open at once.
    cost: 3
    range: 10
    resist: toughness
    bleeding: heavy

  - key: leaden-sleep
    name: { ru: Свинцовый сон, en: Leaden sleep }
    icon: gi:night-sleep
    description:
      ru: Долгая колыбельная. Кто не устоит, уснёт на три раунда прямо посреди боя.
      en: A long lullaby. Whoever gives way sleeps for three rounds in the middle of the fight.
    castingTime: 3
    cost: 4
    modifier: -10
    range: 10
    resist: will
    resistModifier: 10
    sleep: 3

  - key: crow-veil
    name: { ru: Воронья пелена, en: Crow’s veil }
    icon: gi:blindfold
    description:
      ru: Глаза жертвы на два раунда затягивает чёрными перьями.
      en: For two rounds black feathers close over the victim’s eyes.
    cost: 2
    range: 15
    resist: will
    blindness: 2

  - key: vertigo
    name: { ru: Морок, en: Vertigo }
    icon: gi:vortex
    description:
      ru: Для двоих врагов земля и небо меняются местами.
      en: For two enemies, earth and sky change places.
    castingTime: 1
    cost: 2
    range: 15
    targets: 2
    resist: will
    disorient: 3

  - key: stanch
    name: { ru: Заговорить кровь, en: Stanch }
    icon: gi:stitched-wound
    description:
      ru: Три слова шёпотом, и кровь сворачивается в ране.
      en: Three whispered words, and the blood thickens in the wound.
    castingTime: 1
    cost: 1
    modifier: 10
    range: 2
    stopsBleeding: true

  - key: draw-pain
    name: { ru: Унять боль, en: Draw the pain }
    icon: gi:healing
    description:
      ru: Боль уходит в землю, в голове проясняется. Сама рана остаётся.
      en: The pain drains into the ground and the head clears. The wound itself remains.
    cost: 2
    modifier: 10
    range: 2
    painRelief: 1d5+2
    clearsHead: true

  - key: oak-skin
    name: { ru: Дубовая кожа, en: Oak skin }
    icon: gi:magic-shield
    description:
      ru: На четыре раунда кожа грубеет и покрывается корой.
      en: For four rounds the skin coarsens into bark.
    cost: 2
    range: 2
    boost: protection
    boostValue: 2
    boostRounds: 4

  - key: martyrs-calm
    name: { ru: Терпение мученика, en: Martyr’s calm }
    icon: gi:meditation
    description:
      ru: На пять раундов боль становится чужой и далёкой. Потом она вернётся.
      en: For five rounds the pain is far away and someone else’s. Then it comes back.
    castingTime: 1
    cost: 2
    range: 5
    boost: painPool
    boostValue: 5
    boostRounds: 5
