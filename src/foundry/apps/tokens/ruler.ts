/** Puts the price of the move in the last label of Foundry's ruler. */
import { templatePath } from "../../host/system.ts";

type Ruler = foundry.canvas.placeables.tokens.TokenRuler;
type Labelling = Ruler["_getWaypointLabelContext"];

export function registerRuler(): void {
  // Foundry asks for a label with no time to wait, and a token is selected before it is dragged.
  let labels: typeof import("./move-label.ts") | undefined;
  Hooks.once("controlToken", () => void import("./move-label.ts").then((loaded) => (labels = loaded)));

  CONFIG.Token.rulerClass = class DoomedRuler extends foundry.canvas.placeables.tokens.TokenRuler {
    static override WAYPOINT_LABEL_TEMPLATE = templatePath("tokens/waypoint-label");

    protected override _getWaypointLabelContext(...[waypoint, state]: Parameters<Labelling>): ReturnType<Labelling> {
      const context = super._getWaypointLabelContext(waypoint, state);
      // Foundry shows a drag to everyone, but what a fighter has left to spend is its owner's business.
      if (!context || waypoint.next || !this.token.isOwner) return context;
      return Object.assign(context, { move: labels?.labelOf(this.token.document, waypoint) });
    }
  };
}
