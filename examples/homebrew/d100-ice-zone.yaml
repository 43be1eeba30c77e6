# A zone. Whoever steps onto the ice tests Agility or falls.
ruleset: d100
map:
  zones:
    - name: Ice
      outlines: [[1.5, -2, 6, -2, 6, 2, 1.5, 2]]
      items:
        ice: { type: d100Feature, triggers: [{ on: enter, resist: { trait: agility }, do: [{ apply: prone }] }] }
fighters:
  ann: { player: true, at: [0, 0], stats: { attributes: { agility: 30 } } }
  bob: { player: true, at: [0, 1], stats: { attributes: { agility: 30 } } }
steps:
  - { do: move, by: ann, to: [2, 0], dice: [31] } # ann falls
  - { do: move, by: bob, to: [2, 1], dice: [30] } # bob does not
