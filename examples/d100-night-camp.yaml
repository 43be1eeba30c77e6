# Light, cover, ground and an aimed area: doomed-world replay examples/d100-night-camp.yaml
ruleset: d100
title: A night raid on a bandit camp

map:
  darkness: 0.8
  lights: [{ at: [11, 0], bright: 2, dim: 4 }]
  walls:
    - { at: [9.5, -1.5, 9.5, 1.5], cover: half, protection: 9 }
    - [10.5, 1.5, 13.5, 1.5]
  zones:
    - { name: Bog, outlines: [[3.5, -3, 8.5, -3, 8.5, 3, 3.5, 3]], surroundings: { difficultGround: true } }

fighters:
  huntress: { from: huntress, at: [0, 0] }
  witch: { from: witch, at: [0, 1], stats: { energy: { value: 4 } }, items: { burst: cinder-burst } }
  sentry: { from: bandit, at: [10, 0] }
  sleeper: { from: bandit, at: [12, 2] }

order: [huntress, witch, sentry, sleeper]

steps:
  - do: startFight
  # The campfire lights the sentry, who can neither see nor hear the huntress. The arrow hits a leg, behind the stone wall.
  - { do: quickShot, by: huntress, on: sentry, dice: [20, 90, 59, 1] }
  - { do: endTurn, by: huntress }
  # The burst is aimed behind the low wall, so the sentry has no cover. The hut's wall spares the sleeper.
  - { do: castSpell, by: witch, aim: [11, 0], with: { spell: burst }, dice: [10, 90, 5, 1] }
  - { do: endTurn, by: witch }
  # The sentry cannot cross the wall, and goes round it into the bog, where a metre costs two.
  - { do: move, by: sentry, to: [[10, -2], [9, -2], [8, -2]] }
