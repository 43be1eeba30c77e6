# A secret artefact. Once a day, for 1 mana, its wearer may answer a melee blow that they have
# defended against with 4 storm damage.
ruleset: d20
fighters:
  ann: { items: { blade: { from: sword, held: right } } }
  bob:
    items:
      blade: { from: sword, held: right }
      ring:
        type: d20Feature
        secret: true
        triggers:
          - on: defended
            when: [{ range: melee }]
            ask: true
            cost: { mana: 1 }
            uses: { n: 1, per: day }
            who: other
            do: [{ damage: 4, kind: storm }]
order: [ann, bob]
steps:
  - do: startFight
  # Ann is at 26, from "a hidden ability"; bob has 5 mana.
  - { do: strike, by: ann, on: bob, choose: [parry, "yes"], dice: [5, 15] }
