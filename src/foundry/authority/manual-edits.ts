/**
 * The writer reacts to edits that users and modules make outside commands, to keep the rules' data and Foundry's in
 * step.
 */
import type { Command } from "../../engine/command.ts";
import { onSetting, RULE_SETTINGS } from "../host/settings.ts";
import { isOwnWrite, OWN_WRITE, SYSTEM_ID } from "../host/system.ts";
import { combatantsOf, fightStateOf, isFighting, isRunning, rulesetOfCombat } from "../world/fight.ts";
import { actorOf, fighterOf, rulesetOf } from "../world/fighters.ts";
import { syncTurnMarker } from "../world/turn-marker.ts";
import { submit } from "./client.ts";
import { syncStatuses } from "./commit.ts";
import { isWriter } from "./election.ts";
import { exchangeIn } from "../world/messages.ts";
import { noteRemoved } from "./combatants.ts";
import { enqueue, resumeOpenSoon } from "./writer.ts";

const gathered = new Map<string, Set<string>>();

const byHand = (options: object): boolean => isWriter() && !isOwnWrite(options);
const command = (combat: Combat.Implementation, what: Command): void => void submit(what, { combat, mode: "public" });

function actorEdited(actor: unknown, options: object): void {
  if (!byHand(options)) return;
  if (actor instanceof Actor.implementation) void enqueue(() => syncStatuses([actor.uuid]));
  resumeOpenSoon();
}

/** An effect can change a condition, on the actor or on an item that it carries. */
function effectEdited({ parent }: Pick<ActiveEffect.Implementation, "parent">, options: object): void {
  actorEdited(parent instanceof Item ? parent.parent : parent, options);
}

/** A card that is revealed or made private shows or hides the statuses that it gave. */
function readersChanged(message: ChatMessage.Implementation, changed: object): void {
  const fighter = "whisper" in changed && isWriter() && exchangeIn(message)?.command.actor;
  if (fighter) void enqueue(() => syncStatuses([fighter]));
}

/** Several combatants added or removed at once share one card. */
function gather(combat: Combat.Implementation, action: string, fighter: string): void {
  const key = `${combat.id} ${action}`;
  gathered.set(key, (gathered.get(key) ?? new Set<string>()).add(fighter));
  void enqueue(async () => {
    const targets = gathered.get(key);
    if (targets && gathered.delete(key)) {
      // With its last combatant gone, a combat has no ruleset of its own.
      const ruleset = rulesetOf(actorOf(fighter));
      void submit({ action, targets: [...targets] }, { combat, ruleset, mode: "public" });
    }
  });
}

function combatantAdded(combatant: Combatant.Implementation, options: object): void {
  const { parent: combat, actor } = combatant;
  if (!byHand(options) || !isRunning(combat) || !actor || rulesetOf(actor) !== rulesetOfCombat(combat)) return;
  // A linked actor's second token brings no new fighter.
  if (combatantsOf(combat).get(actor.uuid) === combatant) gather(combat, "joinFight", actor.uuid);
}

function combatantRemoved(combatant: Combatant.Implementation, options: object): void {
  const { parent: combat, actor, initiative, flags } = combatant;
  if (!byHand(options) || !isRunning(combat)) return;
  const [ruleset, seat] = [rulesetOf(actor), flags[SYSTEM_ID]?.seat];
  const twin = actor && combatantsOf(combat).get(actor.uuid);
  if (twin && seat) void enqueue(() => twin.update({ initiative, flags: { [SYSTEM_ID]: { seat } } }, { ...OWN_WRITE }));
  combatantsChanged(combatant, options);
  // A fighter who is out of the fight gets no `leaveFight`, so that tidying the tracker cannot kill them.
  if (!actor || !ruleset || actorOf(actor.uuid) !== actor || isFighting(actor.uuid) || ruleset.isOut(fighterOf(actor)))
    return;
  noteRemoved("leaveFight", actor.uuid, { combatant: combatant.toObject() });
  gather(combat, "leaveFight", actor.uuid);
}

function combatantsChanged({ parent: combat }: Pick<Combatant.Implementation, "parent">, options: object): void {
  if (!byHand(options) || !isRunning(combat)) return;
  void enqueue(async () => {
    const { current } = fightStateOf(combat);
    if (!game.combats.has(combat.id ?? "") || combat.combatants.size === 0) return;
    if (current !== null && !combatantsOf(combat).has(current)) command(combat, { action: "nextTurn" });
    else await syncTurnMarker(combat);
  });
}

function markerMoved(combat: Combat.Implementation, changed: object, options: object): void {
  if (!byHand(options) || combat.round === 0) return;
  // Two updates move the marker without asking for another turn: resetting initiative, and Foundry keeping
  // the marker on a combatant whose row has moved (`turnEvents: false`).
  if ("combatants" in changed || ("turnEvents" in options && options.turnEvents === false))
    return combatantsChanged({ parent: combat }, options);
  if (!("turn" in changed || "round" in changed)) return;
  const { phase, round, current } = fightStateOf(combat);
  if (phase === "gathering") return command(combat, { action: "startFight", options: { duel: true } });
  const marked = combat.combatant?.actor?.uuid;
  const sameRound = combat.round === Math.max(1, round);
  if (!marked || (marked === current && sameRound) || (current !== null && !combatantsOf(combat).has(current))) return;
  command(combat, { action: "goToTurn", targets: [marked], options: { round: sameRound ? round : combat.round } });
}

/** A running combat that is deleted still gets `endFight`, which resolves bleeding and dying. */
function combatDeleted(combat: Combat.Implementation, options: object): void {
  resumeOpenSoon();
  const ruleset = rulesetOfCombat(combat);
  const targets = [...combatantsOf(combat).keys()].filter(
    (id) => rulesetOf(actorOf(id)) === ruleset && !isFighting(id),
  );
  const [first] = targets;
  if (!byHand(options) || !isRunning(combat) || first === undefined) return;
  noteRemoved("endFight", first, { combat: combat.toObject() });
  void submit({ action: "endFight", targets }, { mode: "public" });
}

export function watchEdits(): void {
  Hooks.on("updateActor", (actor, _changed, options) => actorEdited(actor, options));
  Hooks.on("createItem", (item, options) => actorEdited(item.parent, options));
  Hooks.on("updateItem", (item, _changed, options) => actorEdited(item.parent, options));
  Hooks.on("deleteItem", (item, options) => actorEdited(item.parent, options));
  Hooks.on("createActiveEffect", (effect, options) => effectEdited(effect, options));
  Hooks.on("updateActiveEffect", (effect, _changed, options) => effectEdited(effect, options));
  Hooks.on("deleteActiveEffect", (effect, options) => effectEdited(effect, options));
  Hooks.on("updateChatMessage", (message, changed) => readersChanged(message, changed));
  Hooks.on("createCombatant", combatantAdded);
  Hooks.on("updateCombatant", (combatant, _changed, options) => combatantsChanged(combatant, options));
  Hooks.on("deleteCombatant", combatantRemoved);
  Hooks.on("updateCombat", markerMoved);
  Hooks.on("deleteCombat", combatDeleted);
  for (const hook of [
    "deleteActor",
    "deleteToken",
    "deleteScene",
    "deleteChatMessage",
    "userConnected",
    "updateUser",
  ] as const) {
    Hooks.on(hook, resumeOpenSoon);
  }
  onSetting(RULE_SETTINGS, resumeOpenSoon);
}
