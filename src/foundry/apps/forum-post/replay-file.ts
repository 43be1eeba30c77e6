import { writeScenario } from "../../../engine/scenario/write.ts";
import type { Exchange } from "../../host/exchange.ts";
import { actorOf, rulesetById, usualSide } from "../../world/fighters.ts";
import { tokenOn } from "../../world/scene-and-combat.ts";
import { snapshotOf, worldOn } from "../../world/rules-world.ts";
import { loadTables } from "../../world/tables.ts";
import { exchangesOfFight } from "./exchanges.ts";

/** Saves the fight that `exchange` belongs to as a file for `doomed-world replay`. It holds every secret. */
export async function saveReplay(exchange: Exchange): Promise<void> {
  const ruleset = rulesetById(exchange.ruleset);
  if (!ruleset) return;
  await loadTables(ruleset);
  const played = exchangesOfFight(exchange);
  const world = worldOn(ruleset, exchange.stage);
  const named = played.flatMap(({ cast }) => cast.map(({ id }) => id));
  const end = snapshotOf(world, [...new Set([...world.present(), ...named])]);
  // The combatants record any change of side in the fight, so the fighters start the replay on their usual sides.
  for (const fighter of end.fighters) {
    const actor = actorOf(fighter.id);
    if (actor) fighter.side = usualSide(actor, tokenOn(exchange.stage, fighter.id));
  }
  end.fight ??= played.findLast(({ ending }) => ending !== null)?.ending?.fight ?? null;
  const file = JSON.stringify(writeScenario(ruleset.id, end, played), null, 1);
  foundry.utils.saveDataToFile(file, "application/json", `fight-${exchange.stage.combat ?? exchange.id}.json`);
}
