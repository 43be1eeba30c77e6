/** Zero health: falling, the saves against death and injury, and coming round. */
import { fire } from "../../../engine/abilities/triggers.ts";
import { modifier, sum } from "../../../engine/modifiers.ts";
import { about, text } from "../../../engine/text.ts";
import { endGrapple, stopGuarding } from "../links.ts";
import { check } from "../rolls.ts";
import {
  canSuffer,
  describeInjury,
  effectsOfInjury,
  injuryName,
  isDead,
  isStable,
  maxHealth,
  poolLeft,
  waives,
  withAbilities,
} from "../derived/index.ts";
import { fitHands } from "../hands.ts";
import { note } from "../log.ts";
import { rankOf } from "../derived/ranking.ts";
import { type D20Fighter, type D20System, type D20Context, type Injury, POOLS } from "../fields/index.ts";

export const SAVES = {
  dying: { threshold: 15, successes: 3, failures: 3 },
  maiming: { threshold: 20, successes: 3, failures: 2 },
};
const EARLIER_FALL = -3;

/** Changes the fighter's state, and resets the counts of saves. */
export function enterState(
  ctx: D20Context,
  fighter: D20Fighter,
  state: D20System["state"],
  injury: Injury | null = null,
): void {
  const { system } = fighter;
  const falls = system.saves.falls + Number(state === "dying");
  // Healing over time stops when a fighter falls. Healing applied after the fall continues.
  if (system.state === "standing") system.mending = [];
  system.state = state;
  system.saves = { successes: 0, failures: 0, falls, injury };
  system.rested = 0;
  const tone = state === "standing" || state === "stable" ? "good" : "bad";
  note(ctx, fighter, `d20.log.state.${state}`, "dying", { tone, args: injury ? { injury: injuryName(injury) } : {} });
  if (state === "standing") return;
  system.health.value = 0;
  Object.assign(system.stance, { totalDefence: false, delayed: null });
  Object.assign(system.turn, { metres: 0, freeMetres: 0 });
  stopGuarding(ctx, fighter);
  endGrapple(ctx, fighter);
  if (state === "dead")
    fire(ctx, fighter, "died", { other: ctx.command.actor === fighter.id ? undefined : ctx.find(ctx.command.actor) });
}

/** Kills the fighter. The GM must confirm a player character's death, and may leave them stable instead. */
export function kill(ctx: D20Context, fighter: D20Fighter): void {
  const label = about("d20.question.death", fighter);
  const confirmed = !fighter.player || ctx.confirm(fighter, { purpose: "death", label, best: true, gm: true });
  enterState(ctx, fighter, confirmed ? "dead" : "stable");
}

/** Lowers each gauge to its maximum, if that has fallen. */
export function fitGauges(fighter: D20Fighter): void {
  const { system } = fighter;
  system.health.value = Math.min(system.health.value, maxHealth(fighter).total);
  for (const pool of POOLS) system[pool].value = poolLeft(fighter, pool);
}

/** Heals up to the maximum. Any healing revives a fallen fighter, but not a dead one. */
export function heal(ctx: D20Context, fighter: D20Fighter, amount: number): void {
  const { health, state } = fighter.system;
  if (state === "dead" || amount <= 0) return;
  fitGauges(fighter);
  const before = health.value;
  const healing = withAbilities(fighter, "healing", { ctx }, sum(modifier(text("d20.term.base"), amount)));
  health.value = Math.min(maxHealth(fighter).total, before + Math.max(0, healing.total));
  note(ctx, fighter, "d20.log.heals", "damage", {
    tone: "good",
    ...(healing.terms.length > 1 && { sum: healing }),
    detail: text("d20.detail.health", { before, after: health.value }),
  });
  if (state !== "standing" && health.value > 0) enterState(ctx, fighter, "standing");
}

/** Lowers health after its maximum has dropped from `before`. At a maximum of 0 the fighter dies. */
export function fitHealth(ctx: D20Context, fighter: D20Fighter, before: number): void {
  const after = maxHealth(fighter).total;
  if (after >= before) return;
  const { health } = fighter.system;
  health.value = Math.min(health.value, after);
  note(ctx, fighter, "d20.log.withers", "injuries", {
    tone: "bad",
    detail: text("d20.detail.change", { before, after }),
  });
  if (after === 0 && !isDead(fighter)) kill(ctx, fighter);
}

export function suffer(ctx: D20Context, fighter: D20Fighter, injury: Injury): void {
  if (!canSuffer(fighter, injury))
    return note(ctx, fighter, "d20.log.injurySpared", "injuries", { args: { injury: injuryName(injury) } });
  const before = maxHealth(fighter).total;
  fighter.system.injuries.push(injury);
  ctx.tally("injury", fighter);
  const effects = describeInjury(fighter, injury);
  note(ctx, fighter, "d20.log.injury", "injuries", {
    args: { injury: injuryName(injury) },
    tone: "bad",
    ...(effects.length > 0 && { detail: text("d20.list", { list: effects }) }),
  });
  if (injury.text) ctx.log({ text: injury.text, tone: "story" });
  fitHands(ctx, fighter);
  fitHealth(ctx, fighter, before);
}

function count(ctx: D20Context, fighter: D20Fighter, what: "successes" | "failures", amount: number): void {
  const { saves, state } = fighter.system;
  const rules = state === "maiming" ? SAVES.maiming : SAVES.dying;
  saves[what] = Math.min(rules[what], saves[what] + amount);
  const { successes, failures, injury } = saves;
  if (successes >= rules.successes) return enterState(ctx, fighter, "stable");
  if (failures < rules.failures) {
    const detail = text("d20.detail.saves", { successes, failures, most: rules.failures });
    return note(ctx, fighter, "d20.log.saves", "dying", { detail });
  }
  if (state === "dying") return kill(ctx, fighter);
  enterState(ctx, fighter, "maimed");
  if (injury) suffer(ctx, fighter, injury);
}

/** Rolls one save for a fighter who is dying or being maimed. */
export function rollSave(ctx: D20Context, fighter: D20Fighter, commanded = false): void {
  const { saves, state } = fighter.system;
  const dying = state === "dying";
  const purpose = dying ? "deathSave" : "injurySave";
  const attribute = saves.injury && effectsOfInjury(fighter, saves.injury).willSave ? "wil" : "end";
  const terms = [
    dying &&
      saves.falls > 1 &&
      !waives(fighter, "earlierFalls", { ctx }) &&
      modifier(text("d20.term.earlierFalls"), EARLIER_FALL * (saves.falls - 1)),
  ];
  const basis = { kind: "other", attribute, terms } as const;
  const { threshold } = dying ? SAVES.dying : SAVES.maiming;
  const label = text(`d20.roll.${purpose}`);
  const result = check(ctx, fighter, { purpose, label, rule: "dying", basis, commanded }, threshold);
  const rank = rankOf(result.die);
  if (rank <= 0) return count(ctx, fighter, result.passed ? "successes" : "failures", rank < 0 ? 2 : 1);
  enterState(ctx, fighter, "stable");
  if (dying) heal(ctx, fighter, 1);
}

/** Resolves damage to a fighter who is already at 0 health. */
export function harmFallen(ctx: D20Context, fighter: D20Fighter, critical: boolean): void {
  if (isStable(fighter)) enterState(ctx, fighter, "dying");
  else count(ctx, fighter, "failures", critical ? 2 : 1);
}

/** Brings the state into line with a health value, or a maximum, that was set by hand. */
export function followHealth(ctx: D20Context, fighter: D20Fighter): void {
  fitGauges(fighter);
  const { state, health } = fighter.system;
  if (state === "dead" || (state === "standing") === health.value > 0) return;
  enterState(ctx, fighter, health.value > 0 ? "standing" : "dying");
}
