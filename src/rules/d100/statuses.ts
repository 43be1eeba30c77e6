/** The statuses that show on a token and in the tracker, and setting them by hand. */
import { text } from "../../engine/text.ts";
import { bleeds, conditionOf, hasCondition, isBlind, isExhausted, painOverflows } from "./derived/index.ts";
import { lowerShield } from "./hands.ts";
import { putCondition, noteImmune, removeCondition, stopBleeding } from "./harm/conditions.ts";
import type { Bleeding, ConditionId, D100Fighter, D100Context, D100System } from "./fields/index.ts";
import { markDown, markDead } from "./harm/dying.ts";
import { endGrapple } from "./links.ts";
import { raiseShield, updateTurnOrder } from "./turns.ts";
import { note } from "./log.ts";

export interface Status {
  id: string;
  is(fighter: D100Fighter): boolean;
  /** `add` or `remove` is left out if the status cannot be changed that way by hand. */
  add?(ctx: D100Context, fighter: D100Fighter, rounds: number | null): void;
  remove?(ctx: D100Context, fighter: D100Fighter): void;
}

/** `usual` is how long it lasts when no rounds are named. */
const condition = (id: ConditionId, usual: number | null = null): Status => ({
  id,
  is: (fighter) => hasCondition(fighter, id),
  add(ctx, fighter, rounds) {
    putCondition(ctx, fighter, id, rounds ?? usual);
    if (id === "reeling") updateTurnOrder(ctx, fighter);
  },
  remove(ctx, fighter) {
    removeCondition(ctx, fighter, id);
    if (id === "reeling") updateTurnOrder(ctx, fighter);
  },
});

const stun = (severe: boolean): Status => ({
  id: severe ? "severeStun" : "stunned",
  is: (fighter) => conditionOf(fighter, "stunned")?.severe === severe,
  add(ctx, fighter, rounds) {
    removeCondition(ctx, fighter, "stunned");
    putCondition(ctx, fighter, "stunned", rounds, { severe });
  },
  remove: (ctx, fighter) => removeCondition(ctx, fighter, "stunned"),
});

/** A status that is one stored value. */
const stored = (
  id: string,
  is: (system: D100System) => boolean,
  set: (system: D100System, on: boolean) => void,
): Status => ({
  id,
  is: ({ system }) => is(system),
  add(ctx, fighter) {
    set(fighter.system, true);
    note(ctx, fighter, "d100.step.gains", "conditions", { args: { status: text(`d100.status.${id}`) } });
  },
  remove(ctx, fighter) {
    set(fighter.system, false);
    note(ctx, fighter, "d100.step.loses", "conditions", { args: { status: text(`d100.status.${id}`) } });
  },
});

const bleeding = (grade: Bleeding): Status => ({
  id: `${grade}Bleeding`,
  is: ({ system }) => system.bleeding === grade,
  add(ctx, fighter) {
    if (!bleeds(fighter)) return noteImmune(ctx, fighter, `${grade}Bleeding`);
    Object.assign(fighter.system, { bleeding: grade, throatCut: false });
    note(ctx, fighter, "d100.step.gains", "conditions", { args: { status: text(`d100.status.${grade}Bleeding`) } });
  },
  remove: stopBleeding,
});
const posture = (id: "crouching" | "prone"): Status =>
  stored(
    id,
    (system) => system.posture === id,
    (system, on) => (system.posture = on ? id : "standing"),
  );
const cover = (size: "half" | "full"): Status =>
  stored(
    `${size}Cover`,
    (system) => system.cover.size === size,
    (system, on) => Object.assign(system.cover, { size: on ? size : "none", wear: 0 }),
  );
const stance = (id: "guarding" | "exposed" | "sprinting" | "hooked" | "waiting"): Status =>
  stored(
    id,
    ({ turn }) => turn[id],
    ({ turn }, on) => (turn[id] = on),
  );
const task = (id: string, field: "overwatch" | "casting" | "sneak"): Status => ({
  id,
  is: ({ system }) => system[field] !== null,
  remove(ctx, fighter) {
    fighter.system[field] = null;
    note(ctx, fighter, "d100.step.loses", "conditions", { args: { status: text(`d100.status.${id}`) } });
  },
});

export const STATUSES: readonly Status[] = [
  {
    ...stored(
      "dead",
      ({ dead }) => dead,
      (system, on) => (system.dead = on),
    ),
    add: markDead,
  },
  {
    ...stored(
      "unconscious",
      ({ down }) => down !== "none",
      (system) => (system.down = "none"),
    ),
    add: (ctx, fighter) => markDown(ctx, fighter, "knockout"),
  },
  condition("dying", 1),
  condition("asleep"),
  condition("helpless"),
  stun(false),
  stun(true),
  condition("dazed"),
  condition("disoriented"),
  { ...condition("blinded"), is: isBlind },
  condition("surprised", 1),
  condition("slowed", 1),
  condition("reeling", 1),
  condition("inspired"),
  bleeding("light"),
  bleeding("heavy"),
  bleeding("deadly"),
  { id: "agony", is: (fighter) => !fighter.system.dead && painOverflows(fighter) },
  { id: "exhausted", is: (fighter) => !fighter.system.dead && isExhausted(fighter) },
  posture("crouching"),
  posture("prone"),
  stored(
    "mounted",
    (system) => system.mounted,
    (system, on) => (system.mounted = on),
  ),
  cover("half"),
  cover("full"),
  { id: "holding", is: ({ system }) => system.grapple?.holding === true, remove: endGrapple },
  { id: "held", is: ({ system }) => system.grapple?.holding === false, remove: endGrapple },
  stance("guarding"),
  {
    id: "advancing",
    is: ({ system }) => system.turn.advancing,
    add(ctx, fighter) {
      raiseShield(ctx, fighter);
      note(ctx, fighter, "d100.step.advances", "defence");
    },
    remove(ctx, fighter) {
      lowerShield(fighter);
      note(ctx, fighter, "d100.step.lowersShield", "defence");
    },
  },
  stance("exposed"),
  stance("sprinting"),
  stance("hooked"),
  stance("waiting"),
  task("overwatch", "overwatch"),
  task("casting", "casting"),
  task("sneaking", "sneak"),
];

/** A dead fighter shows no other status. */
export const statusesOf = (fighter: D100Fighter): string[] =>
  fighter.system.dead ? ["dead"] : STATUSES.filter((status) => status.is(fighter)).map(({ id }) => id);
