# An own spell. For 2 mana an ally gains 5 temporary health, and adds 1d4 to their next attack roll.
ruleset: d20
definitions:
  - { type: d20Condition, key: blessed, name: Blessed, modifiers: [{ to: attack, add: 1d4 }] }
fighters:
  priest:
    player: true
    items:
      blessing:
        type: d20Spell
        kind: support
        triggers: [{ on: use, do: [{ ward: 5 }, { apply: blessed, rolls: 1 }] }]
  ann: { player: true }
  bob: {}
order: [priest, ann, bob]
steps:
  - do: startFight
  - { do: cast, by: priest, on: ann }
  - { do: endTurn, by: priest }
  # The d4 comes first: 3 + 9 beats a dodge of 11, and a fist deals 4.
  - { do: strike, by: ann, on: bob, choose: [dodge], dice: [3, 9, 11] }
  - { do: harm, on: ann, with: { amount: 7 } } # 5 of it is taken by the temporary health
