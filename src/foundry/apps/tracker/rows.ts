/** The line that the system adds under each fighter in the tracker. */
import { clamp } from "../../../engine/numbers.ts";
import { mention } from "../../../engine/text.ts";
import { openExchanges } from "../../authority/client.ts";
import { tr } from "../../host/i18n.ts";
import { openPalette } from "../palette/window.ts";
import { el, iconButton, symbol } from "../../ui/elements.ts";
import { secretStatusKeys, statusKey } from "../../world/concealed.ts";
import { fightStateOf } from "../../world/fight.ts";
import { actorOf, fighterOf, rulesetOf } from "../../world/fighters.ts";
import { mayAnswer, mayRead, maySeeNumbers } from "../../world/secrets.ts";
import { drawBudget, type Standing } from "../palette/budget.ts";
import { sideOf, sidePicker } from "./sides.ts";

/** Foundry redraws every row at each turn, so a fighter is read again only once it has changed. */
const standings = new Map<string, Standing & { out: boolean }>();
let awaited = new Set<string | undefined>();

function standingOf(actor: Actor.Implementation, running: boolean): Standing | undefined {
  const ruleset = rulesetOf(actor);
  if (!ruleset || !maySeeNumbers(actor.uuid)) return undefined;
  let known = standings.get(actor.uuid);
  if (!known) {
    const fighter = fighterOf(actor);
    known = { budget: ruleset.budget(fighter), pending: ruleset.pending(fighter), out: ruleset.isOut(fighter) };
    standings.set(actor.uuid, known);
  }
  const secret = known.pending.length > 0 ? secretStatusKeys(actor.uuid) : undefined;
  const pending = known.pending.filter((label) => !secret?.has(statusKey(label)));
  return { budget: running && !known.out ? known.budget : [], pending };
}

function fill(line: HTMLElement, actor: Actor.Implementation): void {
  const standing = standingOf(actor, line.dataset.phase === "running");
  const shown = [
    standing && drawBudget(standing, "compact"),
    awaited.has(actor.uuid) &&
      el("span.dw-chip.dw-warning.dw-awaited", {}, symbol("hourglass-half"), tr("tracker.awaited")),
  ].filter((part) => part instanceof HTMLElement);
  // The controls stay, since one may have the focus.
  for (const old of line.querySelectorAll(":scope > :not(button, .dw-side)")) old.remove();
  line.prepend(...shown);
  line.hidden = line.querySelector("button, .dw-pips, .dw-chip") === null;
}

/** So many rows are drawn at once: a usual fight, or more than the screen holds. The rest wait to be scrolled to. */
const DRAWN_AT_ONCE = Math.max(24, Math.ceil(screen.height / 40));

interface Drawing {
  /** Foundry redraws every row at each turn; our lines are moved over, not remade. */
  lines: Map<string, HTMLElement>;
  /** Where the rows that are drawn at once begin. It follows the view. */
  first: number;
  watcher: IntersectionObserver;
}
const drawn = new WeakMap<HTMLElement, Drawing>();

function lineFor(actor: Actor.Implementation, phase: string, picker: HTMLElement | false): HTMLElement {
  const label = actor.isOwner && tr("tracker.palette", { who: mention({ id: actor.uuid }) });
  const line = el(
    "div.doomed-world.dw-seat",
    { "data-fighter": actor.uuid, "data-phase": phase },
    picker,
    label && iconButton("hand-fist", label, () => openPalette(actor)),
  );
  fill(line, actor);
  return line;
}

export function drawSeats(tracker: HTMLElement, combat: Combat.Implementation | null): void {
  const last = drawn.get(tracker);
  last?.watcher.disconnect();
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
    row.querySelector(".dw-seat")?.remove();
    row.classList.add("dw-seat-row");
    row.append(line);
  };
  const reveal = ({ target, isIntersecting }: IntersectionObserverEntry): void => {
    if (!isIntersecting || !target.classList.replace("dw-seat-far", "dw-seat-row")) return;
    const index = rows.indexOf(target);
    drawing.first = clamp(drawing.first, index + 1 - DRAWN_AT_ONCE, index);
    // No line is kept: one that has been off the page has missed its fighter's changes.
    addLine(target);
  };
  // The margin has the next row ready before the Tab key reaches it.
  const view = { root: tracker, scrollMargin: "100px" };
  const drawing: Drawing = {
    lines: new Map(),
    first: rows.length > DRAWN_AT_ONCE ? (last?.first ?? 0) : 0,
    watcher: new IntersectionObserver((entries) => entries.forEach(reveal), view),
  };
  rows.forEach((row, index) => {
    if (index >= drawing.first && index < drawing.first + DRAWN_AT_ONCE) return addLine(row, last?.lines);
    row.classList.add("dw-seat-far");
    drawing.watcher.observe(row);
  });
  drawn.set(tracker, drawing);
}

/** An unlinked token's id ends with its base actor's, so a change to the base reaches its tokens too. */
export function redrawSeats(changed: (fighter: string) => boolean): void {
  for (const id of standings.keys()) if (changed(id)) standings.delete(id);
  for (const line of document.querySelectorAll<HTMLElement>(".dw-seat")) {
    const { fighter = "" } = line.dataset;
    const actor = changed(fighter) && actorOf(fighter);
    if (actor) fill(line, actor);
  }
}

export function markAwaited(): void {
  const before = awaited;
  const visible = openExchanges().filter((exchange) => mayRead(exchange) || mayAnswer(exchange));
  awaited = new Set(visible.map(({ question, dice }) => (question ?? dice)?.who));
  redrawSeats((fighter) => before.has(fighter) !== awaited.has(fighter));
}
