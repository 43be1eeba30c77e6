import type { Written } from "../../../engine/fields.ts";
import type { Place } from "../../../engine/map/geometry.ts";
import type { Term } from "../../../engine/modifiers.ts";
import type { Label } from "../../../engine/text.ts";
import type { DamageBasis, Range } from "../derived/index.ts";
import type {
  BorneEffect,
  Combo,
  D20Fighter,
  DamageType,
  PendingId,
  Size,
  Spell,
  Technique,
  TechniqueId,
  Weapon,
} from "../fields/index.ts";

/** How one kind of attack differs from an ordinary one: a row of the book's tables. */
export interface BlowRules {
  hit?: number;
  damage?: DamageBasis | "none";
  bonus?: number;
  /** Modifiers to damage, written as a GM's are, for more damage on some targets. */
  modifiers?: readonly Written[];
  type?: DamageType;
  passes?: readonly (Size | "innate")[];

  /** The shot can be made at an adjacent enemy, and its aim cannot be spoiled. */
  quick?: boolean;
  pointBlank?: boolean;
  /** Extra range, measured in moves. */
  farther?: number;
  runUp?: { moves: number; provokes: boolean };
  /** The number of targets. Each gets one attack. */
  spread?: readonly [fewest: number, most: number];
  /** All the targets must be in front of the attacker. */
  frontal?: boolean;
  /** Two attacks, on one target or two, at the price of the next turn. */
  twice?: boolean;

  /**
   * These apply on a hit or a miss. `leaves` goes on the attacker, `gives` on the target, `wears` and `coats` on the
   * weapon.
   */
  leaves?: PendingId;
  gives?: PendingId;
  wears?: boolean;
  coats?: boolean;
  /** Parrying this attack costs the defender's reaction. */
  clumsy?: boolean;

  /** This field and those below apply only on a hit. */
  effect?: BorneEffect;
  inflicts?: PendingId;
  slow?: { metres: number; untilOwnTurn?: boolean };
  combo?: Combo;
  disarms?: "light" | "medium";
  breaksShield?: boolean;
}

export interface Blow extends BlowRules {
  name: Label;
  range: Range;
  technique?: TechniqueId;
  /** What the `action` condition calls it. */
  action: string;
  /** The spell or own technique, whose abilities hold for this attack. */
  source?: Spell | Technique;
  /** The reach in metres, in place of the weapon's. */
  reach?: number;
  area?: boolean;
  /** Where it comes from, if not from the attacker: the centre of a burst. */
  from?: Place;
  /** A spell's damage types, in place of the weapon's. */
  types?: DamageType[];
}

export interface Attack {
  attacker: D20Fighter;
  target: D20Fighter;
  blow: Blow;
  weapon: Weapon | undefined;
  /** The attack is in melee, or at an adjacent target. */
  close: boolean;
  /** The attack is made with an action, not only with a reaction. */
  action: boolean;
  terms?: Term[];
  /** The target had not noticed the attacker. */
  unaware?: boolean;
  /** The attack was rolled with advantage. */
  advantage?: boolean;
}

/** One use of an attack action, before it is split into attacks. */
export interface AttackAction {
  self: D20Fighter;
  targets: D20Fighter[];
  blow: Blow;
  weapon: Weapon | undefined;
  /** With no map, the enemy who stands next to the attacker. */
  beside?: D20Fighter;
}
