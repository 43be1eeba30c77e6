/** `game.system.api`, as docs/api.md describes it. Whatever is here must keep working in every later release. */
import type { Command, Value } from "../../engine/command.ts";
import { offersTo } from "../../engine/offers.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Fighter } from "../../engine/state.ts";
import { type Label, text } from "../../engine/text.ts";
import { answer, cancel, correct, exchangeById, openExchanges, submit, undo } from "../authority/client.ts";
import type { Exchange, RollMode } from "../host/exchange.ts";
import type { Reply } from "../authority/requests.ts";
import { importStarter, openRule } from "../world/compendiums/shipped.ts";
import { checkMode } from "../documents/calls.ts";
import { say } from "../host/i18n.ts";
import { act } from "../apps/action-dialog/act.ts";
import { openPalette } from "../apps/palette/open.ts";
import { D100TestRoll } from "../rolls/d100-test-roll.ts";
import { D20ContestRoll } from "../rolls/d20-contest-roll.ts";
import { actorOf, fighterOf, rulesetById, rulesetOf } from "../world/fighters.ts";
import { waitingById } from "../world/waiting.ts";
import { worldAround } from "../world/rules-world.ts";

type Who = Actor.Implementation | string;

function resolve(who: Who): { actor: Actor.Implementation; ruleset: Ruleset } {
  const actor = typeof who === "string" ? actorOf(who) : who;
  const ruleset = rulesetOf(actor);
  if (!actor || !ruleset) throw new TypeError(say(text("api.noFighter", { given: String(who) })));
  return { actor, ruleset };
}

/** One row of a palette or a HUD, in the user's language. */
interface ActionRow {
  action: string;
  options: Record<string, Value>;
  name: string;
  variant: string | null;
  group: string | null;
  rule: string;
  cost: string | null;
  refusal: string | null;
  needsTarget: boolean;
  limits: string[];
}

function actions(who: Who, targets: readonly Who[] = []): ActionRow[] {
  const { actor, ruleset } = resolve(who);
  const said = (label: Label | undefined): string | null => (label === undefined ? null : say(label));
  const base = { actor: actor.uuid, targets: targets.map((target) => resolve(target).actor.uuid) };
  return offersTo(ruleset, worldAround(actor), base).map((offer) => ({
    action: offer.action.id,
    options: offer.command.options ?? {},
    name: say(offer.name),
    variant: said(offer.variant),
    group: said(offer.group),
    rule: say(offer.rule),
    cost: said(offer.cost),
    refusal: said(offer.refusal),
    needsTarget: offer.needsTarget,
    limits: offer.limits.map((limit) => say(limit)),
  }));
}

interface Options {
  combat?: Combat.Implementation;
  ruleset?: string;
  mode?: RollMode;
  quiet?: boolean;
}

function submitCommand(command: Command, { ruleset, combat, mode, quiet }: Options = {}): Promise<Reply> {
  checkMode(mode);
  return submit(command, { combat, mode, quiet, ruleset: rulesetById(ruleset ?? "") });
}

export const api = Object.freeze({
  act,
  actions,
  openPalette: (who: Who): unknown => openPalette(resolve(who).actor),
  submit: submitCommand,
  answer,
  correct,
  cancel,
  undo,
  exchange: (id: string): Exchange | undefined => structuredClone(exchangeById(id) ?? waitingById(id)?.exchange),
  openExchanges: (): Exchange[] => structuredClone(openExchanges()),
  fighter: (who: Who): Fighter => fighterOf(resolve(who).actor),
  say: (label: Label): string => say(label),
  openRule,
  importStarter,
  D100TestRoll,
  D20ContestRoll,
});
