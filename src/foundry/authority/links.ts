/** Ends a link, such as a grapple, when one side's token or actor is copied, replaced or deleted. */
import type { Command } from "../../engine/command.ts";
import { linksOf, unlinking } from "../../engine/links.ts";
import { RULESETS } from "../../rules/index.ts";
import type { Participant } from "../host/exchange.ts";
import { isOwnWrite } from "../host/system.ts";
import { actorOf, fighterOf, rulesetOf } from "../world/fighters.ts";
import { exchangeIn, isTrusted } from "../world/messages.ts";
import { sceneOf, tokenOn } from "../world/scene-and-combat.ts";
import { worldOn } from "../world/rules-world.ts";
import { asStored, documentsOn } from "../world/stored-values.ts";
import { writeChanges } from "../world/write.ts";
import { gmOnline, submit } from "./client.ts";
import { syncStatuses } from "./commit.ts";
import { isWriter } from "./election.ts";
import { enqueue, replying, serve } from "./writer.ts";

const NOWHERE = { scene: null, combat: null };

/** The scenes to check for broken links once the current batch of deletions is over. */
const disturbed = new Set<Scene.Implementation>();
/** Fighters that still exist, but have lost their token or been replaced by an import. */
const parted = new Set<string>();
let due = false;

function partnersOf(actor: Actor.Implementation): string[] {
  const ruleset = rulesetOf(actor);
  return ruleset ? linksOf(ruleset, fighterOf(actor)) : [];
}

const ownActorsOf = (tokens: readonly TokenDocument.Implementation[]): Actor.Implementation[] =>
  tokens.flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? [])));

/** Clears the links that a copy inherited from its original. It makes no card, since nothing happened in play. */
function freeCopies(copies: readonly Actor.Implementation[], maker: string): void {
  // With no GM online there is no writer, and whoever made the copy frees it.
  const alone = !gmOnline() && maker === game.user.id;
  for (const actor of alone || isWriter() ? copies : []) {
    const ruleset = rulesetOf(actor);
    if (!ruleset || partnersOf(actor).length === 0) continue;
    const free = async (): Promise<void> => {
      const documents = documentsOn(ruleset, NOWHERE);
      await writeChanges(documents, asStored(documents, unlinking(ruleset, worldOn(ruleset, NOWHERE), actor.uuid)));
      await syncStatuses([actor.uuid]);
    };
    void (alone ? free().catch(console.warn) : enqueue(free));
  }
}

interface Link {
  actor: Actor.Implementation;
  other: string;
}

function linksOn(scenes: Iterable<Scene.Implementation>): Link[] {
  const actors = [...game.actors, ...[...scenes].flatMap(({ tokens }) => ownActorsOf(tokens.contents))];
  return actors.flatMap((actor) => partnersOf(actor).map((other) => ({ actor, other })));
}

/** The commands that end the links to anyone who is gone, and those of a pair that `isParted`. */
function endingsOf(links: readonly Link[], isParted: (link: Link) => boolean): Command[] {
  const commands = new Map<string, Command>();
  const end = (targets: string[], mutual: boolean): unknown =>
    commands.set([mutual, ...targets].join(), { action: "endLinks", targets, options: { mutual } });
  for (const ruleset of RULESETS) {
    const left = links.filter(({ actor, other }) => rulesetOf(actor) === ruleset && !actorOf(other));
    if (left.length > 0) end([...new Set(left.map(({ actor }) => actor.uuid))], false);
  }
  // Both sides of a pair ask for the same command, which is sent once.
  for (const link of links) if (actorOf(link.other) && isParted(link)) end([link.actor.uuid, link.other].sort(), true);
  return [...commands.values()];
}

function endBrokenLinks(): void {
  const endings = endingsOf(linksOn(disturbed), ({ actor, other }) => parted.has(other) || parted.has(actor.uuid));
  for (const command of endings) void submit(command, { mode: "gm", quiet: true });
  disturbed.clear();
  parted.clear();
}

/** True if the pair's last card shows one of them on a map from which their token has since gone. */
function hasLostToken({ actor, other }: Link): boolean {
  const pairOn = (message: ChatMessage.Implementation | undefined): Participant[] =>
    (isTrusted(message) && exchangeIn(message)?.cast.filter(({ id }) => id === actor.uuid || id === other)) || [];
  const last = game.messages.contents.findLast((message) => pairOn(message).length === 2);
  const stage = exchangeIn(last)?.stage;
  return Boolean(stage && sceneOf(stage) && pairOn(last).some(({ id, place }) => place && !tokenOn(stage, id)));
}

/** Ends the links that broke while there was no writer. It runs in the writer's queue, ahead of the waiting commands. */
export async function endLinksLeftBroken(): Promise<void> {
  const inPlay = (scene: Scene.Implementation): boolean =>
    scene.active || scene === game.scenes.current || game.combats.some((combat) => combat.scene === scene);
  for (const command of endingsOf(linksOn(game.scenes.filter(inPlay)), hasLostToken)) {
    const ruleset = rulesetOf(actorOf(command.targets?.[0]))?.id ?? "";
    const request = { id: foundry.utils.randomID(), ruleset, command, stage: NOWHERE, turn: "", partOf: null };
    await replying(() => serve({ ...request, kind: "command", mode: "gm" }, game.user));
  }
}

function lookSoon(scenes: readonly Scene.Implementation[], fighter?: string): void {
  if (!isWriter()) return;
  for (const scene of scenes) disturbed.add(scene);
  if (fighter) parted.add(fighter);
  if (due) return;
  due = true;
  void enqueue(async () => endBrokenLinks()).finally(() => (due = false));
}

/**
 * The scenes where an actor's partner may be: those with the actor's token, and the current one for play with no map.
 */
const scenesOf = (actor: Actor.Implementation): Scene.Implementation[] =>
  game.scenes.filter(
    (scene) => scene === game.scenes.current || scene.tokens.some(({ actorId }) => actorId === actor.id),
  );

function tokenGone({ parent: scene, actorLink, actorId }: TokenDocument.Implementation): void {
  if (!scene) return;
  const linked = actorLink ? game.actors.get(actorId ?? "")?.uuid : undefined;
  lookSoon([scene], linked && !tokenOn({ scene: scene.id, combat: null }, linked) ? linked : undefined);
}

export function watchLinks(): void {
  Hooks.on("createActor", (actor, _options, user) => freeCopies(actor.pack ? [] : [actor], user));
  Hooks.on("createToken", (token, _options, user) => freeCopies(ownActorsOf([token]), user));
  Hooks.on("createScene", (scene, _options, user) => freeCopies(ownActorsOf(scene.tokens.contents), user));
  // The system deletes only the self-check's own actors and scenes, which all go together.
  Hooks.on("deleteActor", (actor, options) => void (isOwnWrite(options) || lookSoon(scenesOf(actor))));
  Hooks.on("deleteScene", (_scene, options) => void (isOwnWrite(options) || lookSoon([])));
  Hooks.on("deleteToken", tokenGone);
  Hooks.on("updateToken", (token, changed, _options, user) => {
    // The token is now another fighter.
    if (!("actorLink" in changed || "actorId" in changed)) return;
    freeCopies(ownActorsOf([token]), user);
    lookSoon(token.parent ? [token.parent] : []);
  });
  Hooks.on("updateActor", (actor, _changed, options, user) => {
    // Importing a file replaces an actor's data whole.
    if (options.recursive !== false || options.diff !== false || isOwnWrite(options) || actor.pack) return;
    freeCopies([actor], user);
    lookSoon(scenesOf(actor), actor.uuid);
  });
}
