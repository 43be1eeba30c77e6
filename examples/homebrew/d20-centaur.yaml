# A body of one's own. A centaur holds a sword as a human does, and walks while it has three legs of its four.
ruleset: d20
definitions:
  - { type: d20Body, key: centaur, name: Centaur, body: { figure: fourLegged, arms: 2, legs: 4 } }
fighters:
  nessus:
    at: [0, 0]
    side: friendly
    stats: { body: centaur, injuries: [{ injury: lostLeg }] }
    items:
      blade: { from: sword, held: right }
  wolf: { from: wolf, at: [3, 0] }
order: [nessus, wolf]
steps:
  - do: startFight
  - { do: move, by: nessus, to: [2, 0] } # a human on one leg would need a crutch
  - { do: strike, by: nessus, on: wolf, choose: [none], dice: [10] } # 4 + 6: the wolf is at 6
