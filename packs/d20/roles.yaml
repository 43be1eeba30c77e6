# What the character creator suggests and what quick NPCs get. House defaults.
soldier:
  order: [str, end, det, ref, wil, per, int, mag]
  kits:
    - [spear, leather-armour]
    - [sword, round-shield, mail, dagger, bandage]
    - [sword, tower-shield, plate, dagger, healing-potion]

brute:
  order: [str, det, end, ref, per, wil, int, mag]
  kits:
    - [cudgel]
    - [great-axe, mail, bandage]
    - [maul, plate, healing-potion]

archer:
  order: [per, ref, end, det, str, wil, int, mag]
  kits:
    - [sling, dagger]
    - [bow, arrows, dagger, leather-armour, bandage]
    - [bow, arrows, sword, mail, healing-potion]

rogue:
  order: [ref, per, str, det, end, int, wil, mag]
  kits:
    - [dagger]
    - [paired-knives, throwing-knives, leather-armour, poison, bandage]
    - [rapier, buckler, throwing-knives, leather-armour, poison, healing-potion]

mage:
  order: [mag, wil, int, ref, per, end, det, str]
  kits:
    - [wand, firebolt]
    - [staff, warded-robe, mana-potion, firebolt, force-push, mend-flesh]
    - [staff, warded-robe, mana-potion, fireball, lightning, ice-spear, mend-flesh]

beast:
  wild: true
  body: fourLegged
  order: [ref, str, per, end, det, wil, int, mag]
  kits:
    - [fangs]
    - [fangs, claws]
    - [fangs, claws]
