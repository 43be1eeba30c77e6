/** Takes out of Foundry's own rows what a player must not see. */
import { isConcealed } from "../../world/concealed.ts";

/** Foundry leaves out a hidden combatant, but not one whose token was hidden after joining. */
export function keepSecrets(tracker: HTMLElement, combat: Combat.Implementation | null): void {
  if (game.user.isGM) return;
  for (const row of tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const combatant = combat?.combatants.get(row.dataset.combatantId ?? "");
    if (combatant?.actor && isConcealed(combatant.actor.uuid, combatant.token)) row.remove();
  }
}
