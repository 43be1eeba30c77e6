/** The talents and techniques that a user may buy with experience. */
import { isSameContent } from "../../engine/common-fields.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Item as RulesItem } from "../../engine/state.ts";
import { rulesetSettings } from "../host/settings.ts";
import { isOpenToUser, itemsOfTypes } from "./definitions.ts";
import { itemOf } from "./fighters.ts";

export interface Lesson {
  document: Item.Implementation;
  item: RulesItem;
}

const contentOf = ({ name, system }: RulesItem): { key: string; name: string } => ({ key: system.key, name });

/** A world's own version of a talent comes first, and hides the shipped one. */
export async function lessonsFor(ruleset: Ruleset, user: User.Implementation): Promise<Lesson[]> {
  const types = Object.entries(ruleset.items).flatMap(([type, { shape }]) => ("quantity" in shape ? [] : type));
  const settings = rulesetSettings(ruleset);
  const lessons: Lesson[] = [];
  for (const document of await itemsOfTypes(ruleset, types)) {
    const item = isOpenToUser(document, user) ? itemOf(ruleset, document, "source") : undefined;
    if (!item || ruleset.advancement?.priceOf(item, settings) === undefined) continue;
    const hides = ({ item: other }: Lesson): boolean =>
      other.type === item.type && isSameContent(contentOf(other), contentOf(item));
    if (!lessons.some(hides)) lessons.push({ document, item });
  }
  return lessons;
}
