# A resistance with an exception, and regeneration. A werewolf takes half damage from all but silver,
# and sheds 2 pain at the start of each turn.
ruleset: d100
fighters:
  ann:
    stats: &hunter { attributes: { melee: 40, strength: 30 } }
    items:
      blade: { type: d100Weapon, damage: 1d10, hand: right }
  bob:
    stats: *hunter
    items:
      blade: { type: d100Weapon, damage: 1d10, hand: right, tags: [silver] }
  werewolf:
    stats:
      class: master
      attributes: { toughness: 40 }
      modifiers: [{ to: taken, times: 0.5, when: [{ weapon: silver, of: other, not: true }] }]
      triggers: [{ on: turnStart, do: [{ lose: pain, amount: 2 }] }]
order: [ann, bob, werewolf]
steps:
  - do: startFight
  - { do: singleAttack, by: ann, on: werewolf, choose: [none, "no"], dice: [10, 5, 3] } # half of 3 + 3 − 4 is 1
  - { do: endTurn, by: ann }
  - { do: singleAttack, by: bob, on: werewolf, choose: [none, "no"], dice: [10, 5, 4] } # all of 4 + 3 − 4
  - { do: endTurn, by: bob } # 1 + 3 − 2 pain
