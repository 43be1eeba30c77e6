import { worldIsNewer } from "../migrations/format.ts";
import { listenForReplies } from "./client.ts";
import { joinElection } from "./election.ts";
import { openLedger } from "./ledger.ts";
import { watchLinks } from "./links.ts";
import { takeOver, watchEdits } from "./upkeep.ts";
import { listenForRequests } from "./writer.ts";

export function register(): void {
  Hooks.once("ready", () => {
    openLedger();
    listenForReplies();
    listenForRequests();
    watchEdits();
    watchLinks();
    if (!worldIsNewer()) joinElection(takeOver);
  });
}
