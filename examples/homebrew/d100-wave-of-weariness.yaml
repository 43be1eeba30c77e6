# An area spell. Everyone in a cone of 6 m tests Toughness, and gains 2 fatigue on a failure or 1 on a success.
ruleset: d100
fighters:
  mage:
    player: true
    at: [0, 0]
    stats: { attributes: { will: 50 }, energy: { value: 3 } }
    items:
      wave:
        type: d100Spell
        cost: 2
        area: 6
        areaShape: cone
        triggers:
          - on: use
            who: other
            resist: { trait: toughness }
            do: [{ gain: fatigue, amount: 2 }]
            else: [{ gain: fatigue, amount: 1 }]
  ann: { at: [2, 0], stats: { attributes: { toughness: 30 } } }
  bob: { at: [4, 1], stats: { attributes: { toughness: 30 } } }
  cid: { at: [0, 3] }
order: [mage, ann, bob, cid]
steps:
  - do: startFight
  # The casting passes. Ann fails, bob passes, and cid is outside the cone.
  - { do: castSpell, by: mage, aim: { bearing: 90 }, dice: [20, 80, 10] }
