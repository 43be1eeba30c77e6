/** What a user may be shown. Foundry sends every document to every client, so these govern the screen, not the wire. */
import type { CastMember, Exchange } from "../authority/record.ts";
import { tr } from "../i18n.ts";
import { setting } from "../settings.ts";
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

/** `was` stands in for a token that is deleted or on another scene. */
export function isHidden(actor: Actor.Implementation, token = tokenOf(actor), was = false): boolean {
  return (
    (token?.hidden ?? was) ||
    game.combats.some(({ combatants }) => combatants.some((one) => one.hidden && one.actor === actor))
  );
}

/** A fighter's name for `user`. `cast` stands in for one who has since been deleted, and keeps an old secret. */
export function nameFor(fighter: string, cast: readonly CastMember[] = [], user: Audience = game.user): string {
  const actor = actorOf(fighter);
  const member = cast.find(({ id }) => id === fighter);
  const known = observes(user, actor);
  const token = known ? actor?.token : actor && tokenOf(actor);
  if (!known && (actor ? isHidden(actor, token ?? undefined, member?.hidden) : member?.hidden))
    return tr("secret.someone");
  return member?.name ?? token?.name ?? actor?.name ?? tr("secret.someone");
}

/** Whether the roll mode lets `user` read a card at all. */
export function mayRead({ mode, sender }: Pick<Exchange, "mode" | "sender">, user: Audience = game.user): boolean {
  if (!user) return mode === "public";
  const own = user.id === sender;
  return { public: true, gm: own || user.isGM, blind: user.isGM, self: own }[mode];
}

/** Whether `user` may give what a paused exchange waits for. */
export function mayAnswer({ question, dice }: Exchange, user: User.Implementation = game.user): boolean {
  const wanted = question ?? dice;
  if (!wanted || user.isGM) return wanted !== null;
  return !question?.gm && (actorOf(wanted.who)?.testUserPermission(user, "OWNER") ?? false);
}

/** The player at the table who owns a fighter, or else the GM. */
export function ownerOf(fighter: string): User.Implementation | undefined {
  const actor = actorOf(fighter);
  const owners = game.users.filter(
    (user) => user.active && !user.isGM && (actor?.testUserPermission(user, "OWNER") ?? false),
  );
  return owners.find((user) => user.character === actor) ?? owners[0] ?? game.users.activeGM ?? undefined;
}
