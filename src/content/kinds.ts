/** The item types as kinds of spreadsheet. Their columns come from the rulesets' own field descriptions. */
import type { CommonItem } from "../engine/common-fields.ts";
import type { ObjectField } from "../engine/fields.ts";
import { type Text, text } from "../engine/text.ts";
import { ITEM_TYPES as D100_ITEM_TYPES, OWN_STATE } from "../rules/d100/fields/items.ts";
import { COPY_FIELDS, ITEM_TYPES as D20_ITEM_TYPES } from "../rules/d20/fields/items.ts";

interface Traits {
  /** Columns that speak for this kind when a header fits others just as well. */
  typicalColumns?: readonly string[];
  /** A choice that a row gets from its name, when it is named like one of the book's things. */
  byName?: string;
}

export interface Kind extends Traits {
  /** The item type. */
  id: string;
  ruleset: string;
  fields: ObjectField;
  /** What belongs to one carried copy, such as wear and charges. */
  ownState: readonly string[];
}

/** An item as a spreadsheet holds it. With no `img`, it has its type's picture. */
export interface Entry {
  type: string;
  name: string;
  img?: string;
  system: CommonItem & Record<string, unknown>;
}

const TRAITS: Record<string, Traits | undefined> = {
  d100Weapon: { typicalColumns: ["damage", "damageKind", "penetration"] },
  d100Armour: { typicalColumns: ["protection"] },
  d100Shield: { typicalColumns: ["protection"] },
  d20Weapon: { typicalColumns: ["damage", "damageType"] },
  d20Armour: { typicalColumns: ["physical", "size"] },
  d20Shield: { typicalColumns: ["bonus"] },
  d20Consumable: { typicalColumns: ["health", "effect", "cures"], byName: "kind" },
  d20Technique: { byName: "technique" },
  d20InjuryTable: { byName: "rows.injury" },
};

function kindsOf<Type extends string>(
  ruleset: string,
  types: Record<Type, ObjectField>,
  ownState: (type: Type) => readonly string[],
): Kind[] {
  return (Object.keys(types) as Type[]).map((id) => ({
    id,
    ruleset,
    fields: types[id],
    ownState: ownState(id),
    ...TRAITS[id],
  }));
}

export const KINDS: readonly Kind[] = [
  ...kindsOf("d100", D100_ITEM_TYPES, (type) => OWN_STATE[type]),
  ...kindsOf("d20", D20_ITEM_TYPES, () => COPY_FIELDS),
];

export function kindOf(type: string): Kind {
  const kind = KINDS.find(({ id }) => id === type);
  if (!kind) throw new Error(`No item type ${type}`);
  return kind;
}

export const kindLabel = ({ id }: Kind): Text => text(`TYPES.Item.${id}`);

/** A wound or injury table, which takes a row of the spreadsheet for each of its own. */
export const isTable = ({ fields }: Kind): boolean => "rows" in fields.shape;
