import type { Command } from "commander";

import { percent } from "../../engine/odds/percent.ts";
import { playStep } from "../../engine/scenario/play.ts";
import {
  type Estimate,
  MOST_RUNS,
  MOST_SEED,
  type Report,
  RISKS,
  Simulation,
} from "../../engine/simulation/simulate.ts";
import { chanceOf, columnsOf, lengthOf, marginOf } from "../../engine/simulation/wording.ts";
import { policyOf } from "../../rules/policies.ts";
import { wholeNumber } from "../failure.ts";
import { inFile } from "../files.ts";
import { print, printJson, say, tr } from "../output.ts";

interface Options {
  runs: number;
  seed: number;
  afterSteps?: boolean;
  json?: boolean;
}

const BAR = 40;

const figure = (estimate: Estimate): string => `${say(chanceOf(estimate))} ${say(marginOf(estimate))}`;

/** Aligns the first column to the left and the others to the right. */
function aligned(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, i) => (i ? cell.padStart(width(i)) : cell.padEnd(width(i)))).join("   ")}`.trimEnd(),
  );
}

function reportLines(report: Report): string[] {
  const { runs, seed, wins, fighters } = report;
  return [
    tr("simulator.command.played", { runs, seed }),
    "",
    tr("simulator.outcome"),
    ...aligned(Object.entries(wins).map(([winner, share]) => [tr(`simulator.wins.${winner}`), figure(share)])),
    "",
    `${tr("simulator.length")}: ${say(lengthOf(report))}`,
    ...aligned(
      columnsOf(report).map(({ label, chance, height }) => [
        label,
        say(percent(chance, 1)),
        "█".repeat(Math.round(height * BAR)).padEnd(BAR),
      ]),
    ),
    "",
    tr("simulator.risks"),
    ...aligned([
      [tr("simulator.fighter"), ...RISKS.map((risk) => tr(`simulator.risk.${risk}`))],
      ...fighters.map((fighter) => [fighter.name, ...RISKS.map((risk) => figure(fighter[risk]))]),
    ]),
  ];
}

async function simulate(file: string, { runs, seed, afterSteps, json }: Options): Promise<void> {
  const { readScenarioFile } = await import("../scenario-file.ts");
  const { ruleset, state, steps } = readScenarioFile(file);
  const report = inFile(file, () => {
    if (afterSteps) steps.forEach((step, index) => playStep(ruleset, state, step, index + 1));
    return new Simulation(ruleset, policyOf(ruleset), state, seed).play(runs).report();
  });
  if (json) printJson(report);
  else print(reportLines(report));
}

export function register(program: Command): void {
  program
    .command("simulate")
    .description(tr("simulator.command.about"))
    .argument("<file>", tr("cli.scenario"))
    .option("--runs <number>", tr("simulator.command.runs"), wholeNumber("--runs", 1, MOST_RUNS), 5000)
    .option("--seed <number>", tr("simulator.command.seed"), wholeNumber("--seed", 0, MOST_SEED), 1)
    .option("--after-steps", tr("simulator.command.afterSteps"))
    .option("--json", tr("cli.json"))
    .action(simulate);
}
