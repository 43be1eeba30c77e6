/** A fighter's state in words, for the token, the tracker and the sheet. */
import type { Gauge, Pips } from "../../../engine/ruleset.ts";
import { type Label, text } from "../../../engine/text.ts";
import { type FighterData, type D20System, type PendingId, POOLS } from "../fields/index.ts";
import { allowanceOf, canReact, extraLeft, maxHealth, maxPool, poolLeft } from "./fighter.ts";
import { PENDING_RULES } from "./pending.ts";
import { isStanding } from "./state.ts";

/** The turns left of each status. At 0 it ends with the bearer's current turn. */
export const timersOf = ({ system: { effects, bout } }: FighterData): Record<string, number | null> => ({
  ...Object.fromEntries(effects.map(({ id, turns }) => [id, turns])),
  waiting: bout.waiting,
});

export function gaugesOf(fighter: FighterData): Record<string, Gauge> {
  const { system } = fighter;
  const pools = POOLS.map((pool): [string, Gauge] => [
    pool,
    { value: poolLeft(fighter, pool), max: maxPool(fighter, pool).total },
  ]);
  const max = maxHealth(fighter).total;
  return { health: { value: Math.min(system.health.value, max), max }, ...Object.fromEntries(pools) };
}

export function budgetOf(fighter: FighterData): Pips[] {
  const { move, attack, defences } = fighter.system.turn;
  const allowed = allowanceOf(fighter, "defences");
  const pips = (name: "move" | "attack" | "reaction" | "defences", left: number | boolean, of = 1): Pips => ({
    label: text(`d20.budget.${name}`),
    left: isStanding(fighter) ? Number(left) : 0,
    of,
  });
  return [
    pips("move", move),
    pips("attack", attack && 1 + extraLeft(fighter, "attack"), Math.max(1, allowanceOf(fighter, "actions") - 1)),
    pips(
      "reaction",
      canReact(fighter) && 1 + extraLeft(fighter, "reaction"),
      Math.max(1, allowanceOf(fighter, "reactions")),
    ),
    pips("defences", Math.max(0, allowed - defences), allowed),
  ];
}

export function describePending(id: PendingId, uses = 1): Label {
  const { gives, scope } = PENDING_RULES[id];
  const line = text("d20.waiting.modifier", {
    name: text(`d20.pending.${id}`),
    gives: typeof gives === "number" ? text("d20.number", { n: gives }) : text(`d20.edge.${gives}`),
    scope: text(`d20.scope.${scope}`),
  });
  return uses > 1 ? text("d20.waiting.times", { line, n: uses }) : line;
}

function describeTurn({ turn, stance: { delayed } }: D20System): Label[] {
  const metres = turn.metres + turn.freeMetres;
  return [
    delayed && text("d20.waiting.delayed", { name: text(`d20.technique.${delayed.technique}`), n: delayed.round }),
    turn.losesNext &&
      (turn.owed > 0 ? text("d20.waiting.losesTurns", { n: turn.owed + 1 }) : text("d20.waiting.losesNext")),
    turn.aimSpoiled && text("d20.waiting.aimSpoiled"),
    metres > 0 && text("d20.waiting.metres", { n: metres }),
  ].flatMap((line) => line || []);
}

export function pendingOf({ system }: FighterData): Label[] {
  return [
    ...system.pending.map(({ id, uses }) => describePending(id, uses)),
    ...system.marks.map(({ effect }) => text("d20.waiting.mark", { name: text(`d20.effect.${effect}`) })),
    ...system.slows.map(({ technique, metres }) =>
      text("d20.waiting.slow", { name: text(`d20.technique.${technique}`), n: metres }),
    ),
    ...system.mending.map(({ name, health, turns }) => text("d20.waiting.mending", { name, health, turns })),
    ...(system.ward > 0 ? [text("d20.abilityLog.wardLeft", { n: system.ward })] : []),
    ...describeTurn(system),
  ];
}
