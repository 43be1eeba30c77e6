/** The columns that creatures of both rulesets have. */
import { decimal } from "../../engine/fields.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { fieldColumn } from "../field-column.ts";
import type { Mapping } from "../layout.ts";
import { stemmed } from "../spelling.ts";
import { bodyColumn } from "./body.ts";
import { GEAR, TALENTS } from "./gear.ts";

const SIZE_WORDS: [words: string, cells: number][] = [
  ["крошечный, крохотный, tiny", 0.5],
  ["мелкий, малый, маленький, небольшой, средний, обычный, small, medium, average", 1],
  ["крупный, большой, large, big", 2],
  ["огромный, huge, enormous", 3],
  ["громадный, гигантский, исполинский, gargantuan, giant", 4],
];
const SIZES = new Map(SIZE_WORDS.flatMap(([words, cells]) => words.split(", ").map((word) => [stemmed(word), cells])));

/** The side of the token, in cells. */
const SIZE: Mapping<number> = {
  id: "tokenSize",
  field: decimal(1, { min: 0.25, max: 20 }),
  get: ({ size = 1 }) => size,
  set: (entry, size) => void (entry.size = size),
  read: (cell, _, plainly) => SIZES.get(stemmed(cell)) ?? Number(plainly(cell)),
};

export const commonColumns = ({ fighter: fields, bodies }: Pick<Ruleset, "fighter" | "bodies">): Mapping[] => [
  GEAR,
  TALENTS,
  SIZE,
  ...(bodies ? [bodyColumn(bodies)] : []),
  ...["threat", "money", "notes", "key"].map((id) => fieldColumn(fields, id)),
];
