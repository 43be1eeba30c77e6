/** Keeps the palette on the right fighter, and brings it up in a fight. */
import { onSetting, RULE_SETTINGS } from "../../host/settings.ts";
import { fightStateOf, turnKey } from "../../world/fight.ts";
import { onSceneryChange } from "../../world/scene/watch.ts";
import { closePalette, loadedPalette, loadPalette } from "./open.ts";
import { isPlayedHere, mayCommand, selectedActor } from "../action-dialog/selection.ts";
import { onFighterChange } from "./fighter-changes.ts";

const SETTLE_MS = 40;

/** The last turn seen in each fight, so that a palette closed by hand stays closed until the user's next turn. */
const seen = new Map<string, string>();

/** An open palette is not raised, since it would cover the window that the user is working in. */
async function show(fighter: string): Promise<void> {
  const palette = loadedPalette() ?? (await loadPalette());
  palette.fighter = fighter;
  if (!palette.rendered) await palette.refresh(true);
}

function openForTurn(combat: Combat.Implementation): void {
  const { phase, current } = fightStateOf(combat);
  const [stamp, last] = [turnKey(combat), seen.get(combat.uuid)];
  if (phase !== "running" || stamp === last || (combat.scene && combat.scene !== game.scenes.current)) return;
  seen.set(combat.uuid, stamp);
  if (current && isPlayedHere(current)) return void show(current);
  if (last !== undefined) return;
  const own = combat.combatants.contents.flatMap(({ actor }) =>
    mayCommand(actor) && isPlayedHere(actor.uuid) ? actor : [],
  );
  const first = own.find((actor) => actor === selectedActor()) ?? own[0];
  if (first) void show(first.uuid);
}

export function keepPaletteCurrent(): void {
  const refresh = foundry.utils.debounce(() => {
    for (const combat of game.combats) openForTurn(combat);
    void loadedPalette()?.refresh();
  }, SETTLE_MS);
  onFighterChange(() => refresh());
  onSceneryChange(() => refresh());
  for (const hook of [
    "canvasReady",
    "targetToken",
    "createToken",
    "deleteToken",
    "deleteActor",
    "updateScene",
    "updateCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
  ] as const) {
    Hooks.on(hook, () => refresh());
  }
  // The odds in the palette depend on whether enemies' numbers are shown.
  onSetting([...RULE_SETTINGS, "enemyNumbers"], () => refresh());
  Hooks.on("controlToken", ({ actor }, controlled) => {
    const palette = loadedPalette();
    if (palette && controlled && mayCommand(actor)) palette.fighter = actor.uuid;
    refresh();
  });
  Hooks.on("deleteCombat", (combat) => {
    if (seen.delete(combat.uuid)) closePalette();
    refresh();
  });
  refresh();
}
