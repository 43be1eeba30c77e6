import { actorTypes } from "../../../engine/ruleset.ts";
import { RULESETS } from "../../../rules/index.ts";
import { foundryKey } from "../../host/i18n.ts";
import { onSetting } from "../../host/settings.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { DoomedCharacterSheet, DoomedNpcSheet } from "./actor/sheet.ts";
import { DoomedItemSheet, DoomedTableSheet } from "./item/sheet.ts";
import { settingsWindowOf } from "../settings/window.ts";

/** Settings, the scene and the fight feed the derived numbers, and Foundry redraws only for a change of the document. */
function redrawSheets(): void {
  for (const window of foundry.applications.instances.values()) {
    if (window.options.classes.includes("dw-framed")) void window.render();
  }
}

export function register(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const offer = (types: string[], name: string): { types: string[]; makeDefault: true; label: string } => ({
    types,
    makeDefault: true,
    label: foundryKey(`sheet.label.${name}`),
  });
  const tables = RULESETS.flatMap(({ tableTypes }) => tableTypes);
  const items = RULESETS.flatMap(({ items }) => Object.keys(items)).filter((type) => !tables.includes(type));
  const characters = RULESETS.map((ruleset) => actorTypes(ruleset)[0]);
  const npcs = RULESETS.map((ruleset) => actorTypes(ruleset)[1]);
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, DoomedCharacterSheet, offer(characters, "character"));
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, DoomedNpcSheet, offer(npcs, "npc"));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, DoomedItemSheet, offer(items, "item"));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, DoomedTableSheet, offer(tables, "table"));

  for (const ruleset of RULESETS) {
    game.settings.registerMenu(SYSTEM_ID, `${ruleset.id}Rules`, {
      name: foundryKey(`sheet.settings.${ruleset.id}`),
      label: foundryKey("sheet.settings.open"),
      hint: foundryKey("sheet.settings.hint"),
      icon: "fa-solid fa-scale-balanced",
      type: settingsWindowOf(ruleset),
      restricted: true,
    });
  }
  onSetting(["houseRules"], redrawSheets);
  Hooks.on("updateScene", (_scene, changes) => void ("flags" in changes && redrawSheets()));
  for (const hook of ["updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, redrawSheets);
}
