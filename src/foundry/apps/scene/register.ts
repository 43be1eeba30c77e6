import { zoneType } from "../../../engine/scene-marks.ts";
import { RULESETS } from "../../../rules/index.ts";
import { foundryKey } from "../../host/i18n.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { DoomedZoneSheet } from "./zone-sheet.ts";

export function register(): void {
  Hooks.on("renderWallConfig", (window, form) => {
    void import("./wall-fields.ts").then(({ addWallFields }) => addWallFields(window, form));
  });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(RegionBehavior, SYSTEM_ID, DoomedZoneSheet, {
    types: RULESETS.map(zoneType),
    makeDefault: true,
    label: foundryKey("zone.sheet"),
  });
}
