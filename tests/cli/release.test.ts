import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";

import { filesUnder } from "../../scripts/build/files.ts";
import { folderWith } from "./command.ts";

const release = (...args) => spawnSync(process.execPath, ["scripts/run.js", "release", ...args], { encoding: "utf8" });

test("dist/ holds everything that its manifest names, and no template.json", () => {
  const { esmodules, styles, languages, packs, license } = JSON.parse(readFileSync("dist/system.json", "utf8"));
  const named = [...esmodules, ...styles, license, ...[...languages, ...packs].map(({ path }) => path)];
  expect(named.filter((path) => !existsSync(`dist/${path}`))).toEqual([]);
  expect(existsSync("dist/template.json")).toBe(false);
});

test("every class keeps its name in the script, since Foundry stores rolls and sheets by it", () => {
  const script = filesUnder("dist/scripts")
    .filter((file) => file.endsWith(".js"))
    .map((file) => readFileSync(file, "utf8"))
    .join();
  const sources = filesUnder("src/foundry")
    .map((file) => readFileSync(file, "utf8"))
    .join();
  const names = [...sources.matchAll(/(?<!declare )\bclass (\w+)(?:<[^\n]*>)? extends/g)].map(([, name]) => name);
  expect(names).toContain("D100TestRoll");
  expect(names.filter((name) => !new RegExp(`\\bclass ${name}[ {]|\\b${name}=class[ {]`).test(script))).toEqual([]);
});

test("the bundled libraries' licences ship with them", () => {
  const licences = readFileSync("dist/scripts/LICENSES.md", "utf8");
  for (const library of ["pure-rand", "papaparse", "marked"]) expect(licences).toContain(`## ${library} `);
});

test("every feature is registered", () => {
  const main = readFileSync("src/foundry/main.ts", "utf8");
  const features = filesUnder("src/foundry").filter((file) => file.endsWith("/register.ts"));
  expect(features.length).toBeGreaterThan(0);
  expect(features.filter((file) => !main.includes(file.replace("src/foundry", '".')))).toEqual([]);
});

test("a release is the whole system, with its addresses in both copies of the manifest", () => {
  const folder = folderWith();
  expect(release("https://example.org/dw/", folder).status).toBe(0);
  const manifest = readFileSync(`${folder}/system.json`, "utf8");
  expect(JSON.parse(manifest)).toMatchObject({
    id: "doomed-world",
    manifest: "https://example.org/dw/system.json",
    download: "https://example.org/dw/doomed-world.zip",
  });
  const zipped = unzipSync(readFileSync(`${folder}/doomed-world.zip`));
  expect(Object.keys(zipped).map((name) => `dist/${name}`)).toEqual(filesUnder("dist"));
  expect(strFromU8(zipped["system.json"])).toBe(manifest);
});

test.each([[[]], [["example.org"]], [["ftp://example.org"]], [["https://example.org/?a=1"]]])(
  "a release to %j is refused in one line",
  (args) => {
    expect(release(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^[^\n]+\n$/) });
  },
);
