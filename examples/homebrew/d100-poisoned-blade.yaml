# A poisoned blade and its own condition. A cut calls for Toughness −10, or the victim tires for three turns.
ruleset: d100
definitions:
  - { type: d100Condition, key: venom, name: Venom, triggers: [{ on: turnStart, do: [{ gain: fatigue, amount: 1 }] }] }
fighters:
  ann:
    stats: { attributes: { melee: 40, strength: 30 } }
    items:
      knife:
        type: d100Weapon
        damage: 1d10
        hand: right
        triggers:
          - on: hit
            when: [{ dealt: 1 }]
            who: other
            resist: { trait: toughness, add: -10 }
            do: [{ apply: venom, turns: 3 }]
  bob: { stats: { class: elite, attributes: { toughness: 40 } } }
order: [ann, bob]
steps:
  - do: startFight
  # A hit to the body: 2 + 3 − 4 gets through. Then 35 fails against 40 − 10.
  - { do: singleAttack, by: ann, on: bob, choose: [none], dice: [10, 5, 2, 35] }
  - { do: endTurn, by: ann } # bob has 1 fatigue
