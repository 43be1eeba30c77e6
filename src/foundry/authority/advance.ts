/** Runs an exchange, rolling its dice, until it finishes or needs a person's answer. Nothing is written here. */
import { joined } from "../../engine/across-rulesets.ts";
import { type Answer, type RunResult, resume } from "../../engine/exchange.ts";
import { actionsOf } from "../../engine/perform.ts";
import { momentOf } from "../../engine/moment.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { World } from "../../engine/state.ts";
import { type Label, Problem, text } from "../../engine/text.ts";
import { rollDice, showDice, type RolledDice } from "../rolls/roll-dice.ts";
import { isTypedByHand } from "../rolls/manual-dice.ts";
import { actorOf, rulesetById, rulesetOf } from "../world/fighters.ts";
import { placeOf } from "../world/map.ts";
import { isHidden } from "../world/secrets.ts";
import { combatOf, tokenOn } from "../world/scene-and-combat.ts";
import { worldOn } from "../world/rules-world.ts";
import { loadTables } from "../world/tables.ts";
import { asStored, documentsOn } from "../world/stored-values.ts";
import { deny, isStale, namedIn, nextTimestamp } from "./accept.ts";
import { openExchanges } from "../world/messages.ts";
import { endingOf, CardHistory } from "./card-history.ts";
import type { Participant, Exchange, WantedDice } from "../host/exchange.ts";
import { finishCorrection, uncorrected } from "./correction.ts";

/** Ends an exchange with no result. If it was being corrected, it goes back to its old result. */
export const withoutResult = (exchange: Exchange, status: "refused" | "cancelled", reason: Label): Exchange =>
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
export function participantsOf(exchange: Exchange, touched: readonly string[]): Participant[] {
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
  // `leaveFight` must still run if the combat has been deleted meanwhile.
  const fightGone = stage.combat !== null && !combatOf(stage) && command.action !== "leaveFight";
  if (fightGone && !(revising && endingOf(exchange))) return text("request.fightGone");
  const named = namedIn(exchange.command);
  const placed = exchange.cast.filter((member) => member.place !== null && named.includes(member.id));
  if (placed.some(({ id }) => !tokenOn(exchange.stage, id))) return text("refused.gone");
  return exchange.status === "queued" && !exchange.corrected && isStale(exchange) ? text("request.stale") : undefined;
}

export const mustWait = ({ id, opened, holds }: Exchange): boolean =>
  openExchanges().some(
    (other) => other.id !== id && other.opened < opened && other.holds.some((held) => holds.includes(held)),
  );

const otherRulesetsOf = (ruleset: Ruleset, { command }: Exchange): Ruleset[] =>
  actionsOf(ruleset).get(command.action)?.acrossRulesets
    ? [...new Set(command.targets?.flatMap((id) => rulesetOf(actorOf(id)) ?? []))].filter((one) => one !== ruleset)
    : [];

function runRules(ruleset: Ruleset, world: World, exchange: Exchange, answers: readonly Answer[]): RunResult {
  const { command, id, stage } = exchange;
  const others = otherRulesetsOf(ruleset, exchange);
  if (others.length === 0) return resume(ruleset, world, command, answers, id);
  return [ruleset, ...others]
    .flatMap((one) => {
      const targets = command.targets?.filter((target) => (rulesetOf(actorOf(target)) ?? ruleset) === one);
      return targets?.length ? resume(one, worldOn(one, stage), { ...command, targets }, answers, id) : [];
    })
    .reduce(joined);
}

/**
 * Rolls dice until the rules finish or need a person. The last run reads the world again, since it may have changed
 * during the dice animation.
 */
async function rollUntilPaused(
  ruleset: Ruleset,
  exchange: Exchange,
): Promise<{ result: RunResult; answers: Answer[]; world: World }> {
  let { answers } = exchange;
  let world = worldFor(ruleset, exchange);
  let unshown: RolledDice[] = [];
  // A die that is waiting to be typed in keeps waiting while its owner reloads the page.
  const awaitsHand = (dice: WantedDice): boolean => dice.key === exchange.dice?.key || isTypedByHand(dice, exchange);
  for (let fresh = true; ;) {
    const result = runRules(ruleset, world, exchange, answers);
    const wanted = result.status === "paused" ? result.dice.filter((dice) => !awaitsHand(dice)) : [];
    if (wanted.length > 0) {
      const thrown = await Promise.all(wanted.map(rollDice));
      answers = withAnswers(answers, thrown);
      unshown = [...unshown, ...thrown];
      fresh = false;
    } else if (fresh) {
      return { result, answers, world };
    } else {
      await showDice(unshown, exchange);
      [world, unshown, fresh] = [worldFor(ruleset, exchange), [], true];
    }
  }
}

/** Returns the exchange's next state. `passable` marks a refusal that a GM may override. */
export async function advance(exchange: Exchange): Promise<{ next: Exchange; passable?: boolean }> {
  const ruleset = rulesetById(exchange.ruleset) ?? deny("malformed");
  await Promise.all([ruleset, ...otherRulesetsOf(ruleset, exchange)].map(loadTables));
  const obstacle = obstacleTo(exchange);
  if (obstacle) return { next: withoutResult(exchange, "cancelled", obstacle) };
  if (exchange.status === "queued" && !exchange.revising && mustWait(exchange))
    return { next: { ...exchange, cast: participantsOf(exchange, []) } };

  const { result, answers, world } = await rollUntilPaused(ruleset, exchange);
  if (result.status === "refused" && exchange.revising && exchange.status === "queued")
    throw new Problem(text("chat.refused", { reason: result.reason }));
  if (result.status === "refused")
    return { next: withoutResult(exchange, "refused", result.reason), passable: result.passable };
  const { steps, asked } = result;
  // Choices made by a standing order are stored as answers, so that changing the order later does not change the card.
  const chosen = asked.filter(({ kind }) => kind === "choice");
  const next: Exchange = {
    ...exchange,
    answers: withAnswers(answers, chosen),
    asked,
    steps,
    question: null,
    dice: null,
  };
  if (result.status === "paused") {
    const [dice] = result.dice;
    next.status = "paused";
    next.question = result.question ?? null;
    next.dice = dice ? { key: dice.key, who: dice.who, label: dice.label, faces: dice.faces, count: dice.count } : null;
    const awaited = (next.question ?? next.dice)?.who;
    if (awaited && next.holds.length > 0) next.holds = [...new Set([...next.holds, awaited])];
  } else if (exchange.revising) {
    return {
      next: finishCorrection(ruleset, { ...next, cast: participantsOf(next, result.touched) }, result.changes),
    };
  } else {
    const { path = [], aim } = exchange.command;
    if (asked.length > 0) next.moment = momentOf(world, result.touched, aim && "x" in aim ? [...path, aim] : path);
    next.changes = asStored(documentsOn(ruleset, exchange.stage), result.changes);
    next.plan = next.changes.length > 0 ? { changes: next.changes, then: "done" } : null;
    next.status = next.plan ? "applying" : "done";
    next.closed = nextTimestamp();
    next.landed = result.landed;
  }
  return { next: { ...next, cast: participantsOf(next, result.touched) } };
}
