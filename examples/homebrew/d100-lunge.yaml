# A technique. For a full action and 1 fatigue, a free attack that deals 3 more damage on three or more degrees.
ruleset: d100
fighters:
  ann:
    stats: { attributes: { melee: 40, strength: 30 } }
    items:
      blade: { type: d100Weapon, damage: 1d10, hand: right }
      lunge:
        type: d100Feature
        modifiers: [{ to: damage, add: 3, when: [{ action: freeAttack }, { degrees: 3 }] }]
        triggers: [{ on: use, cost: { action: full, fatigue: 1 }, who: other, do: [attack] }]
  bob: { stats: { class: master, attributes: { toughness: 40 } } }
order: [ann, bob]
steps:
  - do: startFight
  # 15 against 40 is three degrees: 1 + 3 + 3 − 4 is 3 pain.
  - { do: useAbility, by: ann, on: bob, choose: [none, "no"], dice: [15, 5, 1] }
