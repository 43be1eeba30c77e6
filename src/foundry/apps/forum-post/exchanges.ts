import { exchangeIn } from "../../authority/client.ts";
import type { Exchange } from "../../host/exchange.ts";
import { say, tr } from "../../host/i18n.ts";
import { type StateRow, stateRows } from "../../world/cards/fighter-states.ts";
import { presentStates } from "../../world/cards/present-states.ts";
import type { CardView } from "../../world/cards/view.ts";
import { cardFor, viewerOf } from "../../world/cards/viewer.ts";
import { rulesetById } from "../../world/fighters.ts";
import { combatOf } from "../../world/scene-and-combat.ts";
import type { Audience } from "../../world/secrets.ts";
import { cardSection, roundSection, stateSection } from "./digest.ts";
import type { PostSection } from "./markup.ts";
import { roundsOf } from "./rounds.ts";

export const SCOPES = ["exchange", "round", "fight"] as const;
export type Scope = (typeof SCOPES)[number];

/** The finished exchanges of the same fight, in the order in which they took effect. */
export function exchangesOfFight(exchange: Exchange): Exchange[] {
  const { combat } = exchange.stage;
  if (combat === null) return [exchange];
  return game.messages.contents
    .flatMap((message) => exchangeIn(message) ?? [])
    .filter(({ stage, status }) => stage.combat === combat && status === "done")
    .sort((a, b) => (a.closed ?? 0) - (b.closed ?? 0));
}

/** Builds the post from the chat cards' views, so that it hides the same secrets. */
export function sectionsFor(audience: Audience, exchange: Exchange, scope: Scope): PostSection[] {
  const [ruleset, viewer] = [rulesetById(exchange.ruleset), viewerOf(exchange, audience)];
  const cards = (exchanges: Exchange[]): CardView[] => exchanges.flatMap((one) => cardFor(one, audience) ?? []);
  const table = (states: StateRow[]): PostSection[] =>
    states.length > 0 ? [stateSection(tr("outcome.state.title"), states)] : [];
  if (scope === "exchange" || exchange.stage.combat === null)
    return cards([exchange]).flatMap((card) => [cardSection(card, tr("outcome.working")), ...table(card.states)]);

  const all = roundsOf(exchangesOfFight(exchange));
  const own = all.findLast(({ exchanges }) => exchanges.some(({ id }) => id === exchange.id));
  const rounds = scope === "fight" ? all : all.filter((round) => round === own);
  const last = rounds.at(-1);
  const states = last?.ended ? (last.states ?? []) : combatOf(exchange.stage) ? presentStates(exchange) : [];
  return [
    ...rounds.map(({ heading, exchanges }) =>
      roundSection(heading ? say(heading.text) : tr("post.scope.round"), cards(exchanges), tr("outcome.working")),
    ),
    ...table(ruleset ? stateRows(states, ruleset, viewer) : []),
  ];
}
