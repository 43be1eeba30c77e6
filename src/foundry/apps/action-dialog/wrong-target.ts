/** Someone is usually still targeted from the last action, and must not be healed or struck by accident. */
import { type Offer, offerFor } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { World } from "../../../engine/state.ts";
import { type Label, mention, text } from "../../../engine/text.ts";
import { isConcealed } from "../../world/concealed.ts";

/** What to ask before helping an enemy or harming an ally. It gives no hidden fighter away. */
export function warningFor({ intent, misaimed }: Offer): Label | undefined {
  const who = misaimed.filter((id) => !isConcealed(id)).map((id) => mention({ id }));
  return intent && who.length > 0 ? text(`palette.dialog.${intent}`, { who }) : undefined;
}

/** Drops an enemy from help if they are all that stands in the way, as when bandaging oneself. */
export function reaimed(ruleset: Ruleset, world: World, offer: Offer): Offer {
  if (offer.refusal === undefined || offer.intent !== "help" || offer.misaimed.length === 0) return offer;
  const alone = offerFor(ruleset, world, { ...offer.command, targets: [] });
  return alone && alone.refusal === undefined ? { ...alone, variant: offer.variant } : offer;
}
