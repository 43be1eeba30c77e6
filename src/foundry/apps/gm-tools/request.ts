/** A GM's call for a test: one card, with a row for each fighter asked. */
import type { Command } from "../../../engine/command.ts";
import { offerFor } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { exchangeById, exchangeIn, partId, submit } from "../../authority/client.ts";
import { isTrusted } from "../../world/messages.ts";
import type { Exchange, RollMode } from "../../host/exchange.ts";
import { openCorrection } from "../chat/correction.ts";
import { plainContent } from "../../world/cards/plain-content.ts";
import { systemSpeaker } from "../../world/cards/speaker.ts";
import { cardFor } from "../../world/cards/viewer.ts";
import { say, tr } from "../../host/i18n.ts";
import { button, el, glyph, iconButton } from "../../ui/elements.ts";
import { actorOf, rulesetById } from "../../world/fighters.ts";
import { isHidden, mayKnowName, nameFor } from "../../world/secrets.ts";
import { worldAround } from "../../world/rules-world.ts";

type Request = ChatMessage.OfType<"request">;

/** The part of a request that is known before its message is created. */
interface Call {
  system: Pick<Request["system"], "ruleset" | "fighters" | "options" | "modifier">;
}

/** Whom the request is whispered to: if it is secret, or all whom it asks are hidden, only those who can roll. */
function audienceFor(fighters: string[], mode: RollMode): string[] {
  const actors = fighters.flatMap((id) => actorOf(id) ?? []);
  if (mode === "public" && !actors.every((actor) => isHidden(actor))) return [];
  return game.users
    .filter((user) => user.isGM || actors.some((actor) => actor.testUserPermission(user, "OWNER")))
    .map(({ id }) => id);
}

/** A row would give away a hidden fighter, or that someone else is being tested in secret. */
const mayShowRow = ({ system }: Request, fighter: string): boolean =>
  game.user.isGM || (system.mode === "public" ? mayKnowName(fighter, [], game.user) : !!actorOf(fighter)?.isOwner);

/** A hidden fighter's roll is never public, or its card and its dice would tell that someone is there. */
function modeFor({ system: { mode } }: Request, fighter: string): RollMode {
  const actor = actorOf(fighter);
  return mode === "public" && actor && isHidden(actor) ? "gm" : mode;
}

export async function askForTest(
  ruleset: Ruleset,
  { targets = [], options = {}, modifier = 0 }: Command,
  mode: RollMode,
): Promise<void> {
  const system = { ruleset: ruleset.id, fighters: targets, options: JSON.stringify(options), modifier, mode };
  await ChatMessage.implementation.create({
    type: "request",
    system,
    // The stored text names no fighter, because each reader's card shows only the names that they may see.
    content: plainContent([tr("gm.request.title"), subjectOf({ system })].filter(Boolean)),
    speaker: systemSpeaker(),
    whisper: audienceFor(targets, mode),
  });
}

const commandFor = ({ system }: Call, actor: string): Command => ({
  action: "test",
  actor,
  options: JSON.parse(system.options) as Command["options"],
  modifier: system.modifier,
});

/** Describes the requested test by the labels of its options. */
function subjectOf(request: Call): string {
  const [ruleset, actor] = [rulesetById(request.system.ruleset), request.system.fighters.map(actorOf).find(Boolean)];
  const offer = ruleset && actor && offerFor(ruleset, worldAround(actor), commandFor(request, actor.uuid));
  return say(
    offer?.params.flatMap(
      ({ value, options }) => options?.find(({ id }) => id === value && id !== "none")?.label ?? [],
    ) ?? "",
  );
}

function resultOf(exchange: Exchange): HTMLElement {
  const view = cardFor(exchange);
  const step = view?.steps.findLast(({ tone }) => tone === "good" || tone === "bad") ?? view?.steps.at(-1);
  if (!view || view.notice || !step) return el("span.dw-hint", {}, view?.notice ?? tr("gm.request.rolled"));
  const sum = view.steps.find((one) => one.sum)?.sum;
  return el(
    `span.dw-chip.dw-${step.tone ?? "plain"}`,
    { tabindex: 0, "data-dw-sum": sum && JSON.stringify(sum) },
    step.detail ?? step.arithmetic ?? step.text,
  );
}

function rowOf(request: Request, fighter: string): HTMLElement {
  const exchange = exchangeById(partId(request.id ?? "", fighter));
  const roll = (): unknown =>
    submit(commandFor(request, fighter), { partOf: request.id ?? "", mode: modeFor(request, fighter) });
  const waiting = actorOf(fighter)?.isOwner
    ? button("dw-primary", {}, roll, tr("gm.request.roll"))
    : el("span.dw-hint", {}, tr("gm.request.waiting"));
  return el(
    "li",
    {},
    el("span", {}, nameFor(fighter, exchange?.cast)),
    exchange ? resultOf(exchange) : waiting,
    exchange && game.user.isGM && iconButton("pen", tr("chat.correct"), () => openCorrection(exchange.id)),
  );
}

function drawCard(request: Request): HTMLElement {
  return el(
    "div.doomed-world.dw-card.dw-request",
    { "data-request": request.id ?? "" },
    el(
      "div.dw-card-head",
      {},
      glyph("gi:rolling-dices"),
      el("div", {}, el("p.dw-card-title", {}, tr("gm.request.title")), el("p.dw-hint", {}, subjectOf(request))),
    ),
    el(
      "ul",
      {},
      ...request.system.fighters
        .filter((fighter) => mayShowRow(request, fighter))
        .map((fighter) => rowOf(request, fighter)),
    ),
  );
}

const requestIn = (message: ChatMessage.Implementation | undefined): Request | undefined =>
  message?.type === "request" && isTrusted(message) ? (message as Request) : undefined;

const isKeptFromUser = (exchange: Exchange | undefined): boolean =>
  requestIn(game.messages.get(exchange?.partOf ?? ""))?.visible === false;

function redraw(message: ChatMessage.Implementation): void {
  const request = requestIn(game.messages.get(exchangeIn(message)?.partOf ?? ""));
  if (request)
    for (const card of document.querySelectorAll(`[data-request="${request.id}"]`)) card.replaceWith(drawCard(request));
}

export function showRequests(): void {
  const shown = new Set<string | null | undefined>();
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const request = requestIn(message);
    if (request) {
      shown.add(request.id);
      element.classList.add("dw-message");
      element.querySelector(".message-content")?.replaceChildren(drawCard(request));
    }
    // A result that a request's card shows needs no card of its own.
    const exchange = exchangeIn(message);
    if (exchange?.status === "done" && shown.has(exchange.partOf)) element.classList.add("dw-message-empty");
    // Nor does a result reach someone from whom its request is kept.
    if (isKeptFromUser(exchange)) element.classList.add("dw-message-empty");
  });
  Hooks.on("createChatMessage", redraw);
  Hooks.on("updateChatMessage", redraw);
}
