folder: { ru: "Родины", en: "Homelands" }
each: { type: d20Feature, kind: homeland, house: true }

entries:
  - key: highlands
    name: { ru: "Горы", en: "The highlands" }
    icon: gi:peaks
    description:
      ru: "Здесь с детства носят тяжести по кручам и не боятся стужи."
      en: "Here children carry loads up steep paths, and do not mind the cold."
    modifiers: [{ to: carrying, add: 10 }]
    grants: [{ waive: frostbite }]

  - key: fens
    name: { ru: "Болота", en: "The fens" }
    icon: gi:swamp
    description:
      ru: "Кто вырос у топей, того не всякая отрава берёт."
      en: "Few poisons take hold of one who grew up by the mire."
    grants: [{ immune: poisoned }]

  - key: free-city
    name: { ru: "Вольный город", en: "A free city" }
    icon: gi:village
    description:
      ru: "На рыночной площади учатся договариваться и вовремя уносить ноги."
      en: "The market square teaches how to bargain, and when to run."
    modifiers: [{ to: roll, add: 2, when: [{ purpose: [persuasion, flee] }] }]
