/**
 * What a user may be shown. Foundry sends every document to every client, so these checks only control what is
 * displayed.
 */
import type { Participant, Exchange } from "../host/exchange.ts";
import { tr } from "../host/i18n.ts";
import { setting } from "../host/settings.ts";
import { actorOf } from "./fighters.ts";

/** A user, or null for a reader with no rights of their own, as on a forum. */
export type Audience = User.Implementation | null;

const observes = (user: Audience, actor: Actor.Implementation | undefined): boolean =>
  user !== null && (user.isGM || (actor?.testUserPermission(user, "OBSERVER") ?? false));

/** A player sees the numbers of the party and of whoever they may observe, and an enemy's only if the GM allows it. */
export function maySeeNumbers(fighter: string, user: Audience = game.user): boolean {
  const actor = actorOf(fighter);
  return observes(user, actor) || setting("enemyNumbers") || (actor?.hasPlayerOwner ?? false);
}

const tokenOf = (actor: Actor.Implementation): TokenDocument.Implementation | undefined =>
  actor.token ?? game.scenes.current?.tokens.find((one) => one.actorLink && one.actorId === actor.id);

/** Whether a fighter's token or combatant is hidden. `was` is used if the token is deleted or on another scene. */
export function isHidden(actor: Actor.Implementation, token = tokenOf(actor), was = false): boolean {
  return (
    (token?.hidden ?? was) ||
    game.combats.some(({ combatants }) => combatants.some((one) => one.hidden && one.actor === actor))
  );
}

/** Whether `user` may know who a fighter is. If the fighter has been deleted, the card's record of them decides. */
export function mayKnowName(
  fighter: string,
  participants: readonly Pick<Participant, "id" | "hidden">[],
  user: Audience,
): boolean {
  const actor = actorOf(fighter);
  const was = participants.find(({ id }) => id === fighter)?.hidden;
  return observes(user, actor) || !(actor ? isHidden(actor, undefined, was) : was);
}

/** A fighter's name for `user`. */
export function nameFor(
  fighter: string,
  participants: readonly Participant[] = [],
  user: Audience = game.user,
): string {
  if (!mayKnowName(fighter, participants, user)) return tr("secret.someone");
  const actor = actorOf(fighter);
  const token = observes(user, actor) ? actor?.token : actor && tokenOf(actor);
  return participants.find(({ id }) => id === fighter)?.name ?? token?.name ?? actor?.name ?? tr("secret.someone");
}

/** Whether `user` may read a card at all. Its message decides, since a GM can reveal it or make it private. */
export function mayRead(
  { id, mode, sender }: Pick<Exchange, "id" | "mode" | "sender">,
  user: Audience = game.user,
): boolean {
  const message = game.messages.get(id);
  if (message ? message.whisper.length === 0 : mode === "public") return true;
  if (!user) return false;
  if (message ? message.blind : mode === "blind") return user.isGM;
  const own = user.id === sender;
  if (!message) return own || (mode === "gm" && user.isGM);
  return message.whisper.includes(user.id) || (own && message.author === user);
}

/** Whether `user` may give what a paused exchange waits for. */
export function mayAnswer({ question, dice }: Exchange, user: User.Implementation = game.user): boolean {
  const wanted = question ?? dice;
  if (!wanted || user.isGM) return wanted !== null;
  return !question?.gm && (actorOf(wanted.who)?.testUserPermission(user, "OWNER") ?? false);
}

/** The connected player who owns a fighter, or else the active GM. */
export function ownerOf(fighter: string): User.Implementation | undefined {
  const actor = actorOf(fighter);
  const owners = game.users.filter(
    (user) => user.active && !user.isGM && (actor?.testUserPermission(user, "OWNER") ?? false),
  );
  return owners.find((user) => user.character === actor) ?? owners[0] ?? game.users.activeGM ?? undefined;
}
