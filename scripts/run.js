/** The npm scripts that work on a fresh clone: each first installs what it needs. */
import { installChromium, installPackages, npm } from "./setup.js";

const [task, ...args] = process.argv.slice(2);
const run = (script) => npm("run", "--silent", script);

/** Runs a script in this process, so that its exit code and its signals are the task's own. */
async function runHere(script, ...given) {
  process.argv = [process.argv[0], script, ...given];
  if (script.endsWith(".ts")) (await import("tsx/esm/api")).register();
  await import(script);
}

async function buildAndRun(script, ...given) {
  run("build");
  await runHere(script, ...given);
}

async function inBrowser(script) {
  await installChromium();
  await buildAndRun(script, ...args);
}

const TASKS = {
  build: () => runHere("./build/index.ts", ...args),
  start: () => buildAndRun("../bin/doomed-world.js", "sandbox", ...args),
  dev: () => runHere("./dev.ts", ...args),
  release: () => runHere("./release.ts", ...args),
  bench: () => inBrowser("../tests/bench/index.ts"),
  soak: () => inBrowser("../tests/soak/run.ts"),
  screenshots: () => inBrowser("../tests/browser/gallery/screenshots.ts"),
  quick: () => npm("exec", "--", "vitest", "run", "--project", "source", ...args),
  async test() {
    await installChromium();
    for (const script of ["format:check", "lint", "typecheck", "build", "test:unit", "test:browser"]) {
      console.log(`\n── ${script}`);
      run(script);
    }
  },
};

installPackages();
await TASKS[task]();
