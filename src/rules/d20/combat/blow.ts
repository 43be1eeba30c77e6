import type { Term } from "../../../engine/modifiers.ts";
import type { Label } from "../../../engine/text.ts";
import type { DamageBasis, Range } from "../derived/index.ts";
import type {
  FighterData,
  BorneEffect,
  Combo,
  D20Fighter,
  DamageType,
  PendingId,
  Size,
  TechniqueId,
  Weapon,
} from "../fields/index.ts";

/** How one kind of attack differs from an ordinary one: a row of the book's tables. */
export interface BlowRules {
  hit?: number;
  damage?: DamageBasis | "none";
  bonus?: number;
  /** More damage on some targets. */
  bonusOn?(target: FighterData): number;
  type?: DamageType;
  passes?: readonly (Size | "innate")[];

  /** It can be shot at an adjacent enemy, and nobody spoils its aim. */
  quick?: boolean;
  pointBlank?: boolean;
  /** Moves added to its range. */
  farther?: number;
  runUp?: { moves: number; provokes: boolean };
  /** One attack on each of so many targets. */
  spread?: readonly [fewest: number, most: number];
  /** Its targets must all be in front of the attacker. */
  frontal?: boolean;
  /** Two attacks, on one target or two, at the price of the next turn. */
  twice?: boolean;

  /** Hit or miss: on the attacker, on the target, and on the weapon. */
  leaves?: PendingId;
  gives?: PendingId;
  wears?: boolean;
  coats?: boolean;
  /** Parrying it takes the defender's reaction. */
  clumsy?: boolean;

  /** On a hit. */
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
  /** Metres, in place of the weapon's own. */
  reach?: number;
  area?: boolean;
  /** A spell's damage types, in place of the weapon's. */
  types?: DamageType[];
}

export interface Attack {
  attacker: D20Fighter;
  target: D20Fighter;
  blow: Blow;
  weapon: Weapon | undefined;
  /** At arm's length, or in melee. */
  close: boolean;
  /** Made with an action, as against a bare reaction. */
  action: boolean;
  terms?: Term[];
}
