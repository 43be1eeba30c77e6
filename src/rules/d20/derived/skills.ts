/** A GM's own skills: features that name an attribute. */
import { keyOf } from "../../../engine/abilities/borne.ts";
import type { Attribute, D20Item, FighterData } from "../fields/index.ts";

export interface Skill {
  key: string;
  name: string;
  attribute: Attribute;
  bonus: number;
}

const skillsAmong = (items: readonly D20Item[]): Skill[] =>
  items.flatMap((item) =>
    item.type === "d20Feature" && item.system.attribute !== "none"
      ? [{ key: keyOf(item), name: item.name, attribute: item.system.attribute, bonus: item.system.bonus }]
      : [],
  );

/** The fighter's skills, and then the other defined ones, which anyone may try with no bonus. */
export function skillsOf({ items }: FighterData, definitions: readonly D20Item[] = []): Skill[] {
  const all = [...skillsAmong(items), ...skillsAmong(definitions).map((skill) => ({ ...skill, bonus: 0 }))];
  return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
}
