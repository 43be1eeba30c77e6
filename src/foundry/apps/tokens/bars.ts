/** A token's bar shows what is left. Only the drawing changes: the HUD still shows and edits the stored number. */
import { rulesetOf } from "../../world/fighters.ts";
import { isFallen } from "../../world/statuses.ts";
import { fillOf } from "./bar-fill.ts";

export function registerBars(): void {
  CONFIG.Token.objectClass = class DoomedToken extends CONFIG.Token.objectClass {
    protected override _drawBar(
      index: number,
      bar: PIXI.Graphics,
      data: NonNullable<TokenDocument.GetBarAttributeReturn>,
    ): boolean {
      const { actor } = this;
      const ruleset = rulesetOf(actor);
      const value = actor && ruleset ? fillOf(ruleset, data, isFallen(actor)) : data.value;
      return super._drawBar(index, bar, { ...data, value });
    }
  };
}
