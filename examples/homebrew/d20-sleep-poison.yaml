# A consumable. The poison coats a blade, and the next creature that it hits must pass an Endurance
# check against 13 or be knocked out.
ruleset: d20
fighters:
  ann:
    items:
      blade: { from: sword, held: right }
      vial:
        type: d20Consumable
        kind: poison
        triggers: [{ on: use, resist: { trait: end, threshold: 13 }, do: [knockOut] }]
  bob: {}
order: [ann, bob]
steps:
  - { do: useItem, by: ann }
  - do: startFight
  - { do: strike, by: ann, on: bob, choose: [none], dice: [10, 12] } # 12 fails
