import { completeExchange } from "./added-fields.ts";

type Data = Record<string, unknown>;

/**
 * How one format becomes the next. Each function changes its data in place, and must do nothing to data that is
 * already new: it also sees partial updates, and a migration that was interrupted is run again from the start.
 */
export interface Migration {
  /**
   * An actor's or item's `system`. The data models call it on load, so old content modules keep working too. An old
   * key must win over its new one: an old token's changes are laid over a base actor that is already new.
   */
  system?(type: string, system: Data): void;
  /** The system's flags on a combat, a combatant or a scene. */
  flags?(documentName: string, flags: Data): void;
  /** The record in a chat card, with the paths in its changes and the combat in its `ending`. */
  exchange?(record: Data): void;
  /** The `system` of a GM's call for a test. */
  request?(system: Data): void;
  /** The setting of that name, by ruleset. */
  houseRules?(rules: Data): void;
}

/** The first takes format 1 to 2, and so on. Add to the end; never change one that has been released. */
export const MIGRATIONS: readonly Migration[] = [
  // Format 2 only adds fields. The data models supply them in documents, and a card's new fields are optional.
  { exchange: completeExchange },
];
