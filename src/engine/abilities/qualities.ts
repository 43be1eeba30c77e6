import { filled } from "../fields.ts";
import type { Item } from "../state.ts";
import { keyOf } from "./borne.ts";
import { qualities, type Quality } from "./shapes.ts";
import { qualitiesOf } from "./sources.ts";

/** The item's qualities with a copy of this feature among them, in place of an older copy. */
export function withQuality(item: Item, feature: Item): Quality[] {
  const key = keyOf(feature);
  const others = qualitiesOf(item).filter((one) => one.key !== key);
  return filled(qualities, [...others, { ...feature.system, key, name: feature.name }]);
}
