# What the character creator suggests and what quick NPCs get. House defaults.
soldier:
  order: [melee, toughness, strength, agility, will, perception, ranged, charisma, intellect]
  skills: [block, parry, dodge, athletics, command, observation, riding, intimidate]
  kits:
    - [spear, round-shield, gambeson]
    - [sword, round-shield, dagger, mail-shirt, kettle-hat, riding-boots]
    - [sword, heater-shield, dagger, hauberk, barbute, mail-chausses, swift-blows]

brute:
  order: [strength, melee, toughness, will, agility, perception, ranged, intellect, charisma]
  skills: [parry, athletics, intimidate, dodge, block, observation, riding, rumours]
  kits:
    - [club, leather-jerkin]
    - [great-axe, knife, boiled-leather, kettle-hat, leather-bracers, riding-boots, hardened]
    - [greatsword, dagger, brigandine, barbute, vambraces, greaves, hardened, iron-jaw]

archer:
  order: [ranged, agility, perception, strength, toughness, melee, will, intellect, charisma]
  skills: [dodge, observation, stealth, parry, athletics, acrobatics, riding, trade]
  kits:
    - [short-bow, arrows, knife, leather-jerkin]
    - [longbow, arrows, short-sword, gambeson, arming-cap, riding-boots, quick-draw]
    - [longbow, arrows, sabre, brigandine, kettle-hat, riding-boots, quick-draw, butchers-eye]

rogue:
  order: [agility, melee, perception, charisma, strength, toughness, intellect, ranged, will]
  skills: [dodge, stealth, parry, acrobatics, thievery, lockpicking, deceive, observation]
  kits:
    - [dagger, leather-jerkin]
    - [short-sword, dagger, boiled-leather, riding-boots, lockpicks, dark-cloak, ambidextrous]
    - [rapier, misericorde, mail-shirt, riding-boots, dark-cloak, ambidextrous, swift-blows]

mage:
  order: [will, intellect, agility, perception, toughness, charisma, melee, strength, ranged]
  skills: [dodge, insight, observation, persuade, parry, deceive, rumours, trade]
  kits:
    - [knife, ember-dart]
    - [quarterstaff, knife, leather-jerkin, styptic, ember-dart, vertigo, stanch]
    - [ritual-knife, gambeson, ember-dart, lightning-lash, open-veins, oak-skin]

beast:
  wild: true
  body: fourLegged
  order: [agility, melee, perception, strength, toughness, will, charisma, intellect, ranged]
  skills: [dodge, athletics, observation, stealth, acrobatics, intimidate]
  kits:
    - [fangs]
    - [fangs, claws, sure-footed]
    - [fangs, claws, sure-footed, dark-sight, thick-hide]
