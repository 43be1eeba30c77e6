/** The item and creature types as kinds of spreadsheet. Their columns come from the rulesets' own field descriptions. */
import type { ObjectField } from "../engine/fields.ts";
import { actorTypes } from "../engine/ruleset.ts";
import { type Text, text } from "../engine/text.ts";
import { ITEM_TYPES as D100_ITEM_TYPES, OWN_STATE } from "../rules/d100/fields/items.ts";
import { COPY_FIELDS, ITEM_TYPES as D20_ITEM_TYPES } from "../rules/d20/fields/items.ts";
import { RULESETS } from "../rules/index.ts";

interface Traits {
  /** Columns that speak for this kind when a header fits others just as well. */
  typicalColumns?: readonly string[];
  /** A choice that a row gets from its name, when it is named like one of the book's things. */
  byName?: string;
  /** Columns of the book's own tables that hold words for the reader, and no figures for the rules. */
  bookColumns?: readonly string[];
  /** The rules add the Strength bonus to its damage, so a cell may mention that. */
  addsStrength?: boolean;
}

export interface Kind extends Traits {
  /** The item or actor type. */
  id: string;
  ruleset: string;
  fields: ObjectField;
  /** What belongs to one carried copy, such as wear and charges. */
  ownState: readonly string[];
}

/** An item or a creature as a spreadsheet holds it. With no `img`, it has its type's picture. */
export interface Entry {
  type: string;
  name: string;
  img?: string;
  system: { key: string } & Record<string, unknown>;
  /** A creature's gear and talents. */
  items?: Entry[];
  /** The side of a creature's token, in cells. */
  size?: number;
}

/** An entry is the same entry, whatever it is called, as long as this is. */
export const identityOf = ({ type, system }: Pick<Entry, "type" | "system">): string => `${type}/${system.key}`;

const TRAITS: Record<string, Traits | undefined> = {
  d100Weapon: { typicalColumns: ["damage", "damageKind", "penetration"], addsStrength: true },
  d100Armour: { typicalColumns: ["protection"] },
  d100Shield: { typicalColumns: ["protection"] },
  d20Weapon: { typicalColumns: ["damage", "damageType"] },
  d20Armour: { typicalColumns: ["physical", "size"] },
  d20Shield: { typicalColumns: ["bonus"] },
  d20Consumable: { typicalColumns: ["health", "effect", "cures"], byName: "kind" },
  d20Technique: { byName: "technique", bookColumns: ["bookDamage", "bookCost"] },
  d20InjuryTable: { byName: "rows.injury" },
  d100Npc: { typicalColumns: ["gear", "talents", "skills", "attributes.strength", "attributes.melee"] },
  d20Npc: { typicalColumns: ["gear", "talents", "health", "attributes.str"] },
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
  ...RULESETS.flatMap((ruleset) => kindsOf(ruleset.id, { [actorTypes(ruleset)[1]]: ruleset.fighter }, () => [])),
];

export function kindOf(type: string): Kind {
  const kind = KINDS.find(({ id }) => id === type);
  if (!kind) throw new Error(`No item type ${type}`);
  return kind;
}

export const isCreature = ({ id, ruleset }: Kind): boolean => id === actorTypes({ id: ruleset })[1];

/** The Foundry document that holds one. */
export const documentOf = (kind: Kind): "Actor" | "Item" => (isCreature(kind) ? "Actor" : "Item");

export const kindLabel = (kind: Kind): Text => text(`TYPES.${documentOf(kind)}.${kind.id}`);

/** A wound or injury table, which takes a row of the spreadsheet for each of its own. */
export const isTable = ({ fields }: Kind): boolean => "rows" in fields.shape;

/** A body is copied onto a creature, and not carried. */
export const isBody = ({ id }: Kind): boolean => RULESETS.some(({ bodies }) => bodies?.type === id);
