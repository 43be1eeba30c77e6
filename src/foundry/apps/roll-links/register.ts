/** `[[/test agility -10]]{label}` and `[[/act action values]]{label}` in any enriched text. */
import { offerFor } from "../../../engine/offers.ts";
import { actionName, actionsOf } from "../../../engine/perform.ts";
import { type Label, text } from "../../../engine/text.ts";
import { RULESETS } from "../../../rules/index.ts";
import { chosenMode } from "../../authority/client.ts";
import { askForTest } from "../gm-tools/request.ts";
import { party, selected } from "../gm-tools/party.ts";
import { notify, say, tr } from "../../host/i18n.ts";
import { act } from "../action-dialog/act.ts";
import { selectedActor } from "../action-dialog/selection.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { el, symbol } from "../../ui/elements.ts";
import { guardOwnButtons } from "../../ui/click-guard.ts";
import { findText } from "../../ui/find-text.ts";
import { actorOf, rulesetOf } from "../../world/fighters.ts";
import { worldAround } from "../../world/rules-world.ts";
import { commandIn } from "./link.ts";

const PATTERN = /\[\[\/(test|act)((?:\s+[^\s\]]+)*)\s*\]\](?:\{([^}]+)\})?/g;

const displayName = (word: string): string =>
  RULESETS.map(({ id }) => findText(`${id}.trait.${word}`) ?? findText(`${id}.attribute.${word}`)).find(Boolean) ??
  word;

/** A link to an action that no ruleset has stays as it was typed. */
async function drawLink([, kind, given = "", label]: RegExpMatchArray): Promise<HTMLElement | null> {
  const words = `${kind === "test" ? kind : ""}${given}`.trim().split(/\s+/);
  const [id = "", ...values] = words;
  const [name] = RULESETS.flatMap((ruleset) => {
    const action = actionsOf(ruleset).get(id);
    return action ? [actionName(ruleset, action)] : [];
  });
  if (!name) return null;
  // These are links, because Foundry disables buttons on a sheet that the reader may not edit.
  const link = { role: "button", tabindex: 0, "data-dw-link": words.join(" ") };
  const ask = tr("gm.ask");
  return el(
    "span.dw-roll-link",
    {},
    el("a", link, symbol("dice"), label ?? [say(name), values.map(displayName).join(" ")].filter(Boolean).join(": ")),
    id === "test" &&
      game.user.isGM &&
      el("a", { ...link, "data-dw-ask": "", "aria-label": ask, "data-dw-tip": ask }, symbol("comment")),
  );
}

/** Requests the test from those of the selected tokens, or else of the party, who can take it. */
async function ask(words: string[]): Promise<void> {
  const fighters = new Set(selected().length > 0 ? selected() : party());
  let failure: Label | undefined = text("gm.nobody");
  for (const ruleset of RULESETS) {
    const command = commandIn(ruleset, words);
    const targets = [...fighters].filter((id) => {
      const actor = actorOf(id);
      if (!actor || rulesetOf(actor) !== ruleset) return false;
      const refusal = offerFor(ruleset, worldAround(actor), { ...command, actor: id })?.refusal;
      failure &&= refusal;
      return !refusal;
    });
    // Players could not see a request in the "self" mode, so it becomes blind.
    const mode = chosenMode() === "self" ? "blind" : chosenMode();
    if (targets.length > 0) await askForTest(ruleset, { ...command, targets }, mode);
  }
  if (failure) notify("warn", failure);
}

function activateLink(event: Event): void {
  const link = (event.target as Element).closest<HTMLElement>("[data-dw-link]");
  if (!link || ("key" in event && event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
  const words = link.dataset.dwLink?.split(" ") ?? [];
  if ("dwAsk" in link.dataset) return void (game.user.isGM && ask(words));
  const ruleset = rulesetOf(selectedActor());
  if (!ruleset) return notify("warn", text("palette.nobody"));
  const { action, options } = commandIn(ruleset, words);
  void act(null, action, options, event);
}

function listen(root: HTMLElement): void {
  guardOwnButtons(root);
  for (const type of ["click", "keydown"]) root.addEventListener(type, activateLink);
}

export function register(): void {
  // A link listens for itself too, since V14 can detach its window from the page.
  const config = { id: SYSTEM_ID, pattern: PATTERN, enricher: drawLink, onRender: listen };
  CONFIG.TextEditor.enrichers.push(config);
  listen(document.body);
}
