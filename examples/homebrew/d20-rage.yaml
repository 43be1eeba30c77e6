# A condition that a fighter takes on. Rage costs a move action, once a day, and lasts three turns:
# +2 damage in melee, half damage from weapons, and no magic.
ruleset: d20
definitions:
  - type: d20Condition
    key: rage
    name: Rage
    modifiers:
      - { to: damage, add: 2, when: [{ range: melee }] }
      - { to: taken, times: 0.5, when: [{ damageKind: [blunt, piercing, slashing] }] }
    grants: [{ forbid: magic }]
fighters:
  ann:
    items:
      blade: { from: sword, held: right }
      fury:
        type: d20Feature
        triggers: [{ on: use, cost: { action: move }, uses: { n: 1, per: day }, do: [{ apply: rage, turns: 3 }] }]
  bob: { items: { blade: { from: sword, held: right } } }
order: [ann, bob]
steps:
  - do: startFight
  - { do: useAbility, by: ann }
  - { do: strike, by: ann, on: bob, choose: [none], dice: [10] } # 4 + 6 + 2: bob is at 18
  - { do: endTurn, by: ann }
  - { do: strike, by: bob, on: ann, choose: [none], dice: [10] } # half of 10: ann is at 25
