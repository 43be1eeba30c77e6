/** A GM's own conditions on a fighter, in words, for the sheet, the palette and the tracker. */
import type { Ruleset } from "../ruleset.ts";
import type { Fighter } from "../state.ts";
import { type Label, text } from "../text.ts";
import type { Borne } from "./shapes.ts";
import { nameOf } from "./sources.ts";

const SECONDS_IN_HOUR = 3600;

export function borneLabel(borne: Borne, bearer: Fighter): Label {
  const { stacks, turns, rolls, seconds, until } = borne;
  const details = [
    stacks > 1 && text("ability.field.stacks", { value: stacks }),
    turns !== null && text("ability.field.turns", { value: turns }),
    rolls !== null && text("ability.field.rolls", { value: rolls }),
    seconds !== null && text("ability.field.hours", { value: seconds / SECONDS_IN_HOUR }),
    until !== "removed" && text("ability.field.until", { value: text(`ability.ending.${until}`) }),
  ].filter((detail) => detail !== false);
  const name = nameOf(borne, bearer);
  return details.length > 0 ? text("ability.borne", { name, details }) : name;
}

/** What waits on a fighter by the book, and then the conditions that it bears. */
export const ongoingOf = (ruleset: Ruleset, fighter: Fighter): Label[] => [
  ...ruleset.pending(fighter),
  ...fighter.system.borne.map((borne) => borneLabel(borne, fighter)),
];
