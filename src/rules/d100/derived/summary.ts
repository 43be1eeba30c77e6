/** A fighter's state in words, for the token, the tracker and the sheet. */
import type { Gauge, Pips } from "../../../engine/ruleset.ts";
import { type Label, text } from "../../../engine/text.ts";
import { FULL } from "../budget.ts";
import type { D100Fighter, Settings } from "../fields/index.ts";
import { energyLimit, fatigueLimit, feelsPain, painPool } from "./fighter.ts";
import { isMage } from "./state.ts";

export function budgetOf({ system: { turn } }: D100Fighter): Pips[] {
  const reactions = turn.exposed ? 0 : turn.reactions;
  return [
    { label: text("d100.field.turn.halves"), left: turn.halves, of: Math.max(FULL, turn.halves) },
    {
      label: text("d100.field.turn.reactions"),
      left: reactions,
      of: Math.max(reactions, turn.guarding ? 2 : 1),
    },
    ...(turn.advancing ? [{ label: text("d100.field.turn.blocks"), left: turn.blocks, of: 1 }] : []),
  ];
}

const timed = (what: Label, n: number | null): Label =>
  n === null ? what : text(n === 0 ? "d100.pending.lastRound" : "d100.pending.rounds", { what, n });

export function pendingOf({ system, items }: D100Fighter): Label[] {
  const { conditions, boosts, turn, casting, sneak, grapple } = system;
  const labels: (Label | false | null)[] = [
    ...conditions.map(({ id, severe, rounds }) => timed(text(`d100.status.${severe ? "severeStun" : id}`), rounds)),
    ...boosts.map(({ name, boost, value, rounds }) =>
      timed(text("d100.pending.boost", { name, what: text(`d100.trait.${boost}`), value }), rounds),
    ),
    turn.metres > 0 && text("d100.pending.metres", { n: turn.metres }),
    turn.freeMetres > 0 && text("d100.pending.freeMetres", { n: turn.freeMetres }),
    turn.feint !== "" && text("d100.pending.feint"),
    casting &&
      text("d100.pending.casting", {
        spell: items.find(({ id }) => id === casting.spell)?.name ?? "",
        n: casting.halves,
      }),
    sneak?.arrived === true && text("d100.pending.arrived"),
    grapple && grapple.chokes > 0 && text("d100.pending.choking", { n: -10 * grapple.chokes }),
  ];
  return labels.filter((label) => label !== false && label !== null);
}

export function gaugesOf(fighter: D100Fighter, settings: Settings): Record<string, Gauge> {
  const { pain, fatigue, energy } = fighter.system;
  return {
    pain: { value: pain.value, max: feelsPain(fighter) ? painPool(fighter).total : 0 },
    fatigue: { value: fatigue.value, max: fatigueLimit(fighter).total },
    energy: {
      value: energy.value,
      max: isMage(fighter) || energy.value > 0 ? energyLimit(fighter, settings).total : 0,
    },
  };
}
