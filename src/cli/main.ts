import { CommanderError } from "commander";

import { explain } from "./failure.ts";
import { createProgram } from "./program.ts";
import { printable } from "./output.ts";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

function report(error: unknown): void {
  const shownAlready = error instanceof CommanderError && /^commander\.(help|version)/.test(error.code);
  if (!shownAlready) console.error(`doomed-world: ${printable(explain(error))}`);
  process.exitCode = shownAlready ? error.exitCode : 1;
}

createProgram().parseAsync().catch(report);
