import type { MacroRules } from "../engine/macros.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { macros as d20Macros } from "./d20/macros.ts";
import { macros as d100Macros } from "./d100/macros.ts";

const MACROS: Record<string, MacroRules> = { d100: d100Macros, d20: d20Macros };

export function macrosOf({ id }: Ruleset): MacroRules {
  const macros = MACROS[id];
  if (!macros) throw new Error(`The ruleset ${id} offers macros nothing.`);
  return macros;
}
