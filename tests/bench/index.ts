/** `npm run bench [-- --json] [MEASURE…]`. docs/speed.md gives the method and the figures. */
import { execFileSync } from "node:child_process";

import { build } from "vite";

import { startUpBytes } from "../../scripts/build/size.ts";
import { IN_BROWSER, inBrowser } from "./browser.ts";
import { rounded } from "./probes.ts";

let bundled;

async function pure(...args) {
  const settings = { ssr: "tests/bench/pure.ts", outDir: "build/bench", target: "node20" };
  await (bundled ??= build({ configFile: false, logLevel: "warn", ssr: { noExternal: true }, build: settings }));
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "build/bench/pure.js", ...args], { encoding: "utf8" }),
  );
}

async function memory() {
  const [few, many] = [await pure("fights", "10000"), await pure("fights", "100000")];
  const compared = (key) => ({
    fromMb: rounded(few[key] / 1e6),
    toMb: rounded(many[key] / 1e6),
    ratio: rounded(many[key] / few[key], 2),
  });
  return {
    simulatorPeakMemory: compared("peakBytes"),
    simulatorHeap: compared("heapBytes"),
    fightsPerSecond: many.fightsPerSecond,
  };
}

async function pair(measure) {
  const [from, to] = await pure(measure);
  return { fromMs: rounded(from, 4), toMs: rounded(to, 4), ratio: rounded(to / from, 2) };
}

const MEASURES = {
  attacks: () => pure("attacks"),
  memory,
  walls: async () => ({ attackAmongWalls: await pair("walls") }),
  simulatedCrowd: async () => ({ simulatedCrowdTurn: await pair("crowd"), giftedCrowdTurn: await pair("giftedCrowd") }),
  script: () => ({ startUpScriptKb: rounded(startUpBytes() / 1000) }),
  ...Object.fromEntries(Object.entries(IN_BROWSER).map(([name, measure]) => [name, () => inBrowser(measure)])),
};

/** The most that a figure, or its ratio, may be. */
const TARGETS = {
  simulatorPeakMemory: 1.2,
  simulatorHeap: 1.2,
  startUpScriptKb: 200,
  attackAmongWalls: 1.5,
  sceneAttack: 1.5,
  simulatedCrowdTurn: 2,
  giftedCrowdTurn: 2,
  crowdAttack: 2,
  crowdTurn: 2,
  trackerAttack: 2,
  trackerTurn: 2,
  roundTrips: 8,
  sheetRedraws: 2,
  paletteOpening: 1.5,
  campaignStart: 2,
  campaignAttack: 2,
  logHeightPx: 5000,
  tallestCardPx: 320,
  storedMessagesKb: 350,
  tenthRound: 1.3,
};

function line(name, figure) {
  const [from, to] = Object.values(figure);
  const shown =
    figure.ratio === undefined
      ? String(figure)
      : `${figure.ratio} × (${from} → ${to} ${"toMs" in figure ? "ms" : "MB"})`;
  const verdict =
    name in TARGETS ? `${(figure.ratio ?? figure) <= TARGETS[name] ? "meets" : "MISSES"} ${TARGETS[name]}` : "";
  return `${name.padEnd(22)}${shown.padEnd(34)}${verdict}`.trimEnd();
}

const args = process.argv.slice(2);
const wanted = args.filter((arg) => arg !== "--json");
const unknown = wanted.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`There is no measure “${unknown}”; there are: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(1);
}

const results = {};
for (const name of wanted.length > 0 ? wanted : Object.keys(MEASURES)) {
  try {
    const figures = await MEASURES[name]();
    for (const entry of Object.entries(figures)) console.log(line(...entry));
    Object.assign(results, figures);
  } catch (error) {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
}
if (args.includes("--json")) console.log(JSON.stringify(results));
