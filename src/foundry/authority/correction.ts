/** Finishes a correction. The old result stands until then, so a correction that fails has changed nothing. */
import type { Change } from "../../engine/changes.ts";
import { optionsOf } from "../../engine/answers.ts";
import { actionName, actionsOf } from "../../engine/perform.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { type Label, mention, Problem, text } from "../../engine/text.ts";
import { type Consequences, CardHistory } from "./card-history.ts";
import type { Exchange } from "../host/exchange.ts";

const QUESTION = "choice:laterCards";

export class ChangedSince extends Problem {
  constructor(
    readonly overtaken: Consequences["overtaken"],
    /** The ids of the later cards that would have to be undone first. */
    readonly later?: string[],
  ) {
    super(text("request.overtaken"));
  }
}

/** A short label for a card: its action and who took it. */
export function captionOf(ruleset: Ruleset, { command: { action: id, actor } }: Exchange): Label {
  const action = actionsOf(ruleset).get(id);
  const name = action ? actionName(ruleset, action) : id;
  return actor ? text("undo.caption", { action: name, who: mention({ id: actor }) }) : name;
}

/** The exchange as it was before its correction began. */
export const uncorrected = (exchange: Exchange): Exchange => ({
  ...exchange,
  ...exchange.revising?.standing,
  status: "done",
  question: null,
  dice: null,
  plan: null,
  revising: undefined,
});

function asking(exchange: Exchange, label: Label, options: string[]): Exchange {
  const { actor, targets } = exchange.command;
  const who = actor ?? targets?.[0] ?? exchange.cast[0]?.id ?? "";
  const question = { key: QUESTION, purpose: "laterCards", who, label, best: "keep", gm: true };
  return { ...exchange, status: "paused", question: { ...question, options: optionsOf("undo.answer", options) } };
}

/**
 * Plans the writes for a correction whose new run gave `changes`, or asks the GM about later cards. The status is still
 * `queued` if the GM is waiting for the reply to the request.
 */
export function finishCorrection(ruleset: Ruleset, exchange: Exchange, changes: readonly Change[]): Exchange {
  const answer = exchange.answers.find(({ key }) => key === QUESTION)?.value;
  if (answer === "keep") return uncorrected(exchange);
  const next = { ...exchange, answers: exchange.answers.filter(({ key }) => key !== QUESTION) };
  const history = new CardHistory(ruleset, next);
  const { changes: own, net, rewrites, dependent, overtaken } = history.consequencesOf(changes);
  const awaitsReply = exchange.status === "queued";
  if (overtaken.length > 0) {
    if (awaitsReply) throw new ChangedSince(overtaken);
    return asking(next, text("undo.editedSince"), ["keep"]);
  }
  const later = answer ?? exchange.revising?.later;
  if (dependent.length > 0 && later !== "undo") {
    const ids = dependent.map(({ id }) => id);
    if (awaitsReply && later !== "ask") throw new ChangedSince(history.movedOn(), ids);
    const cards = dependent.map((card) => captionOf(ruleset, card));
    return asking(next, text("undo.question", { cards }), ["undo", "keep"]);
  }
  return { ...next, status: "applying", changes: own, plan: { changes: net, then: "done", rewrites } };
}
