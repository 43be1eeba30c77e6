import { needsHands } from "../../../engine/needs-hands.ts";
import { isHanded } from "../derived/index.ts";
import type { D100, D100Action } from "../fields/index.ts";
import { charge } from "./charge.ts";
import { gmActions } from "./gm.ts";
import { grappleActions } from "./grapple.ts";
import { itemActions } from "./items.ts";
import { jump } from "./jump.ts";
import { toggleLight } from "./light.ts";
import { magicActions } from "./magic.ts";
import { manoeuvreActions } from "./manoeuvres.ts";
import { meleeActions } from "./melee.ts";
import { movementActions } from "./movement.ts";
import { rangedActions } from "./ranged.ts";
import { bindWound, skillActions } from "./checks.ts";
import { defenceActions, timingActions } from "./stances.ts";
import { stealthActions } from "./stealth.ts";
import { useAbility } from "./abilities.ts";

const GROUPS = [
  "timing",
  "grapple",
  "attack",
  "shot",
  "magic",
  "ability",
  "manoeuvre",
  "defence",
  "movement",
  "other",
  "skill",
  "gm",
];

const DONE_BY_HAND = [
  "pickLock",
  "bandage",
  "treatWound",
  "useItem",
  "grappleItem",
  "readyWeapon",
  "repair",
  "wear",
  "mount",
];

/** Every action, in the palette's order: by group, and within a group the most used first. */
export const actions: D100Action[] = [
  ...meleeActions,
  charge,
  ...rangedActions,
  ...magicActions,
  useAbility,
  ...manoeuvreActions,
  ...grappleActions,
  ...defenceActions,
  ...movementActions,
  jump,
  ...stealthActions,
  bindWound,
  ...timingActions,
  ...itemActions,
  toggleLight,
  ...skillActions,
  ...gmActions,
]
  .map(needsHands<D100>(DONE_BY_HAND, isHanded))
  .sort((a, b) => GROUPS.indexOf(a.group ?? "") - GROUPS.indexOf(b.group ?? ""));
