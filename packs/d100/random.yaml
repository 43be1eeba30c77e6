pockets:
  name: { ru: "Добыча: карманы и котомки", en: "Loot: pockets and packs" }
  description:
    ru: "Что нашлось у простого путника или разбойника."
    en: "What a common traveller or robber was carrying."
  results:
    - { name: { ru: Монеты, en: Coins }, weight: 6, count: "2d6" }
    - { item: rations, weight: 3 }
    - { item: knife, weight: 2 }
    - { item: tinderbox }
    - { item: torch, weight: 2 }
    - { item: waterskin }
    - { item: arrows }
    - { item: brandy }
    - { item: styptic }
    - { item: bitter-root }
    - { item: lockpicks }

chest:
  name: { ru: "Добыча: сундук", en: "Loot: a chest" }
  description:
    ru: "Что лежит в тайнике, оружейной или обозе."
    en: "What lies in a cache, an armoury or a baggage train."
  results:
    - { name: { ru: Монеты, en: Coins }, weight: 5, count: "6d10" }
    - { item: sword, weight: 2 }
    - { item: battle-axe }
    - { item: light-crossbow }
    - { item: mail-shirt }
    - { item: brigandine }
    - { item: kettle-hat, weight: 2 }
    - { item: heater-shield }
    - { item: poppy-milk, weight: 2 }
    - { item: surgeons-kit }
    - { item: lantern, weight: 2 }
    - { item: misericorde }

road:
  name: { ru: "Встречи: на дороге", en: "Encounters: on the road" }
  description:
    ru: "Кто попался навстречу. Не всякая встреча должна кончаться дракой."
    en: "Whom the party meets. Not every meeting need end in a fight."
  results:
    - { actor: bandit, weight: 5, count: "1d4+1" }
    - { actor: poacher, weight: 3, count: "1d3" }
    - { actor: wolf, weight: 4, count: "1d4+1" }
    - { actor: watchman, weight: 3, count: "1d4" }
    - { actor: veteran, weight: 2 }
    - { actor: bear }
    - { actor: bandit-chief }
    - { actor: ogre }

ruins:
  name: { ru: "Встречи: в руинах", en: "Encounters: in the ruins" }
  description:
    ru: "Кто обитает в заброшенных местах. От последних строк лучше бежать."
    en: "Who dwells in forsaken places. The last rows are best fled from."
  results:
    - { actor: walking-corpse, weight: 5, count: "1d4+1" }
    - { actor: skeleton, weight: 5, count: "1d4" }
    - { actor: cultist, weight: 4, count: "1d4" }
    - { actor: ghoul, weight: 2 }
    - { actor: warlock }
    - { actor: black-knight }
    - { actor: necromancer }
    - { actor: barrow-king }

men:
  name: { ru: "Имена: мужские", en: "Names: men" }
  description:
    ru: "Имя для того, о ком игроки вдруг спросили."
    en: "A name for someone whom the players have just asked about."
  results:
    - { name: { ru: Бажен, en: Bazhen } }
    - { name: { ru: Богдан, en: Bogdan } }
    - { name: { ru: Вышата, en: Vyshata } }
    - { name: { ru: Гордей, en: Gordey } }
    - { name: { ru: Добрыня, en: Dobrynya } }
    - { name: { ru: Ждан, en: Zhdan } }
    - { name: { ru: Завид, en: Zavid } }
    - { name: { ru: Истома, en: Istoma } }
    - { name: { ru: Кузьма, en: Kuzma } }
    - { name: { ru: Лют, en: Lyut } }
    - { name: { ru: Мирон, en: Miron } }
    - { name: { ru: Некрас, en: Nekras } }
    - { name: { ru: Остап, en: Ostap } }
    - { name: { ru: Путята, en: Putyata } }
    - { name: { ru: Ратибор, en: Ratibor } }
    - { name: { ru: Савва, en: Savva } }
    - { name: { ru: Твердило, en: Tverdilo } }
    - { name: { ru: Устин, en: Ustin } }
    - { name: { ru: Фрол, en: Frol } }
    - { name: { ru: Яромир, en: Yaromir } }

women:
  name: { ru: "Имена: женские", en: "Names: women" }
  description:
    ru: "Имя для той, о ком игроки вдруг спросили."
    en: "A name for someone whom the players have just asked about."
  results:
    - { name: { ru: Аглая, en: Aglaya } }
    - { name: { ru: Белава, en: Belava } }
    - { name: { ru: Василиса, en: Vasilisa } }
    - { name: { ru: Голуба, en: Goluba } }
    - { name: { ru: Дарёна, en: Daryona } }
    - { name: { ru: Забава, en: Zabava } }
    - { name: { ru: Злата, en: Zlata } }
    - { name: { ru: Искра, en: Iskra } }
    - { name: { ru: Купава, en: Kupava } }
    - { name: { ru: Любава, en: Lyubava } }
    - { name: { ru: Малуша, en: Malusha } }
    - { name: { ru: Нежана, en: Nezhana } }
    - { name: { ru: Олёна, en: Olyona } }
    - { name: { ru: Пелагея, en: Pelageya } }
    - { name: { ru: Рогнеда, en: Rogneda } }
    - { name: { ru: Смеяна, en: Smeyana } }
    - { name: { ru: Ульяна, en: Ulyana } }
    - { name: { ru: Фёкла, en: Fyokla } }
    - { name: { ru: Чернава, en: Chernava } }
    - { name: { ru: Ярина, en: Yarina } }
