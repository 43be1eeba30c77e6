/** What this user must not see: hidden fighters, and statuses gained from an action with a private roll mode. */
import { ongoingOf } from "../../engine/abilities/listing.ts";
import type { Change } from "../../engine/changes.ts";
import { copy, writePath } from "../../engine/json.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Fighter } from "../../engine/state.ts";
import type { Label } from "../../engine/text.ts";
import { exchangeIn } from "./messages.ts";
import { actorOf, fighterOf, rulesetOf } from "./fighters.ts";
import { type Audience, isHidden, mayRead } from "./secrets.ts";

/** A stance lasts a round or two, so older cards are not read. */
const RECENT_CARDS = 500;

const isObserved = (actor: Actor.Implementation, user: Audience = game.user): boolean =>
  user !== null && actor.testUserPermission(user, "OBSERVER");

export function isConcealed(fighter: string, token?: TokenDocument.Implementation | null): boolean {
  const actor = actorOf(fighter);
  return actor !== undefined && !isObserved(actor) && isHidden(actor, token ?? undefined);
}

/**
 * Identifies a status or a pending effect by its label with the numbers zeroed, since they change as it counts down.
 */
export const statusKey = (label: Label): string =>
  JSON.stringify(label, (_key, value: unknown) => (typeof value === "number" ? 0 : value));

const statusKeysOn = (ruleset: Ruleset, fighter: Fighter): string[] =>
  [...ruleset.statusesOf(fighter), ...ongoingOf(ruleset, fighter)].map(statusKey);

function statusKeysAdded(ruleset: Ruleset, fighter: Fighter, changes: readonly Change[]): string[] {
  const signs = (when: "before" | "after"): string[] => {
    const system = copy(fighter.system);
    for (const change of changes) writePath(system, change.path, copy(change[when]));
    return statusKeysOn(ruleset, { ...fighter, system });
  };
  const before = signs("before");
  return signs("after").filter((key) => !before.includes(key));
}

/** The keys of the fighter's current statuses that came from an action whose card `user` may not read. */
export function secretStatusKeys(id: string, user: Audience = game.user): Set<string> {
  const [actor, secret] = [actorOf(id), new Set<string>()];
  const ruleset = rulesetOf(actor);
  if (!actor || !ruleset || isObserved(actor, user)) return secret;
  const recent = game.messages.contents.slice(-RECENT_CARDS);
  const first = recent.findIndex(({ whisper }) => whisper.length > 0);
  if (first < 0) return secret;
  const fighter = fighterOf(actor);
  // Anyone can see that a fighter is down.
  if (ruleset.isOut(fighter)) return secret;
  for (const exchange of recent.slice(first).map(exchangeIn)) {
    if (exchange?.command.actor !== id || !["applying", "done"].includes(exchange.status)) continue;
    if (exchange.plan?.then === "undone") continue;
    // A card that is being written has its changes in its plan, and one that is being corrected has them in both.
    const keys = [exchange.changes, exchange.plan?.changes ?? []].flatMap((changes) => {
      const own = changes.filter(({ subject }) => subject.kind === "system" && subject.fighter === id);
      return own.length > 0 ? statusKeysAdded(ruleset, fighter, own) : [];
    });
    for (const key of keys) secret[mayRead(exchange, user) ? "delete" : "add"](key);
  }
  return new Set(statusKeysOn(ruleset, fighter).filter((key) => secret.has(key)));
}
