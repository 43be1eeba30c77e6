/** `npm run soak -- [--exchanges N] [--seed S] [--generation 13|14] [--without queue]` */
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";
import { build } from "vite";

import config from "../../playwright.config.ts";
import { Harness } from "../browser/support/index.ts";
import { Soak } from "./soak.ts";

/** Guards that can be taken out, to show that the soak notices. */
const GUARDS = {
  queue: {
    file: "authority/writer.ts",
    from: "const result = queue.then(",
    to: "const result = Promise.resolve().then(",
  },
};

async function systemWithout({ file, from, to }) {
  const folder = await mkdtemp(join(tmpdir(), "doomed-world-soak-"));
  await cp("dist", folder, { recursive: true });
  function transform(code, id) {
    if (!id.endsWith(file)) return undefined;
    if (!code.includes(from)) throw new Error(`The guard is no longer in ${file}.`);
    return code.replace(from, to);
  }
  const plugins = [{ name: "without", enforce: "pre", transform }];
  await build({
    logLevel: "error",
    plugins,
    build: { outDir: join(folder, "scripts"), emptyOutDir: true, sourcemap: false },
  });
  return folder;
}

const text = (initial) => ({ type: "string", default: initial });
const { values } = parseArgs({
  options: { exchanges: text("5000"), seed: text("1"), generation: text("14"), without: text("") },
});
const [exchanges, seed, generation] = [values.exchanges, values.seed, values.generation].map(Number);
if (
  ![exchanges, seed].every(Number.isInteger) ||
  ![13, 14].includes(generation) ||
  (values.without && !GUARDS[values.without])
) {
  console.error(
    `Usage: npm run soak -- [--exchanges N] [--seed S] [--generation 13|14] [--without ${Object.keys(GUARDS).join("|")}]`,
  );
  process.exit(2);
}

const systemDir = values.without ? await systemWithout(GUARDS[values.without]) : undefined;
const browser = await chromium.launch(config.use.launchOptions);
const newContext = browser.newContext.bind(browser);
// tsx wraps named functions in a helper, which a function sent to a page does not take along.
browser.newContext = async (options) => {
  const context = await newContext(options);
  await context.addInitScript("globalThis.__name = (named) => named");
  return context;
};
const harness = await Harness.open(browser, { generation, ...(systemDir && { systemDir }) });
const soak = new Soak(harness, seed);
try {
  await soak.run(exchanges, () => console.error(`${soak.counts.exchanges} of ${exchanges}`));
} finally {
  await harness.close();
  await browser.close();
  if (systemDir) await rm(systemDir, { recursive: true });
}
for (const difference of soak.differences) console.log(difference);
const counts = { ...soak.counts, differences: soak.differences.length };
console.log(
  Object.entries(counts)
    .map(([name, count]) => `${name} ${count}`)
    .join(", "),
);
process.exitCode = soak.differences.length > 0 ? 1 : 0;
