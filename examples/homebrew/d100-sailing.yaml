# A skill of one's own, and a tool for it. Sailing is a test of Agility, which anyone may try untrained.
ruleset: d100
definitions:
  - { type: d100Feature, kind: skill, key: sailing, name: Sailing, attribute: agility }
fighters:
  ann:
    stats: { attributes: { agility: 40 } }
    items:
      sailing: { type: d100Feature, kind: skill, key: sailing, attribute: agility, rank: known }
      compass: { type: d100Gear, modifiers: [{ to: roll, add: 10, when: [{ trait: sailing }] }] }
  bob: { stats: { attributes: { agility: 40 } } }
steps:
  - { do: test, by: ann, with: { trait: sailing }, dice: [45] } # passes against 40 + 10
  - { do: test, by: bob, with: { trait: sailing }, dice: [45] } # fails against 40 − 20
