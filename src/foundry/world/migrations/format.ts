import { type Label, text } from "../../../engine/text.ts";
import { setting } from "../../host/settings.ts";
import { type Migration, MIGRATIONS } from "./steps.ts";

/** The version of everything that the system stores. */
export const FORMAT = MIGRATIONS.length + 1;

export const migrationsFrom = (format: number): readonly Migration[] => MIGRATIONS.slice(Math.max(0, format - 1));

/** 0 for a world that no GM has opened yet. */
export const worldFormat = (): number => setting("format");

/**
 * True if a later version of the system stored the world. This version then writes nothing, since it would drop unknown
 * fields.
 */
export const worldIsNewer = (): boolean => worldFormat() > FORMAT;

export const newerWorld = (): Label => text("migration.newer", { world: worldFormat(), system: FORMAT });
