/** What experience buys. The book names no prices, so they come from the house rules. */
import type { Advance, Advancement } from "../../engine/ruleset.ts";
import { clamp } from "../../engine/numbers.ts";
import { type Label, text } from "../../engine/text.ts";
import { traitName } from "./derived/index.ts";
import { ATTRIBUTES, type D100, type Rank, RANKS, SKILLS } from "./fields/index.ts";

function rankAdvance(id: string, label: Label, rank: Rank, perRank: number, set: (rank: Rank) => void): Advance {
  const index = RANKS.indexOf(rank);
  const next = RANKS[index + 1];
  return {
    id,
    label,
    group: "skills",
    now: text(`d100.rank.${rank}`),
    next: text(`d100.rank.${next ?? rank}`),
    price: next ? perRank * (index + 1) : null,
    steps: 1,
    move: (steps) => set(RANKS[Math.max(0, index + steps)] ?? rank),
  };
}

export const advancement: Advancement<D100> = {
  advances(fighter, { advancement: prices }) {
    const { attributes, skills, knowledge } = fighter.system;
    return [
      ...ATTRIBUTES.map((id): Advance => {
        const now = attributes[id];
        const steps = clamp(prices.most - now, 0, prices.step);
        return {
          id,
          label: traitName(fighter, id),
          group: "attributes",
          now: String(now),
          next: String(now + steps),
          price: steps > 0 ? prices.attribute * steps * Math.max(1, Math.floor(now / 10)) : null,
          steps,
          move: (by) => void (attributes[id] = Math.max(0, now + by)),
        };
      }),
      ...SKILLS.map((id) =>
        rankAdvance(id, traitName(fighter, id), skills[id], prices.rank, (to) => (skills[id] = to)),
      ),
      // A knowledge goes by its name, since its place in the list can change.
      ...knowledge.map((known, index) =>
        rankAdvance(
          `knowledge:${known.name}`,
          traitName(fighter, known.medicine ? "medicine" : `knowledge:${index}`),
          known.rank,
          prices.rank,
          (to) => (known.rank = to),
        ),
      ),
    ];
  },
  priceOf: (item, { advancement: prices }) =>
    item.type === "d100Feature" && item.system.kind === "talent" ? prices.talent : undefined,
};
