import { worldIsNewer } from "../world/migrations/format.ts";
import { watchWaiting } from "../world/waiting.ts";
import { recoverAlone } from "./alone.ts";
import { watchBacklog } from "./backlog.ts";
import { listenForReplies } from "./client.ts";
import { joinElection } from "./election.ts";
import { watchExchanges } from "../world/messages.ts";
import { watchLinks } from "./links.ts";
import { watchEdits } from "./manual-edits.ts";
import { takeOver } from "./take-over.ts";
import { listenForRequests } from "./writer.ts";

export function register(): void {
  Hooks.once("ready", () => {
    watchExchanges();
    watchWaiting();
    watchBacklog();
    listenForReplies();
    listenForRequests();
    watchEdits();
    watchLinks();
    if (worldIsNewer()) return;
    joinElection(takeOver);
    recoverAlone();
  });
}
