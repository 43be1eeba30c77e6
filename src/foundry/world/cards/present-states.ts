import type { Exchange, FighterState } from "../../host/exchange.ts";
import { rulesetSettings } from "../../host/settings.ts";
import { actorOf, fighterOf, rulesetById, rulesetOf } from "../fighters.ts";
import { combatOf, tokenOn } from "../scene-and-combat.ts";
import { isHidden } from "../secrets.ts";

/** The state, at this moment, of everyone in the exchange's fight. */
export function presentStates({ ruleset: rules, stage, command }: Exchange): FighterState[] {
  const ruleset = rulesetById(rules);
  // The combat is already deleted when a fight ends, but the command names its fighters.
  const ids = combatOf(stage)?.turns.flatMap(({ actor }) => actor?.uuid ?? []) ?? command.targets ?? [];
  return [...new Set(ids)].flatMap((id): FighterState[] => {
    const [actor, token] = [actorOf(id), tokenOn(stage, id)];
    if (!actor || !ruleset || rulesetOf(actor) !== ruleset) return [];
    const fighter = fighterOf(actor);
    const [field, main] = Object.entries(ruleset.gauges(fighter, rulesetSettings(ruleset)))[0] ?? [];
    return [
      {
        id,
        name: token?.name ?? actor.name,
        hidden: isHidden(actor, token),
        gauge: [field ?? "", main?.value ?? 0, main?.max ?? 0],
        statuses: ruleset.statusesOf(fighter),
        out: ruleset.isOut(fighter),
      },
    ];
  });
}
