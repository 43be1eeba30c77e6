# An aura. Allies within 5 m of the banner have +10 to Will, and two banners are no better than one.
ruleset: d100
fighters:
  ann:
    player: true
    at: [0, 0]
    items:
      banner: &banner
        type: d100Gear
        modifiers: [{ to: roll, add: 10, group: morale, auraAllies: 5, when: [{ trait: will }] }]
  bob: { player: true, at: [3, 0], stats: { attributes: { will: 30 } }, items: { banner: *banner } }
  cid: { player: true, at: [9, 0], stats: { attributes: { will: 30 } } }
steps:
  - { do: test, by: bob, with: { trait: will }, dice: [45] } # fails against 40
  - { do: test, by: cid, with: { trait: will }, dice: [35] } # 6 m from the nearer banner: fails against 30
  - { edit: { cid: { at: [-4, 0] } }, do: test, by: cid, with: { trait: will }, dice: [35] } # passes against 40
