import { Command, Option } from "commander";

import { LANGUAGES } from "../engine/text.ts";
import { version } from "./package.ts";
import { tr } from "./output.ts";

const COMMANDS = import.meta.glob<{ register(program: Command): void }>("./commands/*.ts", { eager: true });

const TITLES: Record<string, string> = {
  "Usage:": "usage",
  "Arguments:": "arguments",
  "Options:": "options",
  "Global Options:": "globalOptions",
  "Commands:": "commands",
};

interface Described {
  description: string;
  argChoices?: string[];
  defaultValue?: unknown;
}

function described({ description, argChoices, defaultValue }: Described): string {
  const hasDefault = typeof defaultValue === "string" || typeof defaultValue === "number";
  const notes = [argChoices?.join(", "), hasDefault && tr("cli.help.default", { value: defaultValue })].filter(Boolean);
  return notes.length > 0 ? `${description} (${notes.join("; ")})` : description;
}

export function createProgram(): Command {
  const program = new Command("doomed-world")
    .description(tr("cli.about"))
    .version(version(), "-V, --version", tr("cli.help.version"))
    .addOption(new Option("--lang <language>", tr("cli.help.lang")).choices(LANGUAGES))
    .helpOption("-h, --help", tr("cli.help.help"))
    .helpCommand("help [command]", tr("cli.help.command"))
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => (title in TITLES ? tr(`cli.help.${TITLES[title]}`) : title),
      optionDescription: described,
      argumentDescription: described,
    })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const command of Object.values(COMMANDS)) command.register(program);
  return program;
}
