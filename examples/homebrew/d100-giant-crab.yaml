# A body of one's own. A giant crab has no head to hit, a shell on its trunk, and two pincers that hold.
ruleset: d100
definitions:
  - type: d100Body
    key: crab
    name: Crab
    body:
      figure: shapeless
      head: { from: 0, to: 0 }
      rightArm: { name: Great pincer, from: 1, to: 25 }
      leftArm: { name: Small pincer, from: 26, to: 30 }
      body: { name: Shell, protection: 6 }
fighters:
  ann:
    stats: { attributes: { melee: 40, strength: 30 } }
    items:
      blade: { type: d100Weapon, damage: 1d10, hand: right }
  crab:
    stats: { body: crab, class: elite, attributes: { toughness: 30 } }
order: [ann, crab]
steps:
  - do: startFight
  # The location's 05 is read as 50, the shell. Its 3 + 6 stops all of the 6 + 3 damage.
  - { do: singleAttack, by: ann, on: crab, choose: [none], dice: [10, 5, 6] }
  - do: nextRound
  # 50 is read as 05, a human's head. Here it is the great pincer, whose 3 − 1 lets 1 of the 3 damage through.
  - { do: harm, on: crab, with: { amount: 3, location: random }, dice: [50] }
