import { CommanderError } from "commander";

import { type Argument, Problem, text } from "../engine/text.ts";
import { say, tr } from "./output.ts";

/** Ends the command with one line in the user's language and a non-zero exit. So does any Problem thrown. */
export function fail(key: string, args?: Record<string, Argument>): never {
  throw new Problem(text(key, args));
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(option: string, min: number, max: number): (written: string) => number {
  return (written) => {
    const value = /^-?\d+$/.test(written.trim()) ? Number(written) : NaN;
    return value >= min && value <= max ? value : fail("cli.failed.wholeNumber", { option, value: written, min, max });
  };
}

const USAGE_FAULTS = [
  "unknownCommand",
  "unknownOption",
  "missingArgument",
  "optionMissingArgument",
  "missingMandatoryOptionValue",
  "excessArguments",
];

const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: "noFile",
  ENOTDIR: "noFile",
  EEXIST: "inTheWay",
  EISDIR: "isFolder",
  EACCES: "denied",
  EPERM: "denied",
  EROFS: "denied",
  EBUSY: "busy",
  ENOSPC: "noSpace",
};

/** Commander speaks only English, so its faults are told again from their code and the names that they quote. */
function usageFault({ code, message }: CommanderError): string {
  const fault = code.replace("commander.", "");
  const [name = "", value = ""] = [...message.matchAll(/'([^']*)'/g)].map((match) => match[1]);
  const values = /Allowed choices are (.*)\.$/.exec(message)?.[1];
  if (values) return tr("cli.failed.choice", { value: value || name, values });
  return USAGE_FAULTS.includes(fault) ? tr(`cli.failed.${fault}`, { name }) : message.replace(/^error: /, "");
}

export function explain(error: unknown): string {
  if (error instanceof Problem) return say(error.reason);
  if (error instanceof CommanderError) return usageFault(error);
  if (!(error instanceof Error)) return String(error);
  const { code = "", path, message } = error as NodeJS.ErrnoException;
  const fault = SYSTEM_FAULTS[code];
  return fault && path ? tr(`cli.failed.${fault}`, { path }) : tr("cli.failed.unexpected", { message });
}
