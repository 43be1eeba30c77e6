import { connectScreen } from "../documents/calls.ts";
import { act } from "../apps/action-dialog/act.ts";
import { targetsOf } from "../apps/action-dialog/selection.ts";
import { showInChat } from "../apps/sheets/item/chat.ts";
import { api } from "./api.ts";

export function register(): void {
  connectScreen({ act, targetsOf, showInChat });
  Object.assign(game.system, { api });
}
