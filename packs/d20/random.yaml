pockets:
  name: { ru: "Добыча: карманы и котомки", en: "Loot: pockets and packs" }
  description:
    ru: "Что нашлось у простого путника или разбойника."
    en: "What a common traveller or robber was carrying."
  results:
    - { name: { ru: Монеты, en: Coins }, weight: 6, count: "2d6" }
    - { item: rations, weight: 3 }
    - { item: bandage, weight: 3 }
    - { item: dagger, weight: 2 }
    - { item: torch, weight: 2 }
    - { item: rope }
    - { item: arrows }
    - { item: herbal-bandage }
    - { item: antidote }

chest:
  name: { ru: "Добыча: сундук", en: "Loot: a chest" }
  description:
    ru: "Что лежит в тайнике, оружейной или обозе."
    en: "What lies in a cache, an armoury or a baggage train."
  results:
    - { name: { ru: Монеты, en: Coins }, weight: 5, count: "6d10" }
    - { item: healing-potion, weight: 3 }
    - { item: mana-potion, weight: 2 }
    - { item: fire-scroll }
    - { item: medical-kit }
    - { item: sword, weight: 2 }
    - { item: crossbow }
    - { item: mail }
    - { item: wand }
    - { item: silver-sword }
    - { item: warded-robe }
    - { item: blessed-mail }

road:
  name: { ru: "Встречи: на дороге", en: "Encounters: on the road" }
  description:
    ru: "Кто попался навстречу. Не всякая встреча должна кончаться дракой."
    en: "Whom the party meets. Not every meeting need end in a fight."
  results:
    - { actor: thug, weight: 6, count: "1d4+1" }
    - { actor: wolf, weight: 5, count: "1d4+1" }
    - { actor: crossbowman, weight: 3, count: "1d3" }
    - { actor: soldier, weight: 3, count: "1d4" }
    - { actor: duellist, weight: 2 }
    - { actor: knight }

ruins:
  name: { ru: "Встречи: в руинах", en: "Encounters: in the ruins" }
  description:
    ru: "Кто обитает в заброшенных местах. От последних строк лучше бежать."
    en: "Who dwells in forsaken places. The last rows are best fled from."
  results:
    - { actor: skeleton, weight: 7, count: "1d4+1" }
    - { actor: ghoul, weight: 5, count: "1d3" }
    - { actor: dark-adept, weight: 4 }
    - { actor: gargoyle, weight: 2 }
    - { actor: stone-golem }
    - { actor: vampire }

men:
  name: { ru: "Имена: мужские", en: "Names: men" }
  description:
    ru: "Имя для того, о ком игроки вдруг спросили."
    en: "A name for someone whom the players have just asked about."
  results:
    - { name: { ru: Альдрик, en: Aldric } }
    - { name: { ru: Бертольд, en: Berthold } }
    - { name: { ru: Вальтер, en: Walter } }
    - { name: { ru: Гавел, en: Havel } }
    - { name: { ru: Дитрих, en: Dietrich } }
    - { name: { ru: Зигмунд, en: Sigmund } }
    - { name: { ru: Иво, en: Ivo } }
    - { name: { ru: Каспар, en: Caspar } }
    - { name: { ru: Ламберт, en: Lambert } }
    - { name: { ru: Маттиас, en: Matthias } }
    - { name: { ru: Норберт, en: Norbert } }
    - { name: { ru: Освальд, en: Oswald } }
    - { name: { ru: Персиваль, en: Percival } }
    - { name: { ru: Райнер, en: Rainer } }
    - { name: { ru: Себальд, en: Sebald } }
    - { name: { ru: Тибо, en: Thibault } }
    - { name: { ru: Ульрих, en: Ulrich } }
    - { name: { ru: Фальк, en: Falk } }
    - { name: { ru: Эдмунд, en: Edmund } }
    - { name: { ru: Юрген, en: Jurgen } }

women:
  name: { ru: "Имена: женские", en: "Names: women" }
  description:
    ru: "Имя для той, о ком игроки вдруг спросили."
    en: "A name for someone whom the players have just asked about."
  results:
    - { name: { ru: Агнесса, en: Agnes } }
    - { name: { ru: Беатриса, en: Beatrice } }
    - { name: { ru: Вильма, en: Wilma } }
    - { name: { ru: Грета, en: Greta } }
    - { name: { ru: Доротея, en: Dorothea } }
    - { name: { ru: Изольда, en: Isolde } }
    - { name: { ru: Ирма, en: Irma } }
    - { name: { ru: Клара, en: Clara } }
    - { name: { ru: Леонора, en: Leonora } }
    - { name: { ru: Матильда, en: Matilda } }
    - { name: { ru: Нора, en: Nora } }
    - { name: { ru: Одиль, en: Odile } }
    - { name: { ru: Петра, en: Petra } }
    - { name: { ru: Розалия, en: Rosalie } }
    - { name: { ru: Сибилла, en: Sibyl } }
    - { name: { ru: Тильда, en: Tilda } }
    - { name: { ru: Урсула, en: Ursula } }
    - { name: { ru: Фрида, en: Frieda } }
    - { name: { ru: Хельга, en: Helga } }
    - { name: { ru: Эльза, en: Elsa } }
