/** Guards against a target left over from the last action, so that nobody is healed or struck by accident. */
import { type Offer, offerFor } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { World } from "../../../engine/state.ts";
import { type Label, mention, text } from "../../../engine/text.ts";
import { isConcealed } from "../../world/concealed.ts";

/** The warning to show before helping an enemy or harming an ally. It names no hidden fighter. */
export function wrongTargetWarning({ intent, misaimed }: Offer): Label | undefined {
  const who = misaimed.filter((id) => !isConcealed(id)).map((id) => mention({ id }));
  return intent && who.length > 0 ? text(`palette.dialog.${intent}`, { who }) : undefined;
}

/** Removes an enemy target from a helpful action if that makes it allowed, as when bandaging oneself. */
export function withoutWrongTarget(ruleset: Ruleset, world: World, offer: Offer): Offer {
  if (offer.refusal === undefined || offer.intent !== "help" || offer.misaimed.length === 0) return offer;
  const alone = offerFor(ruleset, world, { ...offer.command, targets: [] });
  return alone && alone.refusal === undefined ? { ...alone, variant: offer.variant } : offer;
}
