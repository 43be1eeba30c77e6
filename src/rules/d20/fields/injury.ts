import { abilityFields } from "../../../engine/abilities/shapes.ts";
import { choice, count, decimal, flag, integer, line, object, type ValueOf } from "../../../engine/fields.ts";
import { ATTRIBUTES, INJURIES } from "./terms.ts";

/** What an injury does. Each initial value means "nothing". */
const injuryEffectFields = {
  /** Maximum health lost at once, and again for every 24 hours. */
  healthLoss: count(),
  dailyLoss: count(),
  /** Metres off each move. */
  slow: decimal(),
  /** The threshold of the END check that each action in a fight needs. */
  actionCheck: count(),
  attribute: choice("d20.attribute", ["none", ...ATTRIBUTES]),
  /** Added to every roll of that attribute. */
  modifier: integer(),
  scar: flag(),
  lostLeg: flag(),
  lostArm: flag(),
  lostEyes: count(0, 2),
  /** Magical healing is halved and potions do nothing. */
  magicBlock: flag(),
  /** The saves against it are made with WIL. */
  willSave: flag(),
  only: choice("d20.victim", ["anyone", "undead", "darkBySilver"]),
};

export const injuryEffects = object(injuryEffectFields);
export type InjuryEffects = ValueOf<typeof injuryEffects>;

/** An injury that names one of the book's has its effects, except where it sets its own. */
export const injuryFields = {
  name: line(),
  text: line(),
  injury: choice("d20.injury", ["none", ...INJURIES]),
  ...injuryEffectFields,
  ...abilityFields,
};

export const sufferedInjury = object({
  ...injuryFields,
  /** Seconds of world time for which it has been taking health daily. */
  age: decimal(),
});
export type Injury = ValueOf<typeof sufferedInjury>;
