# A homeland and a skill. Once a day a highlander who would fall stays up with 1 health. Climbing is
# a check of Strength at +3, and highlanders make it with advantage.
ruleset: d20
fighters:
  ann:
    stats: { attributes: { str: 2 } }
    items:
      climbing: { type: d20Feature, kind: skill, key: climbing, attribute: str, bonus: 3 }
      highlands:
        type: d20Feature
        kind: homeland
        grants: [{ advantage: roll, when: [{ trait: climbing }] }]
        triggers: [{ on: down, uses: { n: 1, per: day }, do: [{ gain: health, amount: 1 }] }]
definitions:
  - { type: d20Feature, kind: skill, key: climbing, attribute: str }
steps:
  - { do: test, by: ann, with: { trait: climbing, threshold: 15 }, dice: [4, 10] } # 10 + 2 + 3 passes
  - { do: harm, on: ann, with: { amount: 40 } } # ann stands, at 1
