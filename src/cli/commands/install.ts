import { homedir } from "node:os";

import type { Command } from "commander";

import { fail } from "../failure.ts";
import { findDataFolder, install } from "../installation.ts";
import { packaged, version } from "../package.ts";
import { print, printKept, tr } from "../output.ts";

export function register(program: Command): void {
  program
    .command("install")
    .description(tr("cli.install.about"))
    .option("--data <dir>", tr("cli.install.data"))
    .action(async ({ data }: { data?: string }) => {
      // An empty value, as from an unset shell variable, would mean the current folder.
      if (data === "") fail("cli.failed.optionMissingArgument", { name: "--data" });
      const { platform, env } = process;
      const { folder, kept } = await install(
        packaged("dist"),
        data ?? findDataFolder({ platform, env, home: homedir() }),
      );
      print(tr("cli.install.done", { version: version(), folder }));
      printKept(kept);
    });
}
