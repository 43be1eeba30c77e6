/** The GM's tools for the selected tokens: damage, healing, corrections and bystanders. */
import type { Param } from "../../../engine/action.ts";
import { gatherUp } from "../../../engine/dropped-items.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { chooseItem, picked } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { settle } from "../aftermath.ts";
import { endGrapple, stopGuarding } from "../links.ts";
import { applyHit } from "../harm/damage.ts";
import { gaugesOf, isDropped } from "../derived/index.ts";
import { enterState, followHealth, heal, suffer } from "../harm/dying.ts";
import { applyEffect, removeEffect } from "../harm/conditions.ts";
import { injuryFrom, injuryRows, rollInjury, rowOptions } from "../harm/injuries.ts";
import { note, type Page } from "../log.ts";
import {
  BORNE_EFFECTS,
  type D20,
  type D20Action,
  type D20Fighter,
  type D20Context,
  type D20Use,
  DAMAGE_TYPES,
  POOLS,
  STATES,
} from "../fields/index.ts";
import { type Status, STATUSES, statusesOf } from "../statuses.ts";

/** The dialog starts on the first status, so effects are listed before death. */
const EFFECTS_FIRST = [...new Set([...BORNE_EFFECTS, ...STATUSES])];
const GAUGES = ["health", ...POOLS] as const;
const HARM_TYPES = [...new Set(["pure", ...DAMAGE_TYPES] as const)];

function onTargets(
  id: string,
  rule: Page,
  params: Param<D20>[],
  apply: (use: D20Use, target: D20Fighter) => void,
): D20Action {
  return {
    id,
    rule,
    params,
    group: "gm",
    gm: true,
    impersonal: true,
    targets: [1, Infinity],
    run: (use) => use.targets.forEach((target) => apply(use, target)),
  };
}

const amount: Param<D20> = { name: "amount", kind: "number", min: 0, max: 10000, prompt: true, initial: () => 1 };

function setState(ctx: D20Context, target: D20Fighter, state: (typeof STATES)[number], active: boolean): void {
  const { system } = target;
  if (active && state === "maiming") ctx.refuse(text("d20.refused.needsInjury"));
  if (active) return enterState(ctx, target, state);
  // Removing "dying" or "dead" leaves the fighter stable. Removing an unconscious state wakes them.
  const wakes = system.health.value > 0 || state === "stable" || state === "knockedOut" || state === "maimed";
  enterState(ctx, target, wakes ? "standing" : "stable");
  if (wakes) system.health.value = Math.max(1, system.health.value);
}

function setFlag(ctx: D20Context, target: D20Fighter, status: Status, active: boolean): void {
  const { stance, bout, nature } = target.system;
  if (status === "holder" || status === "held" || status === "guarding") {
    if (active) ctx.refuse(text("d20.refused.needsTwo"));
    if (status === "guarding") stopGuarding(ctx, target);
    else endGrapple(ctx, target);
  } else if (status === "totalDefence" || status === "nearCover" || status === "inCover") stance[status] = active;
  else if (status === "frozen" || status === "fled") bout[status] = active;
  else if (status === "waiting") bout.waiting = active ? ctx.settings.turns.bystander : 0;
  else if (status === "flying") nature.flying = active;
  else gatherUp(ctx, target, isDropped, false);
  note(ctx, target, active ? "d20.log.effect" : "d20.log.effectEnds", "effects", {
    args: { effect: text(`d20.status.${status}`) },
  });
}

function setStatus(use: D20Use, target: D20Fighter): void {
  const { ctx } = use;
  const [status, active, turns] = [picked(use, "status", EFFECTS_FIRST), use.flag("active"), use.number("turns")];
  const effect = BORNE_EFFECTS.find((id) => id === status);
  const state = STATES.find((id) => id === status);
  if (effect && active)
    return applyEffect(ctx, target, effect, { turns: turns || (effect === "blind" ? null : undefined) });
  if (effect && effect !== "disarmed") return removeEffect(ctx, target, effect);
  if (statusesOf(target).includes(status) === active) return;
  if (state) setState(ctx, target, state, active);
  else setFlag(ctx, target, status, active);
}

function setGauge(use: D20Use, target: D20Fighter): void {
  const { ctx } = use;
  const name = picked(use, "gauge", GAUGES);
  if (name === "health" && target.system.state === "dead") ctx.refuse(about("d20.refused.dead", target));
  const gauge = target.system[name];
  const before = gauge.value;
  gauge.value = Math.max(0, Math.min(gaugesOf(target)[name]?.max ?? 0, use.number("value")));
  const detail = text("d20.detail.change", { before, after: gauge.value });
  note(ctx, target, "d20.log.gaugeSet", "damage", { args: { gauge: text(`d20.gauge.${name}`) }, detail });
  followHealth(ctx, target);
}

const injury = chooseItem(
  "injury",
  text("d20.refused.noInjuryTable"),
  ({ ctx }: D20Use) => rowOptions([...injuryRows(ctx, "lasting"), ...injuryRows(ctx, "elemental")]),
  ({ id, label }) => ({ id, label }),
);

const INJURY_TABLES = ["lasting", "elemental"] as const;

export const gmActions = [
  onTargets(
    "harm",
    "damage",
    [
      amount,
      { name: "type", kind: "pick", options: () => optionsOf("d20.damageType", HARM_TYPES) },
      { name: "magical", kind: "flag" },
    ],
    (use, target) => {
      const type = picked(use, "type", DAMAGE_TYPES);
      const types = use.flag("magical") && type !== "magical" ? ([type, "magical"] as const) : [type];
      applyHit(use.ctx, target, { amount: use.number("amount"), source: text(`d20.damageType.${type}`), types });
    },
  ),
  onTargets("heal", "damage", [amount], (use, target) => {
    if (target.system.state === "dead") note(use.ctx, target, "d20.log.pastHealing", "dying");
    else heal(use.ctx, target, use.number("amount"));
  }),
  onTargets(
    "setStatus",
    "effects",
    [
      { name: "status", kind: "pick", prompt: true, options: () => optionsOf("d20.status", EFFECTS_FIRST) },
      { name: "active", kind: "flag", initial: () => true },
      { name: "turns", kind: "number", min: 0, max: 100 },
    ],
    setStatus,
  ),
  onTargets(
    "setGauge",
    "damage",
    [
      { name: "gauge", kind: "pick", prompt: true, options: () => optionsOf("d20.gauge", GAUGES) },
      { name: "value", kind: "number", min: -10000, max: 10000 },
    ],
    setGauge,
  ),
  onTargets("injure", "injuries", [{ ...injury.param, prompt: true }], (use, target) =>
    suffer(use.ctx, target, injuryFrom(injury.of(use).row)),
  ),
  onTargets(
    "rollInjury",
    "injuries",
    [{ name: "table", kind: "pick", prompt: true, options: () => optionsOf("d20.injuryTable", INJURY_TABLES) }],
    (use, target) => {
      const rolled = rollInjury(use.ctx, target, picked(use, "table", INJURY_TABLES));
      suffer(use.ctx, target, rolled ?? use.ctx.refuse(text("d20.refused.noInjuryTable")));
    },
  ),
  onTargets(
    "bystander",
    "turns",
    [
      {
        name: "rounds",
        kind: "number",
        min: 0,
        max: 100,
        prompt: true,
        initial: ({ ctx }) => ctx.settings.turns.bystander,
      },
      { name: "frozen", kind: "flag" },
    ],
    (use, target) => {
      const frozen = use.flag("frozen");
      const waiting = frozen ? 0 : use.number("rounds");
      Object.assign(target.system.bout, { frozen, waiting });
      note(use.ctx, target, frozen ? "d20.log.frozen" : waiting > 0 ? "d20.log.waits" : "d20.log.comesIn", "turns", {
        args: { n: waiting },
      });
    },
  ),
  onTargets("settle", "dying", [], ({ ctx }, target) => {
    if (ctx.isFighting(target)) ctx.refuse(about("d20.refused.stillFighting", target));
    note(ctx, target, "d20.log.settles", "dying");
    settle(ctx, [target]);
  }),
];
