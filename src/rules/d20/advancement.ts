/** What experience buys. The book names no prices, so they come from the house rules. */
import type { Advancement } from "../../engine/ruleset.ts";
import { text } from "../../engine/text.ts";
import { ATTRIBUTES, type D20 } from "./fields/index.ts";

export const advancement: Advancement<D20> = {
  advances: ({ system: { attributes } }, { advancement: prices }) =>
    ATTRIBUTES.map((id) => {
      const now = attributes[id];
      return {
        id,
        label: text(`d20.attribute.${id}`),
        group: "attributes",
        now: String(now),
        next: String(now + 1),
        price: now < prices.most ? prices.attribute * Math.max(1, now + 1) : null,
        steps: 1,
        move: (by) => void (attributes[id] = Math.max(Math.min(0, now), now + by)),
      };
    }),
  priceOf(item, { advancement: prices }) {
    if (item.type === "d20Technique") return prices.technique;
    // A creature's trait, a homeland and a weapon's quality are features too, and nobody learns those.
    return item.type === "d20Feature" && ["talent", "skill"].includes(item.system.kind) ? prices.talent : undefined;
  },
};
