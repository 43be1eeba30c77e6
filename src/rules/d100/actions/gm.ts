/** The GM's tools for the selected tokens. */
import { optionsOf } from "../../../engine/answers.ts";
import { term } from "../../../engine/modifiers.ts";
import { pickedIfAny } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { bodyAmong, locationOptions, energyLimit } from "../derived/index.ts";
import { stopBleeding } from "../harm/conditions.ts";
import { changeEnergy } from "../harm/energy.ts";
import { comeRound, gainFatigue, gainPain, relieveFatigue, relievePain } from "../harm/gauges.ts";
import { applyHit } from "../harm/damage.ts";
import { healWound } from "../recovery.ts";
import {
  type D100Action,
  type D100Fighter,
  type D100Param,
  type D100Context,
  type D100Use,
  DAMAGE_KINDS,
  LOCATIONS,
} from "../fields/index.ts";
import { type Status, STATUSES } from "../statuses.ts";
import { injureByHand } from "./wound-table.ts";

const GM = { group: "gm", gm: true, impersonal: true, targets: [1, Infinity] } as const;

const amount = (name: string, max: number, initial = 0): D100Param => ({
  name,
  kind: "number",
  min: 0,
  max,
  initial: () => initial,
});

const harm: D100Action = {
  ...GM,
  id: "harm",
  rule: "damage",
  params: [
    { ...amount("amount", 1000), prompt: true },
    amount("dice", 20),
    {
      name: "kind",
      kind: "pick",
      options: () => optionsOf("d100.damageKind", ["blunt", "cutting", "piercing", "energy"]),
    },
    {
      name: "location",
      kind: "pick",
      options: ({ targets }) => [
        { id: "random", label: text("d100.randomLocation") },
        ...locationOptions(bodyAmong(targets)),
      ],
    },
    amount("penetration", 100),
    { name: "ignores", kind: "pick", options: () => optionsOf("d100.ignores", ["nothing", "armour", "everything"]) },
  ],
  run(use) {
    for (const target of use.targets) {
      applyHit(use.ctx, target, {
        formula: { count: use.number("dice"), faces: 10, bonus: 0 },
        terms: [term("d100.modifier.base", use.number("amount"))],
        kind: pickedIfAny(use, "kind", DAMAGE_KINDS) ?? "blunt",
        penetration: use.number("penetration"),
        location: pickedIfAny(use, "location", LOCATIONS),
        ignores: pickedIfAny(use, "ignores", ["armour", "everything"]),
      });
    }
  },
};

const heal: D100Action = {
  ...GM,
  id: "heal",
  rule: "rest",
  params: [
    { ...amount("pain", 1000), prompt: true },
    amount("fatigue", 1000),
    { name: "bleeding", kind: "flag" },
    { name: "wounds", kind: "flag" },
  ],
  run(use) {
    const { ctx } = use;
    for (const target of use.targets) {
      const { wounds, down } = target.system;
      if (use.flag("bleeding")) stopBleeding(ctx, target);
      if (use.flag("wounds")) for (const wound of wounds) if (!wound.healed) healWound(ctx, target, wound);
      relievePain(ctx, target, use.number("pain"));
      relieveFatigue(ctx, target, use.number("fatigue"));
      if (use.flag("wounds") && down === "wounds") comeRound(ctx, target);
    }
  },
};

const statusOf = (use: D100Use): Status | undefined => STATUSES.find(({ id }) => id === use.pick("status"));
const STATUS_IDS = STATUSES.map(({ id }) => id);
const STUN_FIRST = optionsOf("d100.status", ["stunned", ...STATUS_IDS.filter((id) => id !== "stunned")]);

const setStatus: D100Action = {
  ...GM,
  id: "setStatus",
  rule: "conditions",
  params: [
    { name: "status", kind: "pick", prompt: true, options: () => STUN_FIRST },
    { name: "active", kind: "flag", initial: () => true },
    amount("rounds", 10000),
  ],
  check(use) {
    if (!statusOf(use)?.[use.flag("active") ? "add" : "remove"]) use.ctx.refuse(text("d100.refused.derivedStatus"));
  },
  run(use) {
    const { ctx } = use;
    const status = statusOf(use);
    for (const target of use.targets) {
      if (use.flag("active")) status?.add?.(ctx, target, use.number("rounds") || null);
      else if (status?.is(target)) status.remove?.(ctx, target);
    }
  },
};

function setGaugeOf(ctx: D100Context, target: D100Fighter, gauge: "pain" | "fatigue" | "energy", value: number): void {
  const change = value - target.system[gauge].value;
  if (gauge === "pain" && change < 0) relievePain(ctx, target, -change, 0);
  else if (gauge === "pain") gainPain(ctx, target, change);
  else if (gauge === "fatigue" && change < 0) relieveFatigue(ctx, target, -change);
  else if (gauge === "fatigue") gainFatigue(ctx, target, change);
  else
    return changeEnergy(
      ctx,
      target,
      Math.min(value, energyLimit(target, ctx.settings).total) - target.system.energy.value,
    );
  // `gainPain` and `gainFatigue` skip the dead and those who feel no pain, but a value set by hand must still apply.
  target.system[gauge].value = value;
}

const GAUGES = ["pain", "fatigue", "energy"] as const;

const setGauge: D100Action = {
  ...GM,
  id: "setGauge",
  rule: "pain",
  params: [
    {
      name: "gauge",
      kind: "pick",
      prompt: true,
      options: () => GAUGES.map((id) => ({ id, label: text(`d100.field.${id}.label`) })),
    },
    { name: "value", kind: "number", min: -10000, max: 10000 },
  ],
  run(use) {
    for (const target of use.targets)
      setGaugeOf(use.ctx, target, pickedIfAny(use, "gauge", GAUGES) ?? "pain", Math.max(0, use.number("value")));
  },
};

const newSession: D100Action = {
  ...GM,
  id: "newSession",
  rule: "wounds",
  targets: [0, Infinity],
  run({ ctx, targets }) {
    for (const { system } of targets.length > 0 ? targets : ctx.everyone()) system.ignored = 0;
    ctx.log({ text: text("d100.step.newSession"), rule: "wounds" });
  },
};

export const gmActions = [harm, injureByHand, heal, setStatus, setGauge, newSession];
