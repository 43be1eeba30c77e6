# A monster's action with a saving throw. Enemies within 4 m take 12 fire damage, or 6 if they pass a
# Reflexes check against 14. It comes back on a 5 or 6 on a d6.
ruleset: d20
fighters:
  drake:
    at: [0, 0]
    stats:
      triggers:
        - on: use
          name: Fire breath
          cost: { action: attack }
          recharge: 5
          who: { enemies: 4 }
          resist: { trait: ref, threshold: 14 }
          do: [{ damage: 12, kind: fire }]
          else: [{ damage: 6, kind: fire }]
  ann: { player: true, at: [2, 0], stats: { attributes: { ref: 4 } } }
  bob: { player: true, at: [0, 3] }
  cid: { player: true, at: [9, 0] }
order: [drake, ann, bob, cid]
steps:
  - do: startFight
  # Ann makes 14 and is at 24; bob makes 10 and is at 18; cid is too far away.
  - { do: useAbility, by: drake, dice: [10, 10] }
