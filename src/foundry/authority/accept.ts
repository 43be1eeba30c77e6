/** Checks a command against its sender's permissions and the state of the fight, and makes its exchange. */
import type { Command } from "../../engine/command.ts";
import { offerFor } from "../../engine/offers.ts";
import { actionsOf } from "../../engine/perform.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { type Argument, mention, Problem, text } from "../../engine/text.ts";
import { isContainer } from "../world/containers.ts";
import { fightStateOf, turnKey } from "../world/fight.ts";
import { actorOf, rulesetById, rulesetOf } from "../world/fighters.ts";
import { combatOf, sceneOf, sceneAndCombatOf, sceneAndCombatIn } from "../world/scene-and-combat.ts";
import { worldOn } from "../world/rules-world.ts";
import { openExchanges } from "../world/messages.ts";
import type { Exchange, SceneAndCombat } from "../host/exchange.ts";
import type { Request } from "./requests.ts";
import { takeRemoved } from "./combatants.ts";

/** Commands sent by Foundry's token HUD. The token's owner may use them, and they never wait for another exchange. */
const TOKEN_CONTROLS = ["setStatus", "setCondition", "setGauge"];
/** Commands that change the turn. They wait until the current fighter's open exchanges finish. */
const TURN_COMMANDS = ["startFight", "nextTurn", "nextRound", "previousTurn", "goToTurn", "endFight"];

export function deny(key: string, args?: Record<string, Argument>): never {
  throw new Problem(text(`request.${key}`, args));
}

export const namedIn = ({ actor, targets = [] }: Command): string[] => (actor ? [actor, ...targets] : targets);

let lastTimestamp = 0;
export const nextTimestamp = (): number => (lastTimestamp = Math.max(lastTimestamp + 1, Date.now()));

/** True if the turn has moved on since a command that belongs to it was sent. */
export function isStale({ command, stage, turn }: Pick<Exchange, "command" | "stage" | "turn">): boolean {
  const belongsToTurn = command.actor !== undefined || TURN_COMMANDS.includes(command.action);
  return belongsToTurn && turn !== turnKey(combatOf(stage));
}

function checkPermission(ruleset: Ruleset, command: Command, sender: User.Implementation): void {
  const action = actionsOf(ruleset).get(command.action);
  if (!action) throw new Problem(text("refused.unknownAction", { action: command.action }));
  if (sender.isGM) return;
  if (command.force || (action.gm && !TOKEN_CONTROLS.includes(action.id))) deny("gmOnly");
  const commanded = action.impersonal ? namedIn(command) : [command.actor];
  if (commanded.length === 0 || !commanded.every((id) => actorOf(id)?.testUserPermission(sender, "OWNER")))
    deny("notYours");
  if (action.withContainer && !command.targets?.every((id) => actorOf(id)?.testUserPermission(sender, "LIMITED")))
    throw new Problem(text("trade.closed"));
}

function checkFighters(ruleset: Ruleset, command: Command, where: SceneAndCombat): void {
  const action = actionsOf(ruleset).get(command.action);
  const inCombat =
    command.action === "startFight" ? combatOf(where)?.combatants.contents.map(({ actor }) => actor) : [];
  for (const actor of [...namedIn(command).map(actorOf), ...(inCombat ?? []).filter(Boolean)]) {
    if (!actor) throw new Problem(text("refused.gone"));
    const who = mention({ id: actor.uuid });
    if (isContainer(actor)) {
      if (!action?.withContainer || actor.uuid === command.actor) throw new Problem(text("trade.noFighter", { who }));
    } else if (action?.acrossRulesets ? !rulesetOf(actor) : rulesetOf(actor) !== ruleset) {
      deny("otherRuleset", { who, ruleset: ruleset.id });
    }
  }
}

/**
 * Uses the combat that the client names only if the fighter is in it, and otherwise looks it up. A client could escape
 * the action budget by naming none.
 */
function verifiedSceneAndCombat(command: Command, claimed: SceneAndCombat): SceneAndCombat {
  const actor = actorOf(command.actor);
  return actor
    ? (sceneAndCombatIn(combatOf(claimed), actor) ?? sceneAndCombatOf(actor, sceneOf(claimed) ?? null))
    : claimed;
}

/**
 * Writes the default weapon or item into the command. Otherwise, deleting it during a pause would make the exchange use
 * another.
 */
function withExplicitPicks(ruleset: Ruleset, where: SceneAndCombat, command: Command): Command {
  if (!actionsOf(ruleset).get(command.action)?.params?.length) return { options: {}, ...command };
  const picks =
    offerFor(ruleset, worldOn(ruleset, where), command)?.params.filter(({ param }) => param.kind === "pick") ?? [];
  const options = Object.fromEntries(
    picks.flatMap(({ param, value }) => (value === undefined ? [] : [[param.name, value]])),
  );
  return { ...command, options: { ...options, ...command.options } };
}

function fightersToLock(ruleset: Ruleset, command: Command, where: SceneAndCombat): string[] {
  if (TOKEN_CONTROLS.includes(command.action) || actionsOf(ruleset).get(command.action)?.harmless) return [];
  // A second span must wait until the first has moved the world clock.
  if (command.action === "passTime") return ["Clock", ...namedIn(command)];
  const combat = combatOf(where);
  if (!combat || !(TURN_COMMANDS.includes(command.action) || command.action === "endTurn")) return namedIn(command);
  return [`Combat.${combat.id}`, ...namedIn(command), fightStateOf(combat).current ?? []].flat();
}

/** With `allowRepeat`, a copy of an unfinished command is let through: it will wait, and be checked again in its turn. */
export function acceptCommand(
  request: Request & { kind: "command" },
  sender: User.Stored,
  { allowRepeat = false } = {},
): Exchange {
  const { id, turn } = request;
  const ruleset = rulesetById(request.ruleset) ?? deny("noFighters");
  checkPermission(ruleset, request.command, sender);
  const where = verifiedSceneAndCombat(request.command, request.stage);
  checkFighters(ruleset, request.command, where);
  if (isStale({ command: request.command, stage: where, turn })) deny("stale");
  const command = withExplicitPicks(ruleset, where, request.command);
  const holds = fightersToLock(ruleset, command, where);
  // A second copy of an unfinished command is refused, except `followClock`: nothing would send that one again.
  const twin = ({ command: other, ruleset: theirs }: Exchange): boolean =>
    command.action !== "followClock" &&
    theirs === ruleset.id &&
    other.actor === command.actor &&
    other.action === command.action;
  if (
    !allowRepeat &&
    holds.length > 0 &&
    openExchanges().some((other) => twin(other) && other.holds.some((held) => holds.includes(held)))
  ) {
    deny("unfinished");
  }
  // A player's self roll that changes the world is also shown to the GM, who must be able to undo it.
  const secret = sender.isGM || actionsOf(ruleset).get(command.action)?.harmless;
  const mode = request.mode === "self" && !secret ? "gm" : request.mode;
  const combat = combatOf(where);
  const fightState = combat && fightStateOf(combat);
  return {
    id,
    status: "queued",
    ruleset: ruleset.id,
    command,
    sender: sender.id,
    mode,
    stage: where,
    turn,
    round: fightState?.phase === "running" ? fightState.round : null,
    opened: nextTimestamp(),
    closed: null,
    cast: [],
    holds,
    answers: [],
    asked: [],
    steps: [],
    question: null,
    dice: null,
    reason: null,
    changes: [],
    plan: null,
    corrected: false,
    requests: [],
    ending: null,
    removed: takeRemoved(command),
    partOf: request.partOf,
  };
}
