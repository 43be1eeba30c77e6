import { choice, list } from "../../engine/fields.ts";
import { readPath, writePath } from "../../engine/json.ts";
import { ATTRIBUTES, DAMAGE_TYPES, NATURES, POOLS } from "../../rules/d20/fields/index.ts";
import { d20 } from "../../rules/d20/index.ts";
import type { Entry } from "../kinds.ts";
import type { Mapping } from "../layout.ts";
import { fieldColumn } from "../field-column.ts";
import { commonColumns } from "./common.ts";

/** One figure for a gauge: its base, with the gauge full. */
function gaugeColumn(id: string): Mapping {
  return fieldColumn(d20.fighter, `${id}.base`, {
    id,
    set({ system }, base) {
      writePath(system, [id, "base"], base);
      writePath(system, [id, "value"], base);
    },
  });
}

/** The damage types against which a creature is resistant, immune or vulnerable. */
function resistanceColumn(level: string): Mapping<string[]> {
  const get = ({ system }: Entry): string[] =>
    DAMAGE_TYPES.filter((type) => readPath(system, ["resistances", type]) === level);
  return {
    id: level,
    field: list(choice("d20.damageType", DAMAGE_TYPES)),
    get,
    set(entry, types) {
      for (const type of get(entry)) writePath(entry.system, ["resistances", type], "normal");
      for (const type of types) writePath(entry.system, ["resistances", type], level);
    },
  };
}

export const D20_COLUMNS: Mapping[] = [
  ...ATTRIBUTES.map((id) => fieldColumn(d20.fighter, `attributes.${id}`)),
  ...["health", ...POOLS].map(gaugeColumn),
  ...["baseDamage", "armour.physical", "armour.magical", "armour.innate", "moveBonus", "aspect"].map((id) =>
    fieldColumn(d20.fighter, id),
  ),
  ...NATURES.map((id) => fieldColumn(d20.fighter, `nature.${id}`)),
  ...["resistant", "immune", "vulnerable"].map(resistanceColumn),
  ...commonColumns(d20),
];
