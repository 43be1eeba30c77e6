import type { Command } from "../../engine/command.ts";
import type { RollMode } from "../host/exchange.ts";

/** What a macro may settle that a click takes from the user: their targets, their roll mode and the dialog. */
export interface ActOverrides extends Pick<Command, "modifier" | "targets"> {
  dialog?: boolean;
  mode?: RollMode;
}
