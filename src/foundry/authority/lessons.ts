/** A sender only names what to learn. The writer looks it up, so nobody can teach themselves an item of their own making. */
import { Problem, text } from "../../engine/text.ts";
import { hostDataOf, rulesetById } from "../world/fighters.ts";
import { lessonsFor } from "../world/lessons.ts";
import type { Request } from "./requests.ts";

type CommandRequest = Request & { kind: "command" };

/** Replaces the UUID in a `learn` command with the item that it names. Other commands pass as they are. */
export async function withLesson(request: CommandRequest, sender: User.Stored): Promise<CommandRequest> {
  const { command } = request;
  const ruleset = rulesetById(request.ruleset);
  if (command.action !== "learn" || !ruleset) return request;
  const found = (await lessonsFor(ruleset, sender)).find(({ document }) => document.uuid === command.options?.lesson);
  if (!found) throw new Problem(text("advancement.notForSale"));
  const lesson = JSON.stringify({ ...found.item, host: hostDataOf(found.document) });
  return { ...request, command: { ...command, options: { lesson } } };
}
