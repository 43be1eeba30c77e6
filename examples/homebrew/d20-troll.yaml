# A creature's own trait. A troll regains 5 health at the start of its turn, unless fire has hurt it
# since the last one.
ruleset: d20
definitions:
  - { type: d20Condition, key: scorched, name: Scorched }
fighters:
  ann: {}
  troll:
    stats:
      triggers:
        - { on: turnStart, when: [{ has: scorched, not: true }], do: [{ gain: health, amount: 5 }] }
        - { on: hurt, when: [{ damageKind: fire }], do: [{ apply: scorched, turns: 1 }] }
order: [ann, troll]
steps:
  - do: startFight
  - { do: harm, on: troll, with: { amount: 12, type: slashing } } # 18
  - do: nextRound # 23
  - { do: harm, on: troll, with: { amount: 4, type: fire } } # 19
  - do: nextRound # still 19
