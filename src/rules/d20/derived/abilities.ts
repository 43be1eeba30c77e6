/** What the d20 rules ask of a fighter's abilities. */
import { granted, modified } from "../../../engine/abilities/passive.ts";
import type { Abilities } from "../../../engine/abilities/shapes.ts";
import { qualitiesOf } from "../../../engine/abilities/sources.ts";
import { modifier, type Sum, sum } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import type { Attribute, D20Context, D20Fighter, D20Occasion, FighterData, Nature } from "../fields/index.ts";
import type { Penalty } from "./terms.ts";
import { words } from "./words.ts";

export { fromOtherSide } from "../../../engine/abilities/occasion.ts";

const NOBODY = { id: "", name: "", player: false, side: "neutral", place: null } as const;
const PLAIN: D20Occasion = Object.freeze({});

/** A sheet may know no more of a fighter than its data. */
export const bearerOf = (fighter: FighterData): D20Fighter =>
  "id" in fighter ? (fighter as D20Fighter) : { ...NOBODY, ...fighter };

export const carriesAbilities = ({ modifiers, grants, triggers }: Abilities): boolean =>
  modifiers.length + grants.length + triggers.length > 0;

/** A quick test that lets a rule skip all its questions, as it can for most fighters. */
export function hasAbilities({ system, items }: FighterData, occasion?: D20Occasion, ctx = occasion?.ctx): boolean {
  if (ctx?.mayLend || occasion?.through || carriesAbilities(system) || system.borne.length > 0) return true;
  for (const item of items) if (carriesAbilities(item.system) || qualitiesOf(item).length > 0) return true;
  return system.injuries.some(carriesAbilities);
}

/** The book's sum with the fighter's modifiers after it. Dice among them are rolled if the occasion has a context. */
export const withAbilities = (
  fighter: FighterData,
  selector: string | readonly string[],
  occasion: D20Occasion,
  book: Sum,
): Sum => (hasAbilities(fighter, occasion) ? modified(words, bearerOf(fighter), selector, occasion, book) : book);

/** A figure of the book as the fighter's modifiers leave it, never below 0. */
export const figureOf = (fighter: FighterData, selector: string, occasion: D20Occasion, book: number): number =>
  hasAbilities(fighter, occasion)
    ? Math.max(0, withAbilities(fighter, selector, occasion, { total: book, terms: [] }).total)
    : book;

/** The name of what gives the fighter a grant, if anything does. */
export const grantOf = (fighter: FighterData, grant: string, value?: string, occasion = PLAIN): Label | undefined =>
  hasAbilities(fighter, occasion) ? granted(words, bearerOf(fighter), grant, value, occasion) : undefined;

export const hasNature = (fighter: FighterData, nature: Nature): boolean =>
  fighter.system.nature[nature] || grantOf(fighter, "flag", nature) !== undefined;

export const waives = (fighter: FighterData, penalty: Penalty, occasion?: D20Occasion): boolean =>
  grantOf(fighter, "waive", penalty, occasion) !== undefined;

export const attributeOf = (fighter: FighterData, trait: Attribute, ctx?: D20Context): Sum =>
  withAbilities(
    fighter,
    "attribute",
    { ctx, trait },
    sum(modifier(text(`d20.attribute.${trait}`), fighter.system.attributes[trait])),
  );
