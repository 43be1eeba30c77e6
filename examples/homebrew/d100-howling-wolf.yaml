# A monster's action. Enemies within 10 m test Will, or are afraid for a turn for each degree of failure.
ruleset: d100
definitions:
  - {
      type: d100Condition,
      key: afraid,
      name: Afraid,
      modifiers: [{ to: roll, add: -10 }],
      grants: [{ forbid: charge }],
    }
fighters:
  wolf:
    at: [0, 0]
    stats:
      body: fourLegged
      triggers:
        - on: use
          name: Howl
          cost: { action: half }
          who: { enemies: 10 }
          resist: { trait: will }
          do: [{ apply: afraid, turns: { of: degrees } }]
  ann: { player: true, at: [6, 0], stats: { attributes: { will: 35, agility: 30 } } }
  bob: { player: true, at: [12, 0] }
order: [wolf, ann, bob]
steps:
  - do: startFight
  - { do: useAbility, by: wolf, dice: [62] } # 62 against 35 is three degrees; bob is too far away
  - { do: endTurn, by: wolf }
  - { do: charge, by: ann, on: wolf, refused: true }
