import type { Command } from "commander";

import { inFile } from "../files.ts";
import { replay, replayLines } from "../replay.ts";
import { print, printJson, tr } from "../output.ts";

export function register(program: Command): void {
  program
    .command("replay")
    .description(tr("cli.replay.about"))
    .argument("<file>", tr("cli.scenario"))
    .option("--json", tr("cli.json"))
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { readScenarioFile } = await import("../scenario-file.ts");
      const scenario = readScenarioFile(file);
      const played = inFile(file, () => replay(scenario));
      if (json) printJson(played);
      else print(replayLines(scenario, played));
    });
}
