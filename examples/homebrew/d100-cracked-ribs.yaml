# A wound table's row with abilities. Until the ribs heal, their owner cannot sprint, and each strike costs 1 pain.
ruleset: d100
tables:
  - type: d100WoundTable
    damageKind: blunt
    location: body
    rows:
      - from: 1
        to: null
        name: Cracked ribs
        days: 10
        grants: [{ forbid: sprint }]
        triggers: [{ on: attacking, do: [{ gain: pain, amount: 1 }] }]
fighters:
  ann: { player: true, stats: { attributes: { melee: 30, toughness: 30 } } }
  bob: {}
order: [ann, bob]
steps:
  - do: startFight
  - { do: harm, on: ann, with: { amount: 5, kind: blunt, location: body }, choose: ["no"] } # 5 − 3 is 2 pain
  - { do: sprint, by: ann, refused: true }
  - { do: singleAttack, by: ann, on: bob, dice: [90] } # a miss, and 3 pain
