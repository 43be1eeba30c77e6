# A talent with dice. Once a turn, a light weapon deals 2d6 more to an enemy who has one of the
# attacker's allies next to them.
ruleset: d20
fighters:
  ann:
    player: true
    at: [0, 0]
    items:
      knife: { type: d20Weapon, size: light, damageType: piercing, held: right }
      backstab:
        type: d20Feature
        triggers:
          - on: hit
            when: [{ size: light }, { near: allies, of: other }]
            uses: { n: 1, per: turn }
            who: other
            do: [{ damage: 2d6, pastArmour: true }]
  bob: { at: [1, 0] }
  cid: { player: true, at: [2, 0] }
order: [ann, bob, cid]
steps:
  - do: startFight
  # 4 + 4, and then 3 + 5: bob is at 14.
  - { do: strike, by: ann, on: bob, choose: [none], dice: [12, 3, 5] }
