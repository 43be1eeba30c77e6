# A homeland: +10 to Parry with swords, and one reroll of a failed test in each fight.
ruleset: d100
fighters:
  ann:
    stats: { attributes: { melee: 40 }, skills: { parry: known } }
    items:
      blade: { type: d100Weapon, hand: right, tags: [sword] }
      home:
        type: d100Feature
        kind: homeland
        modifiers: [{ to: roll, add: 10, when: [{ trait: parry }, { weapon: sword }] }]
        triggers: [{ on: rolled, when: [{ result: failure }], ask: true, uses: { n: 1, per: fight }, do: [reroll] }]
  bob:
    stats: { attributes: { melee: 30 } }
    items:
      club: { type: d100Weapon, hand: right }
order: [bob, ann]
steps:
  - do: startFight
  # Bob hits. The parry is against 40 + 10: 70 fails, and the reroll of 45 passes.
  - { do: singleAttack, by: bob, on: ann, choose: [parry, "yes"], dice: [10, 70, 45] }
