/** Whether a fighter has abilities at all, and those that wounds and old fields stand for. */
import type { Abilities } from "../../../engine/abilities/shapes.ts";
import { type List, qualitiesOf } from "../../../engine/abilities/sources.ts";
import type { Carrier } from "../../../engine/abilities/vocabulary.ts";
import type { Written } from "../../../engine/fields.ts";
import { text } from "../../../engine/text.ts";
import type { D100Fighter, D100Item, D100Occasion, Mechanic } from "../fields/index.ts";

const NONE: readonly never[] = Object.freeze([]);
const add = { of: "value" };

/** The mechanics that are a number. The others are flags, or fields of a weapon. */
const MECHANIC_MODIFIERS: Partial<Record<Mechanic, Written[]>> = {
  painPool: [{ to: "maximum", add, when: [{ gauge: "pain" }] }],
  naturalArmour: [{ to: "naturalArmour", add }],
  severity: [{ to: "severity", add }],
  lastingPain: [{ to: "lastingPain", add }],
};

export function carriersOf({ items, system }: D100Fighter): readonly Carrier[] {
  let found: Carrier[] | undefined;
  for (const { id, name, type, system: own } of items) {
    if (type !== "d100Feature") continue;
    const { key, value, secret, mechanic } = own;
    const modifiers = MECHANIC_MODIFIERS[mechanic];
    if (modifiers) (found ??= []).push({ id: `${id}-mechanic`, name, key, value, secret, modifiers });
  }
  for (const [index, wound] of system.wounds.entries())
    if (carriesAbilities(wound) && (!wound.healed || wound.permanent))
      (found ??= []).push({ ...wound, id: `wound${index + 1}`, name: wound.name || text("d100.modifier.wound") });
  return found ?? NONE;
}

const carriesAbilities = ({ modifiers, grants, triggers }: Abilities): boolean =>
  modifiers.length + grants.length + triggers.length > 0;

export const hasOwnAbilities = ({ system }: D100Item): boolean =>
  carriesAbilities(system) || ("qualities" in system && system.qualities.length > 0);

/** Spelt out, because reading a field by a variable name is several times slower. */
const hasIn = (holder: Abilities, list: List): boolean =>
  (list === "modifiers" ? holder.modifiers : list === "grants" ? holder.grants : holder.triggers).length > 0;

interface Survey extends Record<List, boolean> {
  items: readonly D100Item[];
  count: number;
  last: D100Item | undefined;
}

function survey(items: readonly D100Item[]): Survey {
  const has = (list: List): boolean =>
    items.some((item) => hasIn(item.system, list) || qualitiesOf(item).some((one) => hasIn(one, list)));
  const [modifiers, grants, triggers] = [has("modifiers"), has("grants"), has("triggers")];
  return { items, count: items.length, last: items.at(-1), modifiers, grants, triggers };
}

/** An attack asks about the same two fighters dozens of times. No rule edits an item's abilities, only the list. */
let [latest, earlier] = [survey([]), survey([])];

function surveyOf(items: readonly D100Item[]): Survey {
  const known = latest.items === items ? latest : earlier;
  const { length } = items;
  if (known.items === items && known.count === length && known.last === items[length - 1]) return known;
  [latest, earlier] = [survey(items), latest];
  return latest;
}

/** A quick test that lets a rule skip its questions, as it can for most fighters. Mechanics are not counted. */
export function carries({ system, items }: D100Fighter, list: List, occasion?: D100Occasion): boolean {
  if (occasion && (occasion.through || occasion.ctx?.mayLend)) return true;
  if (system.borne.length > 0 || hasIn(system, list)) return true;
  const { modifiers, grants, triggers } = surveyOf(items);
  if (list === "modifiers" ? modifiers : list === "grants" ? grants : triggers) return true;
  for (const wound of system.wounds) if (hasIn(wound, list)) return true;
  return false;
}
