import { needsHands } from "../../../engine/needs-hands.ts";
import { isHanded } from "../derived/index.ts";
import type { D20, D20Action } from "../fields/index.ts";
import { useAbility, useTechnique } from "./abilities.ts";
import { shoot, specialShots, strikes } from "./attacks.ts";
import { checkActions } from "./checks.ts";
import { consumableActions } from "./consumables.ts";
import { flee } from "./fleeing.ts";
import { gmActions } from "./gm.ts";
import { grappleActions } from "./grapple.ts";
import { itemActions } from "./items.ts";
import { toggleLight } from "./light.ts";
import { cast, magicAttack } from "./magic.ts";
import { movementActions } from "./movement.ts";
import { defenceActions, specialActions, standUp } from "./special.ts";
import { releaseSwing, techniqueActions } from "./techniques.ts";

const DONE_BY_HAND = ["equip", "wear", "useItem", "useItemOn", "help"];

/** In the palette's order. */
export const actions: D20Action[] = [
  releaseSwing,
  // Everyone can strike, if only with fists, so the attacks that need a particular weapon are listed first.
  shoot,
  magicAttack,
  ...strikes,
  ...specialShots,
  cast,
  ...techniqueActions,
  useTechnique,
  useAbility,
  ...defenceActions,
  ...specialActions,
  ...grappleActions,
  ...consumableActions,
  ...itemActions,
  toggleLight,
  standUp,
  ...movementActions,
  flee,
  ...checkActions,
  ...gmActions,
].map(needsHands<D20>(DONE_BY_HAND, isHanded));
