/** Creates and deletes combats and combatants when the cards about them are undone. */
import { OWN_WRITE } from "../host/system.ts";
import { fightStateOf } from "../world/fight.ts";
import { combatOf } from "../world/scene-and-combat.ts";
import { syncTurnMarker } from "../world/turn-marker.ts";
import type { Exchange, Removed } from "../host/exchange.ts";

/**
 * Documents that a user deleted, keyed by the resulting action and its fighter, until that action's exchange stores
 * them.
 */
const awaitingCard = new Map<string, Removed>();

export function noteRemoved(action: string, fighter: string, removed: Removed): void {
  awaitingCard.set(`${action} ${fighter}`, removed);
}

export function takeRemoved({ action, targets = [] }: Exchange["command"]): Removed[] | undefined {
  const removed = targets.flatMap((fighter) => awaitingCard.get(`${action} ${fighter}`) ?? []);
  for (const fighter of targets) awaitingCard.delete(`${action} ${fighter}`);
  return removed.length > 0 ? removed : undefined;
}

/** Creates again the combat or the combatants that were deleted with a card. Doing it twice is harmless. */
export async function restoreCombatants({ stage, ending, removed = [] }: Exchange): Promise<void> {
  const options = { keepId: true, ...OWN_WRITE };
  if (ending && !combatOf(stage)) await Combat.implementation.create(ending.combat, options);
  const combat = combatOf(stage);
  for (const one of removed) {
    if ("combat" in one) {
      if (!game.combats.has(one.combat._id ?? "")) await Combat.implementation.create(one.combat, options);
      continue;
    }
    const { sceneId, tokenId, actorId } = one.combatant;
    const exists = tokenId ? game.scenes.get(sceneId ?? "")?.tokens.has(tokenId) : game.actors.has(actorId ?? "");
    if (
      !combat ||
      !exists ||
      combat.combatants.some((inCombat) => inCombat.tokenId === tokenId && inCombat.actorId === actorId)
    )
      continue;
    await combat.createEmbeddedDocuments("Combatant", [one.combatant], options);
    await syncTurnMarker(combat);
  }
}

/** Deletes the combatants whose `joinFight` has been undone, except the one whose turn it is. */
export async function removeJoinedCombatants({ stage, command: { action, targets = [] } }: Exchange): Promise<void> {
  const combat = combatOf(stage);
  if (action !== "joinFight" || !combat) return;
  const leaving = targets.filter((fighter) => fighter !== fightStateOf(combat).current);
  const ids = combat.combatants.contents.flatMap(({ id, actor }) =>
    id && leaving.includes(actor?.uuid ?? "") ? id : [],
  );
  await combat.deleteEmbeddedDocuments("Combatant", ids, { ...OWN_WRITE });
  await syncTurnMarker(combat);
}
