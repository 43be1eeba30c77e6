/** Keeps Foundry's own round and turn in step with the fight's state. */
import { OWN_WRITE, SYSTEM_ID } from "../host/system.ts";
import { fightStateOf } from "./fight.ts";

/** Calls the hooks that Foundry's own turn methods would. Ours replace those methods, and modules rely on the hooks. */
function announceTurn(
  combat: Combat.Implementation,
  marker: { round: number; turn: number | null },
  delta: number,
): void {
  const rounds = marker.round - combat.round;
  const hook = combat.round === 0 ? "combatStart" : rounds === 0 ? "combatTurn" : "combatRound";
  const direction = (rounds || (marker.turn ?? -1) - (combat.turn ?? -1)) < 0 ? -1 : 1;
  const hooks = Hooks as { callAll(hook: string, ...args: unknown[]): unknown };
  hooks.callAll(hook, combat, { ...marker }, { direction, worldTime: { delta } });
}

/** V14's own `startCombat` ends the effects that last until a combat starts. V13 has no registry. */
async function expireAtStart(combat: Combat.Implementation): Promise<void> {
  const effects: { name: string; registry?: { refresh(event: string, context: object): unknown } } =
    foundry.documents.ActiveEffect;
  if (game.release.generation >= 14) await effects.registry?.refresh("combatStart", { combat });
}

/** Sets the combat's `round` and `turn` to match the fight's state, and stores `changed` in that state. */
export async function syncTurnMarker(combat: Combat.Implementation, changed: object = {}): Promise<void> {
  const { phase, round, current } = { ...fightStateOf(combat), ...changed };
  const index = combat.turns.findIndex(({ actor }) => actor?.uuid === current);
  const marker = { round: phase === "gathering" ? 0 : Math.max(1, round), turn: index < 0 ? null : index };
  const moved = marker.round !== combat.round || marker.turn !== combat.turn;
  const stateChanged = Object.keys(changed).length > 0;
  if (!moved && !stateChanged) return;
  // As in Foundry, starting the first round takes no time. If something else moved the marker, it has already moved the
  // clock.
  const rounds = stateChanged ? Math.max(1, marker.round) - Math.max(1, combat.round) : 0;
  const delta = rounds * CONFIG.time.roundTime;
  const starts = combat.round === 0 && marker.round > 0;
  if (moved && stateChanged) announceTurn(combat, marker, delta);
  const options = { ...OWN_WRITE, ...(delta !== 0 && { worldTime: { delta } }) };
  await combat.update({ ...marker, flags: { [SYSTEM_ID]: { fight: changed } } }, options);
  if (starts) await expireAtStart(combat);
}
