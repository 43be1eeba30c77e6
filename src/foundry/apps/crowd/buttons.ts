/** The GM's buttons that let NPCs play their own turns. They fill each `.dw-crowd`, in the tracker and the palette. */
import { tr } from "../../host/i18n.ts";
import { button, el, symbol } from "../../ui/elements.ts";
import { combatantsOf, fightStateOf, seatOfCombatant } from "../../world/fight.ts";
import { liveFighterOf, rulesetOf } from "../../world/fighters.ts";
import { isGmsOwn, type Run, runs } from "./run.ts";

interface Choice {
  id: "turn" | "group" | "round" | "selected" | "stop";
  icon: string;
  fighters: string[];
}

const isUp = ({ actor }: Combatant.Implementation): boolean =>
  Boolean(actor && rulesetOf(actor)?.isOut(liveFighterOf(actor)) === false);

function choicesIn(combat: Combat.Implementation): Choice[] {
  const { phase, current, round } = fightStateOf(combat);
  if (phase !== "running") return [];
  const run = runs.get(combat.id ?? "");
  const stop: Choice[] = run ? [{ id: "stop", icon: "stop", fighters: [...run.waiting] }] : [];
  if (current && run?.waiting.has(current)) return stop;
  const combatants = combatantsOf(combat);
  const those = (test: (one: Combatant.Implementation, id: string) => boolean): string[] =>
    [...combatants].flatMap(([id, one]) => (test(one, id) && isGmsOwn(id) && isUp(one) ? id : []));
  const controlled = new Set(canvas?.tokens?.controlled.map(({ actor }) => actor?.uuid));
  const selected = those((_one, id) => controlled.has(id) && !run?.waiting.has(id));
  const turn = isGmsOwn(current) ? [current] : [];
  const initiative = combatants.get(turn[0] ?? "")?.initiative;
  const toAct = those((one, id) => !run?.waiting.has(id) && (id === current || seatOfCombatant(one, id).acted < round));
  const group = toAct.filter((id) => combatants.get(id)?.initiative === initiative);
  const choices: (Choice | false)[] = [
    turn.length > 0 && { id: "turn", icon: "play", fighters: turn },
    group.length > 1 && { id: "group", icon: "forward", fighters: group },
    toAct.length > Math.max(group.length, 1) && { id: "round", icon: "forward-fast", fighters: toAct },
    selected.some((id) => id !== current) && { id: "selected", icon: "object-group", fighters: selected },
  ];
  return [...choices.filter((choice) => choice !== false), ...stop];
}

async function start(combat: Combat.Implementation, fighters: string[]): Promise<void> {
  const id = combat.id ?? "";
  const known = runs.get(id);
  const run: Run = known ?? { combat, waiting: new Set(), stop: new AbortController() };
  for (const fighter of fighters) run.waiting.add(fighter);
  runs.set(id, run);
  drawCrowdButtons();
  if (known) return void run.wake?.();
  try {
    await (await import("./play.ts")).play(run, drawCrowdButtons);
  } finally {
    if (runs.get(id) === run) runs.delete(id);
    drawCrowdButtons();
  }
}

function stop({ id }: Combat.Implementation): void {
  runs.get(id ?? "")?.stop.abort();
  runs.delete(id ?? "");
  drawCrowdButtons();
}

function drawChoice(combat: Combat.Implementation, { id, icon, fighters }: Choice): HTMLElement {
  return button(
    "",
    { "data-crowd": id, "data-dw-tip": tr(`crowd.${id}.hint`) },
    () => (id === "stop" ? stop(combat) : void start(combat, fighters)),
    symbol(icon),
    el("span", {}, tr(`crowd.${id}.label`, { n: fighters.length })),
  );
}

const drawn = new WeakMap<Element, string>();

export function drawCrowdButtons(root: ParentNode = document): void {
  for (const slot of root.querySelectorAll<HTMLElement>(".dw-crowd")) {
    const combat = game.combats.get(slot.dataset.combat ?? "");
    if (!combat) continue;
    const choices = choicesIn(combat);
    const key = JSON.stringify([combat.id, choices]);
    if (drawn.get(slot) === key && slot.children.length === choices.length) continue;
    drawn.set(slot, key);
    const focused = slot.contains(document.activeElement);
    slot.replaceChildren(...choices.map((choice) => drawChoice(combat, choice)));
    if (focused) slot.querySelector("button")?.focus();
  }
}

export function keepCrowdButtonsCurrent(): void {
  const redraw = foundry.utils.debounce(() => drawCrowdButtons(), 40);
  for (const hook of ["controlToken", "updateCombat", "updateCombatant", "doomed-world.action"] as const)
    Hooks.on(hook, () => redraw());
}
