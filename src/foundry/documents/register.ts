import { followHouseRules } from "./models/gauges.ts";
import { offeredRulesets, onSetting } from "../host/settings.ts";
import { rulesetOf } from "../world/fighters.ts";
import { DoomedActor } from "./actor.ts";
import { DoomedCombat } from "./combat.ts";
import { DoomedCombatant } from "./combatant.ts";
import { DoomedActiveEffect, warnOfFaults } from "./effect.ts";
import { DoomedItem } from "./item.ts";
import { beforeTokenMoves } from "./movement.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: typeof beforeTokenMoves;
    }
  }
}

/** Takes the types of a ruleset that the world does not offer out of Foundry's "create" dialogs. */
function hideUnofferedTypes(_dialog: unknown, element: HTMLElement): void {
  const offered = offeredRulesets();
  for (const option of element.querySelectorAll<HTMLOptionElement>('select[name="type"] option')) {
    const ruleset = rulesetOf({ type: option.value });
    if (ruleset && !offered.includes(ruleset)) option.remove();
  }
}

export function register(): void {
  CONFIG.Actor.documentClass = DoomedActor;
  CONFIG.Item.documentClass = DoomedItem;
  CONFIG.ActiveEffect.documentClass = DoomedActiveEffect;
  CONFIG.Combat.documentClass = DoomedCombat;
  CONFIG.Combatant.documentClass = DoomedCombatant;
  if (game.release.generation < 14) CONFIG.ActiveEffect.legacyTransferral = false;
  Hooks.on("preMoveToken", beforeTokenMoves);
  Hooks.on("createActiveEffect", (effect, _options, userId) => warnOfFaults(effect, userId));
  Hooks.on("updateActiveEffect", (effect, _changed, _options, userId) => warnOfFaults(effect, userId));
  onSetting(["houseRules"], followHouseRules);
  Hooks.on("renderDialogV2", hideUnofferedTypes);
}
