import { CONTAINER } from "../../../engine/container.ts";
import { foundryKey } from "../../host/i18n.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { DoomedContainerSheet } from "./sheet.ts";

export function register(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, DoomedContainerSheet, {
    types: [CONTAINER],
    makeDefault: true,
    label: foundryKey("TYPES.Actor.container"),
  });
}
