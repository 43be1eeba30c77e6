import { connectScreen } from "../documents/calls.ts";
import { act } from "../palette/act.ts";
import { targetsOf } from "../palette/selection.ts";
import { showInChat } from "../sheets/item/chat.ts";
import { api } from "./api.ts";

export function register(): void {
  connectScreen({ act, targetsOf, showInChat });
  Object.assign(game.system, { api });
}
