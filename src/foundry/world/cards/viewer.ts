import type { Exchange } from "../../host/exchange.ts";
import { reader } from "../../host/i18n.ts";
import { rulesetById } from "../fighters.ts";
import { type Audience, mayKnowName, mayRead, maySeeNumbers, nameFor } from "../secrets.ts";
import type { Viewer } from "./reader.ts";
import { type CardView, viewOf } from "./view.ts";

export const viewerOf = (exchange: Exchange, user: Audience = game.user): Viewer => ({
  ...reader((fighter) => nameFor(fighter, exchange.cast, user)),
  mayKnow: (fighter) => mayKnowName(fighter.id, [fighter], user),
  mayRead: mayRead(exchange, user),
  maySeeNumbers: (fighter) => maySeeNumbers(fighter, user),
});

/** An exchange as `user` may see it. A damaged record gives nothing, so that the other cards are still drawn. */
export function cardFor(exchange: Exchange, user?: Audience): CardView | undefined {
  try {
    return viewOf(exchange, rulesetById(exchange.ruleset), viewerOf(exchange, user));
  } catch (error) {
    return void console.warn(error);
  }
}
