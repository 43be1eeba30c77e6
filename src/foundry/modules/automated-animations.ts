/** Left to itself the module would aim at the targets of the card's author, the GM, so it is told who acts on whom. */
import { actionsOf } from "../../engine/perform.ts";
import type { Item as RulesItem } from "../../engine/state.ts";
import type { Exchange } from "../host/exchange.ts";
import { cardFor } from "../world/cards/viewer.ts";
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

/** A correction finishes an exchange a second time. */
const played = new Set<string>();

/** The module matches by name what has no animation of its own, so plain data serves for an item that was used up. */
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
    // The module sends it on to the others. The sender has the scene in view, which the writer need not.
    const sender = game.users.get(exchange.sender);
    if ((sender?.active ? sender : game.users.activeGM) === game.user) animate(module, exchange).catch(console.warn);
  });
}
