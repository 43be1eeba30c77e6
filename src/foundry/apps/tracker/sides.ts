/** The GM's control for a fighter's side. */
import { type Side, SIDES } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import { submit } from "../../authority/client.ts";
import { tr } from "../../host/i18n.ts";
import { el, symbol } from "../../ui/elements.ts";
import { seatOfCombatant } from "../../world/fight.ts";
import { usualSide } from "../../world/fighters.ts";

const SYMBOLS = { friendly: "shield", hostile: "flag", neutral: "circle-minus" };

export const sideOf = (combatant: Combatant.Implementation, actor: Actor.Implementation): Side =>
  seatOfCombatant(combatant).side ?? usualSide(actor, combatant.token);

/** An icon with a transparent select over it, because the row has no room for the side's name. */
export function sidePicker(combat: Combat.Implementation, fighter: string, side: Side): HTMLElement {
  const label = tr("tracker.side", { side: text(`side.${side}`) });
  const options = SIDES.map((value) => el("option", { value, selected: value === side && "" }, tr(`side.${value}`)));
  const list = el("select", { "aria-label": label }, ...options) as HTMLSelectElement;
  // Foundry's rows have actions of their own.
  for (const type of ["click", "dblclick", "change"]) list.addEventListener(type, (event) => event.stopPropagation());
  list.addEventListener("change", () => {
    void submit({ action: "setSide", targets: [fighter], options: { side: list.value } }, { combat, mode: "gm" });
    // The row is drawn again once the side has changed.
    list.value = side;
  });
  return el("span.dw-side", { "data-side": side, "data-dw-tip": label }, symbol(SYMBOLS[side]), list);
}
