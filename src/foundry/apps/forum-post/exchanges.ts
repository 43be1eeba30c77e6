import { exchangeIn } from "../../authority/client.ts";
import type { Exchange } from "../../host/exchange.ts";
import type { CardView, StepView } from "../../world/cards/view.ts";
import { cardFor } from "../../world/cards/viewer.ts";
import type { Audience } from "../../world/secrets.ts";
import type { PostSection } from "./markup.ts";

export const SCOPES = ["exchange", "round", "fight"] as const;
export type Scope = (typeof SCOPES)[number];

/** The finished exchanges of the same fight or round, in the order in which they took effect. */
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

function lineOf({ text, detail, sum, tone }: StepView): PostSection["lines"][number] {
  const terms =
    sum && sum.length > 2
      ? `(${sum
          .slice(0, -1)
          .map((term) => term.join(" "))
          .join(", ")})`
      : "";
  return { text, aside: `${detail ?? sum?.at(-1)?.[1] ?? ""} ${terms}`.trim(), quoted: tone === "story" };
}

function sectionOf({ title, parties, steps, notice, brief }: CardView): PostSection {
  const lines = [...steps.map(lineOf), ...(notice === undefined ? [] : [{ text: notice, quoted: true }])];
  if (brief && lines.length > 0)
    return { title: lines.map(({ text, aside }) => [text, aside].filter(Boolean).join(" ")).join(" · "), lines: [] };
  return { title: [title, parties].filter(Boolean).join(": "), lines };
}

/** Builds the post from the chat cards' views, so that it hides the same secrets. */
export function sectionsFor(audience: Audience, exchanges: readonly Exchange[]): PostSection[] {
  return exchanges.flatMap((exchange) => cardFor(exchange, audience) ?? []).map(sectionOf);
}
