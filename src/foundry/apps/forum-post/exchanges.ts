import { exchangeIn } from "../../authority/client.ts";
import type { Exchange } from "../../host/exchange.ts";
import type { CardView, StepView } from "../../world/cards/view.ts";
import { cardFor } from "../../world/cards/viewer.ts";
import type { Audience } from "../../world/secrets.ts";
import type { Passage } from "./markup.ts";

export const SCOPES = ["exchange", "round", "fight"] as const;
export type Scope = (typeof SCOPES)[number];

/** What stands of the same fight or round, in the order in which it took effect. */
export function exchangesAround(exchange: Exchange, scope: Scope): Exchange[] {
  const { combat } = exchange.stage;
  if (scope === "exchange" || combat === null) return [exchange];
  return game.messages.contents
    .flatMap((message) => exchangeIn(message) ?? [])
    .filter(
      ({ stage, status, round }) =>
        stage.combat === combat && status === "done" && (scope === "fight" || round === exchange.round),
    )
    .sort((a, b) => (a.closed ?? 0) - (b.closed ?? 0));
}

function lineOf({ text, detail, sum, tone }: StepView): Passage["lines"][number] {
  const terms =
    sum && sum.length > 2
      ? `(${sum
          .slice(0, -1)
          .map((term) => term.join(" "))
          .join(", ")})`
      : "";
  return { text, aside: `${detail ?? sum?.at(-1)?.[1] ?? ""} ${terms}`.trim(), quoted: tone === "story" };
}

function passageOf({ title, parties, steps, notice, brief }: CardView): Passage {
  const lines = [...steps.map(lineOf), ...(notice === undefined ? [] : [{ text: notice, quoted: true }])];
  if (brief && lines.length > 0)
    return { title: lines.map(({ text, aside }) => [text, aside].filter(Boolean).join(" ")).join(" · "), lines: [] };
  return { title: [title, parties].filter(Boolean).join(": "), lines };
}

/** It goes through the same view as the cards, so it keeps the same secrets. */
export function toldTo(audience: Audience, exchanges: readonly Exchange[]): Passage[] {
  return exchanges.flatMap((exchange) => cardFor(exchange, audience) ?? []).map(passageOf);
}
