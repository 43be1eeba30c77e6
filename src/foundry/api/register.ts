import { connectScreen } from "../documents/calls.ts";
import { act } from "../apps/palette/act.ts";
import { targetsOf } from "../apps/palette/selection.ts";
import { showInChat } from "../apps/sheets/item/chat.ts";
import { api } from "./api.ts";

export function register(): void {
  connectScreen({ act, targetsOf, showInChat });
  Object.assign(game.system, { api });
}
