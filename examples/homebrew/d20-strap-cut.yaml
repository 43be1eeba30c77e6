# An own technique. Strap Cut costs 2 stamina, is −2 to hit and deals only the weapon's damage,
# but +4 against heavy armour, and a hit weakens the target for a turn.
ruleset: d20
definitions:
  - type: d20Technique
    key: strap-cut
    cost: 2
    blow: { hit: -2, damage: weapon }
    modifiers: [{ to: damage, add: 4, when: [{ armour: heavy, of: other }] }]
    triggers: [{ on: hit, who: other, do: [{ apply: weakened, turns: 1 }] }]
fighters:
  ann: { items: { blade: { from: sword, held: right, techniques: [strap-cut] } } }
  bob: { items: { plate: { type: d20Armour, size: heavy, worn: true } } }
order: [ann, bob]
steps:
  - do: startFight
  # 6 + 4 − 3 armour: bob is at 23 and weakened; ann has 4 stamina.
  - { do: useTechnique, by: ann, on: bob, with: { technique: strap-cut }, choose: [none], dice: [15] }
