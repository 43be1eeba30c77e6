/** The palette's actions, in Token Action HUD Core. No companion module is needed. */
import type { Command } from "../../engine/command.ts";
import { offersTo } from "../../engine/offers.ts";
import { actionsOf, scopeOf } from "../../engine/perform.ts";
import { RULESETS } from "../../rules/index.ts";
import { reader, tr } from "../host/i18n.ts";
import { act } from "../apps/action-dialog/act.ts";
import type { Row } from "../apps/palette/layout.ts";
import { mayCommand, targetsOf } from "../apps/action-dialog/selection.ts";
import { iconPath } from "../host/system.ts";
import { isRepeat } from "../ui/click-guard.ts";
import { rulesetFor } from "../world/fighters.ts";
import { worldAround } from "../world/rules-world.ts";
import { loadTables } from "../world/tables.ts";

type Data = Record<string, unknown>;

interface Handler {
  actor?: Actor.Implementation | null;
}

interface Core {
  ActionHandler: new () => Handler & { addActions(actions: Data[], group: Data): void };
  RollHandler: new () => Handler & { action: { system: Pick<Command, "action" | "options"> } };
  SystemManager: new () => Record<never, never>;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      tokenActionHudCoreApiReady: (core: { api: Core }) => void;
      tokenActionHudSystemReady: (system: { api: Data }) => void;
      forceUpdateTokenActionHud: () => void;
    }
  }
}

/** The default layout. One serves the whole world, so it has both rulesets' groups; the HUD hides the empty ones. */
function defaults(): Data {
  const names = new Map<string, string>();
  for (const ruleset of RULESETS) {
    for (const action of actionsOf(ruleset).values()) {
      const id = `${ruleset.id}-${action.group}`;
      if (action.group && !action.impersonal && !names.has(id))
        names.set(id, tr(`${scopeOf(ruleset, action)}.group.${action.group}`));
    }
  }
  const groups = [...names].map(([id, name]) => ({ id, name, listName: name, type: "system" }));
  const layout = groups.map((group) => {
    const { id, name } = group;
    return { id, nestId: id, name, groups: [{ ...group, nestId: `${id}_${id}`, settings: { showTitle: false } }] };
  });
  return { layout, groups };
}

function buttonFor({ key, icon, name, variant, rule, cost, reason, availability, offer }: Row): Data {
  const label = variant ? tr("palette.variant", { action: name, variant }) : name;
  // The HUD shows `name` as text, and these others as HTML.
  const html = foundry.utils.escapeHTML;
  return {
    id: key,
    name: label,
    fullName: html(label),
    tooltip: [reason, rule].flatMap((words) => (words ? `<p>${html(words)}</p>` : [])).join(""),
    info1: { text: cost, title: html(cost) },
    img: iconPath(icon),
    cssClass: availability === "allowed" ? "" : "dw-hud-unavailable",
    system: { action: offer.action.id, options: offer.command.options },
  };
}

function connect({ api }: { api: Core }): void {
  class Actions extends api.ActionHandler {
    async buildSystemActions(): Promise<void> {
      const { actor } = this;
      if (!mayCommand(actor)) return;
      const ruleset = rulesetFor(actor);
      const [{ layOut }] = await Promise.all([import("../apps/palette/layout.ts"), loadTables(ruleset)]);
      const offers = offersTo(ruleset, worldAround(actor), { actor: actor.uuid, targets: targetsOf(actor) });
      const { groups, endTurn } = layOut(offers, {}, reader());
      const rows = [...groups.flatMap((group) => group.rows), ...(endTurn ? [endTurn] : [])];
      for (const id of new Set(rows.map(({ offer }) => offer.action.group))) {
        const buttons = rows.filter(({ offer }) => offer.action.group === id).map(buttonFor);
        this.addActions(buttons, { id: `${ruleset.id}-${id}`, type: "system" });
      }
    }
  }
  class Clicks extends api.RollHandler {
    async handleActionClick(event: Event): Promise<void> {
      if (isRepeat(event)) return;
      const { action, options } = this.action.system;
      await act(this.actor ?? null, action, options, event);
    }
  }
  class SystemManager extends api.SystemManager {
    getActionHandler = (): Actions => new Actions();
    getRollHandler = (): Clicks => new Clicks();
    getAvailableRollHandlers = (): Data => ({ core: tr("system.title") });
    registerDefaults = defaults;
  }
  Hooks.callAll("tokenActionHudSystemReady", { api: { SystemManager, requiredCoreModuleVersion: "2" } });
  // What is allowed depends on the target, which the HUD does not watch.
  Hooks.on("targetToken", (user) => void (user === game.user && Hooks.callAll("forceUpdateTokenActionHud")));
}

export function register(): void {
  Hooks.once("tokenActionHudCoreApiReady", connect);
}
