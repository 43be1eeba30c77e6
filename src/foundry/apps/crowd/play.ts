/** Plays NPCs' turns by the simulator's policy, one ordinary command at a time. */
import type { Command } from "../../../engine/command.ts";
import { same } from "../../../engine/json.ts";
import { seededDice } from "../../../engine/random.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { nextCommands } from "../../../engine/simulation/next-command.ts";
import { MOST_ACTIONS } from "../../../engine/simulation/policy.ts";
import { mention, text } from "../../../engine/text.ts";
import { policyOf } from "../../../rules/policies.ts";
import { answer, exchangeById, openExchanges, submit } from "../../authority/client.ts";
import { isOpen } from "../../host/exchange.ts";
import { notify } from "../../host/i18n.ts";
import { combatantsOf, fightStateOf, isRunning, rulesetOfCombat, turnKey } from "../../world/fight.ts";
import { liveFighterOf } from "../../world/fighters.ts";
import { snapshotOf, worldOn } from "../../world/rules-world.ts";
import { sceneAndCombatOfCombat } from "../../world/scene-and-combat.ts";
import { isHidden } from "../../world/secrets.ts";
import { loadTables } from "../../world/tables.ts";
import { isGmsOwn, type Run } from "./run.ts";

const NEWS = ["doomed-world.openExchanges", "doomed-world.action", "updateCombat", "deleteCombat"] as const;

const goesOn = ({ combat, stop }: Run): boolean =>
  !stop.signal.aborted && game.combats.has(combat.id ?? "") && isRunning(combat);

/** Resolves when the fight or an exchange has changed, or the run is stopped. */
const news = (run: Run): Promise<void> => new Promise((resolve) => (run.wake = resolve));

/** Waits for an exchange to end, and answers for the GM's NPCs. A question for the GM, such as a death, is left to them. */
async function seeThrough(run: Run, id: string): Promise<void> {
  const answered = new Set<string>();
  for (let exchange = exchangeById(id); goesOn(run) && isOpen(exchange?.status); exchange = exchangeById(id)) {
    const question = exchange?.status === "paused" ? exchange.question : null;
    if (question && !question.gm && isGmsOwn(question.who) && !answered.has(question.key)) {
      answered.add(question.key);
      await answer(id, question.key, question.best);
    } else await news(run);
  }
}

/** Gives a command and waits for its end. A card that the GM cancels or deletes stops the run. */
async function carryOut(run: Run, command: Command, quiet: boolean): Promise<boolean> {
  const reply = await submit(command, { combat: run.combat, quiet, ...(!quiet && { mode: "public" }) });
  if (!reply.ok) return false;
  const paused = isOpen(exchangeById(reply.exchange)?.status);
  await seeThrough(run, reply.exchange);
  if (paused && exchangeById(reply.exchange)?.status !== "done") run.stop.abort();
  return true;
}

function commandsFor({ combat }: Run, ruleset: Ruleset, seed: number): Command[] | undefined {
  const state = snapshotOf(worldOn(ruleset, sceneAndCombatOfCombat(combat)));
  if (!state.fight) return [];
  const combatants = [...combatantsOf(combat)];
  return nextCommands(ruleset, policyOf(ruleset), { ...state, fight: state.fight }, seededDice(seed), {
    unseen: combatants.flatMap(([id, { actor, token }]) => (actor && isHidden(actor, token ?? undefined) ? id : [])),
    targets: [...game.user.targets].flatMap(({ actor }) => actor?.uuid ?? []),
  });
}

async function playTurn(run: Run, ruleset: Ruleset, fighter: string): Promise<void> {
  const turn = turnKey(run.combat);
  const lasts = (): boolean => goesOn(run) && turnKey(run.combat) === turn;
  // One seed for the turn, so that with no map a feint and its blow go to the same enemy.
  const seed = Math.floor(Math.random() * 2 ** 31);
  const refused: Command[] = [];
  for (let actions = 0; actions < MOST_ACTIONS; actions++) {
    while (lasts() && openExchanges().some(({ holds }) => holds.includes(fighter))) await news(run);
    if (!lasts()) return;
    const commands = commandsFor(run, ruleset, seed);
    if (!commands) {
      notify("info", text("crowd.noEnemy", { who: mention({ id: fighter }) }));
      return run.stop.abort();
    }
    const command = commands.find((one) => !refused.some((other) => same(one, other)));
    if (!command) break;
    if (!(await carryOut(run, command, true))) refused.push(command);
  }
  if (lasts() && !(await carryOut(run, { action: "endTurn", actor: fighter }, false))) run.stop.abort();
}

/** The fallen and those who have left get no turn, so they are not waited for. */
function dropAbsent({ combat, waiting }: Run, ruleset: Ruleset): void {
  const combatants = combatantsOf(combat);
  for (const id of waiting) {
    const actor = combatants.get(id)?.actor;
    const isOut = actor && id !== fightStateOf(combat).current && ruleset.isOut(liveFighterOf(actor));
    if (!actor || isOut || !isGmsOwn(id)) waiting.delete(id);
  }
}

/** Plays one turn for each of the run's fighters, as it comes. Any undo stops it, or it would redo what was undone. */
export async function play(run: Run, progressed: () => void): Promise<void> {
  const ruleset = rulesetOfCombat(run.combat);
  if (!ruleset) return;
  const wake = (): void => run.wake?.();
  run.stop.signal.addEventListener("abort", wake);
  const listeners = NEWS.map((hook) => [hook, Hooks.on(hook, wake)] as const);
  const onUndo = Hooks.on("doomed-world.undo", () => run.stop.abort());
  try {
    await loadTables(ruleset);
    for (dropAbsent(run, ruleset); goesOn(run) && run.waiting.size > 0; dropAbsent(run, ruleset)) {
      const { current } = fightStateOf(run.combat);
      progressed();
      if (current === null || !run.waiting.has(current)) await news(run);
      else {
        await playTurn(run, ruleset, current);
        run.waiting.delete(current);
      }
    }
  } finally {
    for (const [hook, id] of listeners) Hooks.off(hook, id);
    Hooks.off("doomed-world.undo", onUndo);
  }
}
