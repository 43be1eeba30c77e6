import type { Fighter } from "../../engine/state.ts";
import type { Creation } from "../../rules/creation.ts";
import { creation as d20Creation } from "../../rules/d20/creation.ts";
import { creation as d100Creation } from "../../rules/d100/creation.ts";
import type { Entry, Kind } from "../kinds.ts";
import type { Mapping } from "../layout.ts";
import { D20_COLUMNS } from "./d20.ts";
import { D100_COLUMNS } from "./d100.ts";

const BY_RULESET: Record<string, { columns: Mapping[]; creation: Pick<Creation, "equip"> } | undefined> = {
  d100: { columns: D100_COLUMNS, creation: d100Creation },
  d20: { columns: D20_COLUMNS, creation: d20Creation },
};

export const creatureColumns = ({ ruleset }: Kind): Mapping[] => BY_RULESET[ruleset]?.columns ?? [];

/** Puts a creature's first weapon and shield in its hands and its armour on, as the creator does. */
export function equip({ ruleset }: Kind, { name, system, items = [] }: Entry): void {
  const held = items.map((item) => ({ id: item.system.key, ...item }));
  const fighter = { id: "", name, player: false, side: "hostile", place: null, system, items: held };
  BY_RULESET[ruleset]?.creation.equip(fighter as typeof fighter & Fighter);
}
