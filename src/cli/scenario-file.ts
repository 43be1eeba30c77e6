import { shippedLibrary } from "../content/shipped/library.ts";
import { readScenario, type Scenario } from "../engine/scenario/read.ts";
import { RULESETS } from "../rules/index.ts";
import { inFile, readData } from "./files.ts";
import { reader } from "./output.ts";

export function readScenarioFile(file: string): Scenario {
  const data = readData(file);
  return inFile(file, () => readScenario(data, RULESETS, (ruleset) => shippedLibrary(ruleset, reader.language)));
}
