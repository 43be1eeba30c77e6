/** Each step loads its tools only when it runs, so a build with nothing to do is quick. */
import { cpSync } from "node:fs";

import { asJson, write } from "./files.ts";
import { buildStyles, copyFonts } from "./styles.ts";

export interface Step {
  name: string;
  /** Files and folders; the step is skipped while they are unchanged. */
  inputs: string[];
  /** Removed before the step runs. */
  outputs: string[];
  run(): unknown;
}

const PURE = ["src/engine", "src/rules", "src/content"];

async function bundle(configFile: string): Promise<void> {
  const { build } = await import("vite");
  await build({ configFile, logLevel: "warn" });
}

export const STEPS: Step[] = [
  {
    name: "lang",
    inputs: ["lang", "scripts/build/lang.ts"],
    outputs: ["dist/lang"],
    async run() {
      const { foundryStrings, readStrings } = await import("./lang.ts");
      for (const [language, strings] of Object.entries(readStrings())) {
        write(`dist/lang/${language}.json`, asJson(foundryStrings(strings)));
      }
    },
  },
  {
    name: "keys",
    inputs: ["lang", "src", "templates", "packs", "scripts/build"],
    outputs: [],
    run: async () => (await import("./text-keys/index.ts")).checkTextKeys(),
  },
  {
    name: "manifest",
    inputs: ["system.json", "package.json", "LICENSE", "CREDITS.md", "packs", "lang", "scripts/build", ...PURE],
    outputs: ["dist/system.json", "dist/LICENSE", "dist/CREDITS.md"],
    async run() {
      write("dist/system.json", asJson((await import("./manifest.ts")).manifest()));
      for (const file of ["LICENSE", "CREDITS.md"]) cpSync(file, `dist/${file}`);
    },
  },
  {
    name: "script",
    inputs: ["vite.config.ts", "src/foundry", "templates", ...PURE],
    outputs: ["dist/scripts"],
    run: () => bundle("vite.config.ts"),
  },
  {
    name: "styles",
    inputs: ["styles", "scripts/build/styles.ts"],
    outputs: ["dist/styles"],
    run: () => buildStyles("dist"),
  },
  { name: "fonts", inputs: ["scripts/build/styles.ts"], outputs: ["dist/fonts"], run: () => copyFonts("dist") },
  {
    name: "templates",
    inputs: ["templates"],
    outputs: ["dist/templates"],
    run: () => cpSync("templates", "dist/templates", { recursive: true }),
  },
  {
    name: "icons",
    inputs: ["icons.yaml", "src", "templates", "styles", "packs", "scripts/build"],
    outputs: ["dist/icons"],
    run: async () => (await import("./icons.ts")).buildIcons("dist"),
  },
  {
    name: "packs",
    inputs: ["packs", "lang", "scripts/build", "src/cli/compile-pack.ts", ...PURE],
    outputs: ["dist/packs", "dist/art", "dist/roles"],
    run: async () => (await import("./packs.ts")).buildPacks("dist"),
  },
  {
    name: "sandbox",
    inputs: ["sandbox"],
    outputs: ["build/sandbox"],
    run: () => bundle("sandbox/vite.config.ts"),
  },
  {
    name: "cli",
    inputs: ["src/cli", "sandbox/server", "sandbox/common", "packs", "lang", ...PURE],
    outputs: ["build/cli"],
    run: () => bundle("src/cli/vite.config.ts"),
  },
];
