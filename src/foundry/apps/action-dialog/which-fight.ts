/** Asks which fight is meant, when a fighter is in several and their token does not tell. */
import { mention } from "../../../engine/text.ts";
import { tr } from "../../host/i18n.ts";
import { isConcealed } from "../../world/concealed.ts";
import { combatantsOf, hasNoMap } from "../../world/fight.ts";
import { chooseFight, chosenFight, fightsOf, sceneOf, sceneAndCombatOfCombat } from "../../world/scene-and-combat.ts";

const MOST_NAMED = 3;

function describe(combat: Combat.Implementation, self: string, n: number): string {
  const scene = hasNoMap(combat) ? undefined : sceneOf(sceneAndCombatOfCombat(combat));
  const others = [...combatantsOf(combat)]
    .filter(([id, { token }]) => id !== self && !isConcealed(id, token))
    .slice(0, MOST_NAMED)
    .map(([id]) => mention({ id }));
  const place = scene ? scene.navName || scene.name : tr("palette.whichFight.noMap");
  return tr("palette.whichFight.option", { n, place, others });
}

export function needsFightChoice(actor: Actor.Implementation): boolean {
  const fights = fightsOf(actor);
  return fights.length > 1 && !chosenFight(actor, fights);
}

/** Asks the user to choose a fight. Returns false if they close the dialog. */
export async function askWhichFight(actor: Actor.Implementation): Promise<boolean> {
  const fights = fightsOf(actor);
  const question = tr("palette.whichFight.question", { who: mention({ id: actor.uuid }) });
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: tr("palette.whichFight.title") },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    buttons: fights.map((combat, index) => ({
      action: combat.id ?? "",
      label: describe(combat, actor.uuid, index + 1),
    })),
  });
  const combat = fights.find(({ id }) => id === answer);
  if (combat) chooseFight(actor, combat);
  return combat !== undefined;
}
