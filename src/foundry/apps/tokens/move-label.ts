/** What a dragged token's move will cost, and whom it provokes. */
import { previewMove } from "../../../engine/map/preview.ts";
import { mention, text } from "../../../engine/text.ts";
import { moveByDrag, type MovementWaypoint } from "../../documents/movement.ts";
import { say } from "../../host/i18n.ts";
import { rulesetFor } from "../../world/fighters.ts";
import { seenWorld } from "../../world/seen-world.ts";

interface RulerWaypoint extends MovementWaypoint {
  stage: string;
  previous: RulerWaypoint | null;
}

interface MoveLabel {
  price: string;
  provokes: string[];
  warnings: string[];
}

/** The legs of this drag. The ruler also holds the turn's earlier moves, which are already paid for. */
function plannedUpTo(last: RulerWaypoint): RulerWaypoint[] {
  const planned: RulerWaypoint[] = [];
  for (let at = last; at.previous && at.stage === "planned"; at = at.previous) planned.push(at);
  return planned.reverse();
}

export function labelOf(token: TokenDocument.Implementation, last: RulerWaypoint): MoveLabel | undefined {
  const { actor } = token;
  const command = moveByDrag(token, plannedUpTo(last));
  if (!actor || !command) return undefined;
  const world = seenWorld(actor);
  const preview = previewMove(rulesetFor(actor), world, command);
  if (!preview) return undefined;
  const { metres, provokes, offer } = preview;
  const { cost, refusal, limits } = offer;
  return {
    price: say(cost ? text("ruler.price", { metres, cost }) : text("ruler.metres", { metres })),
    provokes: provokes
      .filter(({ id }) => world.present().includes(id))
      .map(({ id, reaction }) => say(text("ruler.provokes", { reaction, who: mention({ id }) }))),
    warnings: (refusal === undefined ? limits : [refusal]).map((warning) => say(warning)),
  };
}
