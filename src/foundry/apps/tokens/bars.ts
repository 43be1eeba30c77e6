/** A token's bar shows what is left. Only the drawing changes: the HUD still shows and edits the stored number. */
import { macrosOf } from "../../../rules/macros.ts";
import { gaugeNames } from "../../documents/models/models.ts";
import { rulesetOf } from "../../world/fighters.ts";
import { isFallen } from "../../world/statuses.ts";

interface Bar {
  attribute: string;
  value: number;
  max?: number;
}

function leftOf(actor: Actor.Implementation | null, { attribute, value, max = 0 }: Bar): number {
  const ruleset = rulesetOf(actor);
  if (!actor || !ruleset) return value;
  if (attribute === gaugeNames(ruleset)[0] && isFallen(actor)) return 0;
  // The gauges that can overflow, pain and fatigue, are the ones that count up.
  return macrosOf(ruleset).gauges[attribute]?.overflows ? Math.max(0, max - value) : value;
}

export function registerBars(): void {
  CONFIG.Token.objectClass = class DoomedToken extends CONFIG.Token.objectClass {
    protected override _drawBar(
      index: number,
      bar: PIXI.Graphics,
      data: NonNullable<TokenDocument.GetBarAttributeReturn>,
    ): boolean {
      return super._drawBar(index, bar, { ...data, value: leftOf(this.actor, data) });
    }
  };
}
