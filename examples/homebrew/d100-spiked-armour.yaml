# A quality of armour. Whoever lands a melee blow on its wearer takes its value in damage to the right arm.
ruleset: d100
fighters:
  ann:
    stats: { class: elite, attributes: { melee: 40, strength: 30, toughness: 30 } }
    items:
      blade: { type: d100Weapon, damage: 1d10, hand: right }
  bob:
    stats: { attributes: { toughness: 30 } }
    items:
      mail:
        type: d100Armour
        protection: 3
        qualities:
          - key: spiked
            name: Spiked
            value: 3
            triggers:
              - on: struck
                when: [{ range: melee }]
                who: other
                do: [{ damage: { of: value }, kind: piercing, location: rightArm }]
order: [ann, bob]
steps:
  - do: startFight
  # 2 + 3 does not pass bob's 3 + 3. The spikes' 3 pass the 3 − 1 of ann's arm by 1.
  - { do: singleAttack, by: ann, on: bob, choose: [none], dice: [10, 5, 2] }
