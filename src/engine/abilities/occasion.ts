/** Making one occasion from another. Every attack makes several, and a spread with more fields after it is far slower. */
import type { Fighter, RulesetTypes } from "../state.ts";
import type { Occasion } from "./vocabulary.ts";

/** A copy to fill in further. */
export const copyOf = <R extends RulesetTypes>(from: Occasion<R>): Occasion<R> =>
  ({
    ctx: from.ctx,
    other: from.other,
    item: from.item,
    otherItem: from.otherItem,
    through: from.through,
    trait: from.trait,
    purpose: from.purpose,
    action: from.action,
    range: from.range,
    damageKind: from.damageKind,
    result: from.result,
    face: from.face,
    degrees: from.degrees,
    critical: from.critical,
    location: from.location,
    dealt: from.dealt,
    resisted: from.resisted,
    gauge: from.gauge,
    status: from.status,
    facts: from.facts,
  }) satisfies Record<keyof Occasion, unknown>;

export const amended = <R extends RulesetTypes>(from: Occasion<R> | undefined, changes: Occasion<R>): Occasion<R> =>
  from ? Object.assign(copyOf(from), changes) : changes;

/** The same occasion from the side of `actor`'s opponent. A technique's abilities stay with its user. */
export function fromOtherSide<R extends RulesetTypes>(
  actor: Fighter<R> | undefined,
  occasion: Occasion<R> = {},
): Occasion<R> {
  const met = copyOf(occasion);
  met.other = actor;
  met.item = occasion.otherItem;
  met.otherItem = occasion.item;
  met.through = undefined;
  return met;
}
