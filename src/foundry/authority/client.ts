/** Sends commands, answers, corrections and undos to the writer. Every client uses this, including the writer's own. */
import type { Command } from "../../engine/command.ts";
import type { Answer } from "../../engine/exchange.ts";
import { derivedId } from "../../engine/ids.ts";
import { copy } from "../../engine/json.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { notify } from "../host/i18n.ts";
import { newerWorld, worldIsNewer } from "../world/migrations/format.ts";
import { rulesetOfCombat, turnKey } from "../world/fight.ts";
import { actorOf, rulesetOf } from "../world/fighters.ts";
import { combatOf, sceneAndCombatOf, sceneAndCombatOfCombat } from "../world/scene-and-combat.ts";
import { gmOnline, isWriter } from "./election.ts";
import { type Later, type RollMode, ROLL_MODES } from "../host/exchange.ts";
import { type Intent, refusal, type Reply, type Request } from "./requests.ts";
import { sleep } from "../host/sleep.ts";
import { broadcast, listen } from "../host/socket.ts";
import { belongsInLine, serveAlone } from "./alone.ts";
import { handleHere } from "./writer.ts";

export { gmOnline };
export { exchangeById, exchangeIn, openExchanges } from "../world/messages.ts";

const RESEND_AFTER = 1500;
const RESENDS = 20;

const awaited = new Map<string, (reply: Reply) => void>();
/** Unanswered requests, keyed by their content, so that a double click sends only one. */
const inFlight = new Map<string, Promise<Reply>>();

const commanded = new Set<string>();

/** Whether this tab, of all that the user has open, sent the exchange's command. */
export const wasSentHere = (exchange: string): boolean => commanded.has(exchange);

/** V14 moved the setting and renamed its values. A mode that we do not know stays private. */
export function chosenMode(): RollMode {
  const key = (game.release.generation < 14 ? "rollMode" : "messageMode") as "rollMode";
  const chosen = String(game.settings.get("core", key));
  return chosen === "ic" ? "public" : (ROLL_MODES.find((mode) => chosen.startsWith(mode)) ?? "gm");
}

/** Sends until the writer replies: a repeat is harmless, and the writer may be changing tabs. */
async function deliver(request: Request): Promise<Reply> {
  if (worldIsNewer()) return { ok: false, reason: newerWorld() };
  if (request.kind === "command") commanded.add(request.id);
  if (request.kind === "command" && belongsInLine(request)) return serveAlone(request);
  const replied = new Promise<Reply>((resolve) => awaited.set(request.id, resolve));
  try {
    for (let sent = 0; sent < RESENDS; sent++) {
      if (!gmOnline()) return await serveAlone(request);
      const own = game.user.isGM ? await handleHere(request) : undefined;
      if (own) return own;
      if (!isWriter()) broadcast("request", request);
      const reply = await Promise.race([replied, sleep(RESEND_AFTER)]);
      if (reply) return reply;
    }
    return refusal("noReply");
  } finally {
    awaited.delete(request.id);
  }
}

/** The id of a fighter's answer to a GM's request. It is derived, so that several people's clicks make one exchange. */
export const partId = (request: string, fighter: string): string => derivedId(`${request}:${fighter}`);

const idFor = (intent: Intent): string =>
  intent.kind === "command" && intent.partOf
    ? partId(intent.partOf, intent.command.actor ?? "")
    : foundry.utils.randomID();

function send(intent: Intent, quiet: boolean): Promise<Reply> {
  const signature = JSON.stringify(intent);
  const pending =
    inFlight.get(signature) ??
    deliver({ ...(JSON.parse(signature) as Intent), id: idFor(intent) })
      .then((reply) => {
        if (!reply.ok && !quiet && !reply.overtaken) notify("warn", reply.reason);
        return reply;
      })
      .finally(() => inFlight.delete(signature));
  inFlight.set(signature, pending);
  return pending;
}

export interface SubmitOptions {
  /** For a command on a fight as a whole. */
  combat?: Combat.Implementation;
  /** For a command that names no fighter and no fight. */
  ruleset?: Ruleset;
  mode?: RollMode;
  /** A refusal is returned and not shown. */
  quiet?: boolean;
  /** The id of the GM's request card that the command answers. */
  partOf?: string;
}

/** Resolves once the command has finished, paused, been refused or been left to wait for a GM. No person holds it up. */
export function submit(given: Command, options: SubmitOptions = {}): Promise<Reply> {
  const { combat, mode = chosenMode(), quiet = false, partOf = null } = options;
  const command = copy(given);
  if (!Hooks.call("doomed-world.preAction", command)) return Promise.resolve(refusal("stopped"));
  const actor = actorOf(command.actor ?? command.targets?.[0]);
  const ruleset = options.ruleset ?? (combat ? rulesetOfCombat(combat) : rulesetOf(actor));
  const where = combat ? sceneAndCombatOfCombat(combat) : sceneAndCombatOf(actor);
  const intent: Intent = {
    kind: "command",
    ruleset: ruleset?.id ?? "",
    command,
    stage: where,
    turn: turnKey(combatOf(where)),
    mode,
    partOf,
  };
  return send(intent, quiet);
}

/** True if this user's command would take its place behind one that waits, which may change what the rules allow. */
export function wouldJoinLine(ruleset: Ruleset, command: Command): boolean {
  const stage = sceneAndCombatOf(actorOf(command.actor));
  return belongsInLine({ ruleset: ruleset.id, command, stage });
}

/** Gives a paused exchange its choice (an option's id) or its dice (their faces). */
export const answer = (exchange: string, key: string, value: Answer["value"]): Promise<Reply> =>
  send({ kind: "answer", exchange, key, value }, false);

/** Replaces one of `asked`. Later steps are worked out again, and the other dice are kept. */
export const correct = (exchange: string, key: string, value: Answer["value"], later?: Later): Promise<Reply> =>
  send({ kind: "correct", exchange, key, value, later }, false);

/** If anything has changed since, nothing is written and the reply lists it; `rest` then restores all the others. */
export const undo = (exchange: string, rest = false, later?: Later): Promise<Reply> =>
  send({ kind: "undo", exchange, rest, later }, false);

/** Puts a line of narration on a card, or with no words takes it off. */
export const narrate = (exchange: string, value: string): Promise<Reply> =>
  send({ kind: "narrate", exchange, value }, false);

/** Drops an unfinished exchange, which has changed nothing, or withdraws a command that waits for a GM. */
export const cancel = (exchange: string): Promise<Reply> => send({ kind: "cancel", exchange }, false);

export function listenForReplies(): void {
  listen("reply", ({ id, reply }, sender) => sender.isGM && awaited.get(String(id))?.(reply as Reply));
}
