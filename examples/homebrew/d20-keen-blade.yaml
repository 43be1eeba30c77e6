# A quality of a weapon. A keen blade scores a critical on 19 as well as 20, and its criticals deal
# double damage.
ruleset: d20
fighters:
  ann:
    items:
      blade:
        from: sword
        held: right
        qualities:
          - key: keen
            name: Keen
            modifiers: [{ to: critical, add: 1 }, { to: damage, times: 2, when: [critical] }]
  bob: { stats: { attributes: { ref: 9 } } }
order: [ann, bob]
steps:
  - do: startFight
  # A critical beats the dodge of 27. Twice 10: bob is at 10, and bleeding.
  - { do: strike, by: ann, on: bob, choose: [dodge], dice: [19, 18] }
