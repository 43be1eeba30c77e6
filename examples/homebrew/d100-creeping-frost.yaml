# A condition that stacks. Each touch adds a level of Frost, up to 3; each level is −5 to every test,
# and one melts at the end of the victim's turn.
ruleset: d100
definitions:
  - type: d100Condition
    key: frost
    name: Frost
    stacks: 3
    modifiers: [{ to: roll, add: { of: stacks, times: -5 } }]
    triggers: [{ on: turnEnd, do: [{ remove: frost, stacks: 1 }] }]
fighters:
  wraith:
    stats:
      triggers: [{ on: use, name: Cold touch, cost: { action: half }, who: other, do: [{ apply: frost, stacks: 2 }] }]
  ann: { player: true, stats: { attributes: { agility: 40 } } }
order: [wraith, ann]
steps:
  - do: startFight
  - { do: useAbility, by: wraith, on: ann }
  - { do: useAbility, by: wraith, on: ann } # 2 + 2 stops at 3
  - { do: endTurn, by: wraith }
  - { do: test, by: ann, with: { trait: agility }, dice: [30] } # fails against 40 − 15
  - { do: endTurn, by: ann } # 2 levels are left
