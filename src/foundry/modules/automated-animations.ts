/**
 * Tells Automated Animations who acts on whom. By itself it would use the targets of the card's author, who is the GM.
 */
import { actionsOf } from "../../engine/perform.ts";
import type { Item as RulesItem } from "../../engine/state.ts";
import type { Exchange } from "../host/exchange.ts";
import { cardFor } from "../world/cards/viewer.ts";
import { wasSentHere } from "../authority/client.ts";
import { isWriter } from "../authority/election.ts";
import { actorOf, rulesetById } from "../world/fighters.ts";
import { mayKnowName } from "../world/secrets.ts";
import { tokenOn } from "../world/scene-and-combat.ts";

interface Animations {
  playAnimation(
    source: Token.Implementation,
    item: { name: string },
    options: { targets: Token.Implementation[]; hitTargets: Token.Implementation[]; playOnMiss: boolean },
  ): Promise<unknown>;
}

/** The exchanges already animated. A correction finishes one a second time, which must not play again. */
const played = new Set<string>();

/**
 * The item that the action used. For one that was used up, its plain data is enough, since the module can match by
 * name.
 */
function itemUsed({ command, changes }: Exchange): Item.Implementation | RulesItem | undefined {
  const picked = Object.values(command.options ?? {});
  const spent = changes.find(
    ({ subject, path }) => subject.kind === "item" && !path[0] && picked.includes(subject.item),
  );
  const item = actorOf(command.actor)?.items.find(({ id }) => id !== null && picked.includes(id));
  return item ?? (spent?.before as RulesItem | null | undefined) ?? undefined;
}

async function animate(module: Animations, exchange: Exchange): Promise<void> {
  const { command, stage, cast, landed = [] } = exchange;
  // Every client sees an animation, so it shows only what a card shows to everyone.
  const view = cardFor(exchange, null);
  const tokensOf = (fighters: readonly string[]): Token.Implementation[] =>
    fighters.flatMap((id) => (mayKnowName(id, cast, null) ? (tokenOn(stage, id)?.object ?? []) : []));
  const [source] = tokensOf(command.actor ? [command.actor] : []);
  const [ruleset, item] = [rulesetById(exchange.ruleset), itemUsed(exchange)];
  const action = ruleset && actionsOf(ruleset).get(command.action);
  // Drawing, reloading or handing over a weapon must not swing it.
  const usesItem = item && action?.group !== "belongings" && !("wear" in item.system);
  if (!view || !source || !(action?.attack || usesItem)) return;
  const aimed = command.targets ?? [];
  await module.playAnimation(source, item ?? { name: view.title }, {
    targets: tokensOf(aimed),
    hitTargets: tokensOf(action?.attack ? aimed.filter((id) => id === command.actor || landed.includes(id)) : aimed),
    playOnMiss: true,
  });
}

export function register(): void {
  Hooks.on("doomed-world.action", (exchange) => {
    const module = (globalThis as { AutomatedAnimations?: Animations }).AutomatedAnimations;
    if (!module || played.has(exchange.id)) return;
    played.add(exchange.id);
    // One tab plays it, and the module tells the others. The sender's is preferred, since the writer may be viewing
    // another scene.
    const isOurs = game.users.get(exchange.sender)?.active ? wasSentHere(exchange.id) : isWriter();
    if (isOurs) animate(module, exchange).catch(console.warn);
  });
}
