/** The line that the system adds under each fighter in the tracker. */
import { Drawn } from "../../ui/drawn.ts";
import { ongoingOf } from "../../../engine/abilities/listing.ts";
import { clamp } from "../../../engine/numbers.ts";
import { type Label, mention, text } from "../../../engine/text.ts";
import { openExchanges } from "../../authority/client.ts";
import { tr } from "../../host/i18n.ts";
import { openPalette } from "../palette/open.ts";
import { el, iconButton, symbol } from "../../ui/elements.ts";
import { secretStatusKeys, statusKey } from "../../world/concealed.ts";
import { fightStateOf } from "../../world/fight.ts";
import { actorOf, fighterOf, rulesetOf } from "../../world/fighters.ts";
import { mayAnswer, mayRead, maySeeNumbers } from "../../world/secrets.ts";
import { drawBudget, type TurnBudget } from "../palette/budget.ts";
import { sideOf, sidePicker } from "./sides.ts";

/** Foundry redraws every row at each turn, so a fighter is read again only once it has changed. */
const budgets = new Map<string, TurnBudget & { out: boolean; statuses: string[] }>();
let awaited = new Set<string | undefined>();

function budgetOf(actor: Actor.Implementation, running: boolean): TurnBudget | undefined {
  const ruleset = rulesetOf(actor);
  if (!ruleset || !maySeeNumbers(actor.uuid)) return undefined;
  let known = budgets.get(actor.uuid);
  if (!known) {
    const fighter = fighterOf(actor);
    known = {
      budget: ruleset.budget(fighter),
      pending: ongoingOf(ruleset, fighter),
      out: ruleset.isOut(fighter),
      statuses: ruleset.statusesOf(fighter),
    };
    budgets.set(actor.uuid, known);
  }
  const secret = known.pending.length + known.statuses.length > 0 ? secretStatusKeys(actor.uuid) : undefined;
  const mayKnow = (label: Label): boolean => !secret?.has(statusKey(label));
  // A status taken on in private has no icon, so it is named here for those who may know of it.
  const iconless = known.statuses.length > 0 ? secretStatusKeys(actor.uuid, null) : undefined;
  const named = known.statuses.filter((id) => iconless?.has(statusKey(id)) && mayKnow(id));
  const pending = [...named.map((id) => text(`${ruleset.id}.status.${id}`)), ...known.pending.filter(mayKnow)];
  return { budget: running && !known.out ? known.budget : [], pending };
}

function fill(line: HTMLElement, actor: Actor.Implementation): void {
  const budget = budgetOf(actor, line.dataset.phase === "running");
  const shown = [
    budget && drawBudget(budget, "compact"),
    awaited.has(actor.uuid) &&
      el("span.dw-chip.dw-warning.dw-awaited", {}, symbol("hourglass-half"), tr("tracker.awaited")),
  ].filter((part) => part instanceof HTMLElement);
  // The buttons and the side picker are kept, because one may have the focus.
  for (const old of line.querySelectorAll(":scope > :not(button, .dw-side)")) old.remove();
  line.prepend(...shown);
  line.hidden = line.querySelector("button, .dw-pips, .dw-chip") === null;
}

/** How many rows get their line at once: more than fit on the screen. The rest get it when they are scrolled to. */
const DRAWN_AT_ONCE = Math.max(24, Math.ceil(screen.height / 40));

interface Drawing {
  /** Foundry redraws every row at each turn; our lines are moved over, not remade. */
  lines: Map<string, HTMLElement>;
  /** The index of the first row that gets its line at once. It moves as the user scrolls. */
  first: number;
  observer: IntersectionObserver;
}
const trackers = new Drawn();
const drawn = new WeakMap<HTMLElement, Drawing>();

function lineFor(actor: Actor.Implementation, phase: string, picker: HTMLElement | false): HTMLElement {
  const label = actor.isOwner && tr("tracker.palette", { who: mention({ id: actor.uuid }) });
  const line = el(
    "div.doomed-world.dw-tracker-line",
    { "data-fighter": actor.uuid, "data-phase": phase },
    picker,
    label && iconButton("hand-fist", label, () => openPalette(actor)),
  );
  fill(line, actor);
  return line;
}

export function drawLines(tracker: HTMLElement, combat: Combat.Implementation | null): void {
  const last = drawn.get(tracker);
  last?.observer.disconnect();
  if (!combat) return void drawn.delete(tracker);
  const { phase } = fightStateOf(combat);
  const rows = [...tracker.querySelectorAll(".combatant[data-combatant-id]")];

  const addLine = (row: Element, kept?: Drawing["lines"]): void => {
    const combatant = combat.combatants.get(row.getAttribute("data-combatant-id") ?? "");
    const actor = combatant?.actor;
    if (!actor || !rulesetOf(actor)) return;
    const side = game.user.isGM && sideOf(combatant, actor);
    const key = [
      combatant.id,
      combatant.name,
      actor.uuid,
      phase,
      side,
      actor.isOwner,
      maySeeNumbers(actor.uuid),
    ].join();
    const line = kept?.get(key) ?? lineFor(actor, phase, side && sidePicker(combat, actor.uuid, side));
    drawing.lines.set(key, line);
    row.querySelector(".dw-tracker-line")?.remove();
    row.classList.add("dw-tracker-row");
    row.append(line);
  };
  const reveal = ({ target, isIntersecting }: IntersectionObserverEntry): void => {
    if (!isIntersecting || !target.classList.replace("dw-tracker-far", "dw-tracker-row")) return;
    const index = rows.indexOf(target);
    drawing.first = clamp(drawing.first, index + 1 - DRAWN_AT_ONCE, index);
    // The line is built anew, because one that was off the page has missed its fighter's changes.
    addLine(target);
  };
  // The margin has the next row ready before the Tab key reaches it.
  const view = { root: tracker, scrollMargin: "100px" };
  const drawing: Drawing = {
    lines: new Map(),
    first: rows.length > DRAWN_AT_ONCE ? (last?.first ?? 0) : 0,
    observer: new IntersectionObserver((entries) => entries.forEach(reveal), view),
  };
  rows.forEach((row, index) => {
    if (index >= drawing.first && index < drawing.first + DRAWN_AT_ONCE) return addLine(row, last?.lines);
    row.classList.add("dw-tracker-far");
    drawing.observer.observe(row);
  });
  drawn.set(tracker, drawing);
  trackers.add(tracker);
}

/** An unlinked token's id ends with its base actor's, so a change to the base reaches its tokens too. */
export function redrawLines(changed: (fighter: string) => boolean): void {
  for (const id of budgets.keys()) if (changed(id)) budgets.delete(id);
  for (const line of trackers.all().flatMap((one) => [...one.querySelectorAll<HTMLElement>(".dw-tracker-line")])) {
    const { fighter = "" } = line.dataset;
    const actor = changed(fighter) && actorOf(fighter);
    if (actor) fill(line, actor);
  }
}

export function markAwaited(): void {
  const before = awaited;
  const visible = openExchanges().filter((exchange) => mayRead(exchange) || mayAnswer(exchange));
  awaited = new Set(visible.map(({ question, dice }) => (question ?? dice)?.who));
  redrawLines((fighter) => before.has(fighter) !== awaited.has(fighter));
}
