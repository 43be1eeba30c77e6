/** Takes an exchange as far as it can go, rolling its dice. Nothing is written here. */
import { type Answer, type Outcome, resume } from "../../engine/exchange.ts";
import { momentOf } from "../../engine/moment.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { World } from "../../engine/state.ts";
import { type Label, Problem, text } from "../../engine/text.ts";
import { isTypedByHand, rollDice, showDice, type Thrown } from "../rolls/throwing.ts";
import { actorOf, rulesetById } from "../world/fighters.ts";
import { placeOf } from "../world/map.ts";
import { isHidden } from "../world/secrets.ts";
import { combatOf, tokenOn, worldOn } from "../world/scene-and-combat.ts";
import { loadTables } from "../world/tables.ts";
import { asStored, documentsOn } from "../world/values.ts";
import { deny, isStale, namedIn, nextTimestamp } from "./accept.ts";
import { openExchanges } from "../world/messages.ts";
import { endingOf, CardHistory } from "./card-history.ts";
import type { Participant, Exchange, WantedDice } from "../host/exchange.ts";
import { finishCorrection, uncorrected } from "./correction.ts";

/** A correction that ends unfinished leaves the old result. */
export const ended = (exchange: Exchange, status: "refused" | "cancelled", reason: Label): Exchange =>
  exchange.revising
    ? uncorrected(exchange)
    : { ...exchange, status, reason, question: null, dice: null, changes: [], plan: null };

/** A correction runs in the world of that moment; anything else, in the world as it stands. */
const worldFor = (ruleset: Ruleset, exchange: Exchange): World =>
  exchange.revising ? new CardHistory(ruleset, exchange).world() : worldOn(ruleset, exchange.stage);

export const withAnswers = (answers: readonly Answer[], more: readonly Answer[]): Answer[] => [
  ...new Map([...answers, ...more].map(({ key, value }) => [key, { key, value }])).values(),
];

/** Everyone whom the card names. */
function participantsOf(exchange: Exchange, touched: readonly string[]): Participant[] {
  const card = JSON.stringify([exchange.command, exchange.steps, exchange.question, exchange.dice]);
  return [...new Set([...namedIn(exchange.command), ...touched])].flatMap((id) => {
    const [actor, token] = card.includes(`"${id}"`) ? [actorOf(id), tokenOn(exchange.stage, id)] : [];
    if (!actor) return exchange.cast.filter((member) => member.id === id);
    const then = exchange.revising && exchange.cast.find((member) => member.id === id);
    const img = token?.texture.src ?? actor.img ?? "";
    return {
      id,
      name: token?.name ?? actor.name,
      img,
      hidden: isHidden(actor, token),
      place: then ? then.place : token ? placeOf(token) : null,
    };
  });
}

/** Why an exchange that has had to wait can no longer go on. */
export function obstacleTo(exchange: Exchange): Label | undefined {
  const { stage, command, revising } = exchange;
  // One who has left a fight must still be seen to after it has ended.
  const fightGone = stage.combat !== null && !combatOf(stage) && command.action !== "leaveFight";
  if (fightGone && !(revising && endingOf(exchange))) return text("request.fightGone");
  const named = namedIn(exchange.command);
  const placed = exchange.cast.filter((member) => member.place !== null && named.includes(member.id));
  if (placed.some(({ id }) => !tokenOn(exchange.stage, id))) return text("refused.gone");
  return exchange.status === "queued" && !exchange.corrected && isStale(exchange) ? text("request.stale") : undefined;
}

const mustWait = ({ id, opened, holds }: Exchange): boolean =>
  openExchanges().some(
    (other) => other.id !== id && other.opened < opened && other.holds.some((held) => holds.includes(held)),
  );

/** Rolls until the rules want a person or are done. The last run is on the world as it is once the dice have landed. */
async function rollUntilPaused(
  ruleset: Ruleset,
  exchange: Exchange,
): Promise<{ outcome: Outcome; answers: Answer[]; world: World }> {
  let { answers } = exchange;
  let world = worldFor(ruleset, exchange);
  let unshown: Thrown[] = [];
  // A die already asked for stays asked for while its owner reloads.
  const awaitsHand = (dice: WantedDice): boolean => dice.key === exchange.dice?.key || isTypedByHand(dice, exchange);
  for (let fresh = true; ;) {
    const outcome = resume(ruleset, world, exchange.command, answers, exchange.id);
    const wanted = outcome.status === "paused" ? outcome.dice.filter((dice) => !awaitsHand(dice)) : [];
    if (wanted.length > 0) {
      const thrown = await Promise.all(wanted.map(rollDice));
      answers = withAnswers(answers, thrown);
      unshown = [...unshown, ...thrown];
      fresh = false;
    } else if (fresh) {
      return { outcome, answers, world };
    } else {
      await showDice(unshown, exchange);
      [world, unshown, fresh] = [worldFor(ruleset, exchange), [], true];
    }
  }
}

/** What an exchange becomes next. `passable` tells a refusal that a GM could pass. */
export async function advance(exchange: Exchange): Promise<{ next: Exchange; passable?: boolean }> {
  const ruleset = rulesetById(exchange.ruleset) ?? deny("malformed");
  await loadTables(ruleset);
  const obstacle = obstacleTo(exchange);
  if (obstacle) return { next: ended(exchange, "cancelled", obstacle) };
  if (exchange.status === "queued" && !exchange.revising && mustWait(exchange))
    return { next: { ...exchange, cast: participantsOf(exchange, []) } };

  const { outcome, answers, world } = await rollUntilPaused(ruleset, exchange);
  if (outcome.status === "refused" && exchange.revising && exchange.status === "queued")
    throw new Problem(text("chat.refused", { reason: outcome.reason }));
  if (outcome.status === "refused")
    return { next: ended(exchange, "refused", outcome.reason), passable: outcome.passable };
  const { steps, asked } = outcome;
  // A standing order's choice is kept, so that changing the order cannot rewrite what has been shown.
  const chosen = asked.filter(({ kind }) => kind === "choice");
  const next: Exchange = {
    ...exchange,
    answers: withAnswers(answers, chosen),
    asked,
    steps,
    question: null,
    dice: null,
  };
  if (outcome.status === "paused") {
    const [dice] = outcome.dice;
    next.status = "paused";
    next.question = outcome.question ?? null;
    next.dice = dice ? { key: dice.key, who: dice.who, label: dice.label, faces: dice.faces, count: dice.count } : null;
    const awaited = (next.question ?? next.dice)?.who;
    if (awaited && next.holds.length > 0) next.holds = [...new Set([...next.holds, awaited])];
  } else if (exchange.revising) {
    return {
      next: finishCorrection(ruleset, { ...next, cast: participantsOf(next, outcome.touched) }, outcome.changes),
    };
  } else {
    if (asked.length > 0) next.moment = momentOf(world, outcome.touched, exchange.command.path);
    next.changes = asStored(documentsOn(ruleset, exchange.stage), outcome.changes);
    next.plan = next.changes.length > 0 ? { changes: next.changes, then: "done" } : null;
    next.status = next.plan ? "applying" : "done";
    next.closed = nextTimestamp();
    next.landed = outcome.landed;
  }
  return { next: { ...next, cast: participantsOf(next, outcome.touched) } };
}
