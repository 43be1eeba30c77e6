/**
 * Handles the requests about an existing exchange: answer, correct, narrate, undo and cancel. Each returns the updated exchange
 * or throws a refusal.
 */
import { type Answer, type Asked, fitsDice } from "../../engine/exchange.ts";
import { actionsOf } from "../../engine/perform.ts";
import { Problem, text } from "../../engine/text.ts";
import { rulesetById } from "../world/fighters.ts";
import { mayAnswer } from "../world/secrets.ts";
import { combatOf } from "../world/scene-and-combat.ts";
import { loadTables } from "../world/tables.ts";
import { deny, nextTimestamp } from "./accept.ts";
import { undoPlanOf } from "./commit.ts";
import { isTrusted, openExchanges } from "../world/messages.ts";
import { CardHistory } from "./card-history.ts";
import { withoutResult, obstacleTo, withAnswers } from "./advance.ts";
import { type Exchange, isOpen, type Later } from "../host/exchange.ts";
import type { Request } from "./requests.ts";
import { ChangedSince } from "./correction.ts";
import { undoingOwn } from "./own-cards.ts";
import { restoreCombatants } from "./combatants.ts";

/** A player can edit a message of their own, so only a GM may have such a card run, unless it changes nothing. */
const mayRun = ({ id, ruleset, command }: Exchange, sender: User.Implementation): boolean | undefined =>
  sender.isGM ||
  isTrusted(game.messages.get(id)) ||
  actionsOf(rulesetById(ruleset) ?? deny("malformed")).get(command.action)?.harmless;

function answered(exchange: Exchange, { key, value }: Answer, sender: User.Implementation): Exchange {
  const { question, dice } = exchange;
  if (!mayRun(exchange, sender) || exchange.status !== "paused" || (question ?? dice)?.key !== key) deny("answered");
  if (!mayAnswer(exchange, sender)) deny(question?.gm ? "gmOnly" : "notYours");
  if (dice && !fitsDice(value, dice)) deny("badDice", { count: dice.count, faces: dice.faces });
  if (question && !question.options.some(({ id }) => id === value)) deny("badOption");
  return { ...exchange, answers: withAnswers(exchange.answers, [{ key, value }]) };
}

/** Allows one correction at a time, since each would otherwise start from the other's old result. */
function checkNoCorrection(): void {
  if (openExchanges().some(({ revising }) => revising)) throw new Problem(text("undo.correcting"));
}

async function planTakingBack(exchange: Exchange, rest: boolean, later: Later | undefined): Promise<Exchange> {
  const deleted = exchange.ending && !combatOf(exchange.stage);
  const standing = exchange.changes.filter(
    ({ subject }) => !deleted || (subject.kind !== "fight" && subject.kind !== "seat"),
  );
  const { overtaken } = undoPlanOf(exchange, standing);
  const undoing: Exchange = { ...exchange, status: "applying", closed: nextTimestamp() };
  if (rest || (overtaken.length === 0 && later !== "undo")) {
    await restoreCombatants(exchange);
    const { restore, overtaken } = undoPlanOf(exchange);
    const left = overtaken.map(({ change }) => change);
    return { ...undoing, plan: { changes: restore, then: "undone" }, ending: null, left };
  }
  checkNoCorrection();
  const ruleset = rulesetById(exchange.ruleset) ?? deny("malformed");
  await loadTables(ruleset);
  const { net, rewrites, dependent, overtaken: edited } = new CardHistory(ruleset, exchange).consequencesOf([]);
  if (edited.length > 0) throw new ChangedSince(overtaken.length > 0 ? overtaken : edited);
  const ids = dependent.map(({ id }) => id);
  if (later === undefined || (later === "ask" && ids.length > 0)) throw new ChangedSince(overtaken, ids);
  await restoreCombatants(exchange);
  return { ...undoing, plan: { changes: net, then: "undone", rewrites }, ending: null };
}

function checkCorrection({ value: old, faces, options }: Asked, value: Answer["value"]): void {
  if (Array.isArray(old)) {
    const dice = { count: old.length, faces: faces ?? 0 };
    if (!fitsDice(value, dice)) deny("badDice", dice);
  } else if (
    options ? !options.some(({ id }) => id === value) : !Number.isInteger(value) || Math.abs(Number(value)) > 1000
  ) {
    deny("badOption");
  }
}

function corrected(exchange: Exchange, { key, value }: Answer, later: Later | undefined): Exchange {
  const { status, command, cast, holds, answers, asked, steps, changes, corrected } = exchange;
  if (status !== "done" && status !== "paused") deny("finished");
  checkCorrection(asked.find((one) => one.key === key) ?? deny("badOption"), value);
  const next = { ...exchange, corrected: true, answers: withAnswers(answers, [{ key, value }]) };
  if (status === "paused") return next;
  checkNoCorrection();
  const revising = { standing: { command, cast, holds, answers, asked, steps, changes, corrected }, later };
  const begun: Exchange = { ...next, status: "queued", command: { ...command, force: true }, revising };
  const obstacle = obstacleTo(begun);
  if (obstacle) throw new Problem(text("chat.refused", { reason: obstacle }));
  return begun;
}

export function narrated(exchange: Exchange, words: string, sender: User.Implementation): Exchange {
  if (!sender.isGM && exchange.sender !== sender.id) throw new Problem(text("narration.notYours"));
  if (isOpen(exchange.status) && !isTrusted(game.messages.get(exchange.id))) deny("finished");
  return { ...exchange, command: { ...exchange.command, narration: words || undefined } };
}

export async function applyFollowUp(
  exchange: Exchange,
  request: Exclude<Request, { kind: "command" }>,
  sender: User.Implementation,
): Promise<Exchange> {
  if (request.kind === "answer") return answered(exchange, request, sender);
  if (request.kind === "narrate") return narrated(exchange, request.value, sender);
  if (request.kind === "undo" && !isTrusted(game.messages.get(exchange.id)))
    return undoingOwn(exchange, sender, request.rest);
  // The sender may cancel an action until it has a die or a choice. After that only a GM may.
  const withdraws = request.kind === "cancel" && exchange.sender === sender.id && exchange.answers.length === 0;
  if (!sender.isGM && !withdraws) deny("gmOnly");
  if (request.kind === "cancel") {
    return isOpen(exchange.status) ? withoutResult(exchange, "cancelled", text("request.cancelled")) : deny("finished");
  }
  if (request.kind === "undo")
    return exchange.status === "done" ? planTakingBack(exchange, request.rest, request.later) : deny("finished");
  return corrected(exchange, request, request.later);
}
