/** A GM's own skills and knowledges: features that name an attribute. */
import { keyOf } from "../../../engine/abilities/borne.ts";
import type { Attribute, D100Fighter, D100Item, Rank } from "../fields/index.ts";

export interface OwnSkill {
  key: string;
  name: string;
  attribute: Attribute;
  rank: Rank;
}

const skillsAmong = (items: readonly D100Item[]): OwnSkill[] =>
  items.flatMap((item) =>
    item.type === "d100Feature" && item.system.attribute !== "none"
      ? [{ key: keyOf(item), name: item.name, attribute: item.system.attribute, rank: item.system.rank }]
      : [],
  );

/** The fighter's own skills, and then the other defined ones, which anyone may try untrained. */
export function ownSkillsOf({ items }: D100Fighter, definitions: readonly D100Item[] = []): OwnSkill[] {
  const untrained = skillsAmong(definitions).map((skill): OwnSkill => ({ ...skill, rank: "untrained" }));
  const all = [...skillsAmong(items), ...untrained];
  return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
}
