/** Takes out of Foundry's own rows what a player must not see. */
import { iconPath } from "../../host/system.ts";
import { el } from "../../ui/elements.ts";
import { isConcealed, secretStatusKeys, statusKey } from "../../world/concealed.ts";
import { rulesetOf } from "../../world/fighters.ts";

/** Foundry leaves out a hidden combatant, but not one whose token was hidden after joining. */
export function keepSecrets(tracker: HTMLElement, combat: Combat.Implementation | null): void {
  if (game.user.isGM) return;
  for (const row of tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const combatant = combat?.combatants.get(row.dataset.combatantId ?? "");
    const [actor, ruleset] = [combatant?.actor, rulesetOf(combatant?.actor)];
    if (!actor || !ruleset) continue;
    if (isConcealed(actor.uuid, combatant?.token)) row.remove();
    const icons = [...row.querySelectorAll(".token-effects img")];
    const secret = icons.length > 0 ? secretStatusKeys(actor.uuid) : undefined;
    for (const status of ruleset.statuses.filter((id) => secret?.has(statusKey(id)))) {
      const icon = icons.find((one) => one.getAttribute("src") === iconPath(`${ruleset.id}.status.${status}`));
      // The container is replaced too, because its tooltip lists every effect.
      const holder = icon?.parentElement;
      icon?.remove();
      holder?.replaceWith(el("div.token-effects", {}, ...holder.children));
    }
  }
}
