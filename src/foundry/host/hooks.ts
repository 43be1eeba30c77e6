import type { Command } from "../../engine/command.ts";
import type { Exchange } from "./exchange.ts";

/** The hooks that the system calls. docs/api.md describes the public ones. */
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /**
       * Called on the sender's client before a command is sent. A handler may change the command, or return false to
       * stop it.
       */
      "doomed-world.preAction": (command: Command) => boolean | undefined;
      /** On every client, once an action's changes have been written. */
      "doomed-world.action": (exchange: Exchange) => void;
      /** On every client, once an action has been undone. */
      "doomed-world.undo": (exchange: Exchange) => void;
      /** On every client, when the set of unfinished exchanges or one of them has changed. */
      "doomed-world.openExchanges": () => void;
      "doomed-world.settingChanged": (key: string) => void;
    }
  }
}
