import type { Command } from "../../engine/command.ts";
import type { RollMode } from "../host/exchange.ts";

/** What a macro can set in place of the user's own targets, roll mode and dialog. */
export interface ActOverrides extends Pick<Command, "modifier" | "targets" | "narration"> {
  dialog?: boolean;
  mode?: RollMode;
}
