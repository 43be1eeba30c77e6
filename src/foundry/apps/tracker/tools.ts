/** The GM's buttons above the tracker. */
import { SIDES } from "../../../engine/state.ts";
import { submit } from "../../authority/client.ts";
import { drawCrowdButtons } from "../crowd/buttons.ts";
import { openGmTools } from "../gm-tools/open.ts";
import { tr } from "../../host/i18n.ts";
import { saveSetting, setting } from "../../host/settings.ts";
import { openSurroundings } from "../settings/window.ts";
import { openSimulator } from "../simulator/open.ts";
import { button, el, iconButton } from "../../ui/elements.ts";
import { fightStateOf, rulesetOfCombat } from "../../world/fight.ts";
import { sceneOf, sceneAndCombatOfCombat } from "../../world/scene-and-combat.ts";

const repositioning = (): boolean => setting("reposition");

function ambush(combat: Combat.Implementation): HTMLElement {
  const begin = (side: string): unknown =>
    submit({ action: "startFight", options: { ambush: side, duel: true } }, { combat, mode: "public" });
  const sides = SIDES.map((side) => button("", {}, () => begin(side), tr(`table.ambush.${side}`)));
  return el("details", {}, el("summary", {}, tr("tracker.ambush")), ...sides);
}

function fightTools(combat: Combat.Implementation): (HTMLElement | false | undefined)[] {
  const ruleset = rulesetOfCombat(combat);
  if (!ruleset) return [];
  const { phase } = fightStateOf(combat);
  const scene = sceneOf(sceneAndCombatOfCombat(combat));
  return [
    scene && iconButton("cloud-moon", tr("tracker.surroundings"), () => openSurroundings(scene, ruleset)),
    iconButton("chart-column", tr("simulator.open"), () => openSimulator(combat)),
    phase === "gathering" && ruleset.turns.ambush !== undefined && ambush(combat),
  ];
}

/** Foundry has no round 0, so it would call both the surprise round and the next "Round 1". */
export function nameAmbush(tracker: HTMLElement, combat: Combat.Implementation | null): void {
  const fight = combat && fightStateOf(combat);
  if (fight?.phase === "running" && fight.round === 0)
    tracker.querySelector(".encounter-title")?.replaceChildren(tr("turn.ambush"));
}

export function showRepositioning(): void {
  for (const toggle of document.querySelectorAll(".dw-tracker-tools [aria-pressed]")) {
    toggle.setAttribute("aria-pressed", String(repositioning()));
  }
}

export function drawTools(tracker: HTMLElement, combat: Combat.Implementation | null): void {
  tracker.querySelector(".dw-tracker-tools")?.remove();
  if (!game.user.isGM) return;
  const reposition = (): unknown => saveSetting("reposition", !repositioning());
  const tools = el(
    "div.doomed-world.dw-tracker-tools",
    { role: "group", "aria-label": tr("tracker.tools") },
    iconButton("up-down-left-right", tr("tracker.reposition"), reposition, { "aria-pressed": String(repositioning()) }),
    iconButton("toolbox", tr("gm.open"), openGmTools),
    ...(combat ? fightTools(combat) : []),
  );
  if (combat) tools.append(el("div.dw-crowd", { "data-combat": combat.id ?? "" }));
  tracker.querySelector("[data-application-part=header]")?.append(tools);
  drawCrowdButtons(tools);
}
