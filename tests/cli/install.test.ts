import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "vitest";

import { findDataFolder, install } from "../../src/cli/installation.ts";
import { complaint, folderWith, output } from "./command.ts";

const TARGET = "Data/systems/doomed-world";
const OLD = JSON.stringify({ id: "doomed-world", version: "0.0.1" });
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();
const whole = (...own) => [...listing("dist"), ".doomed-world-files.json", ...own].sort();

test("it replaces an older install whole and touches nothing else", () => {
  const data = folderWith({
    [`${TARGET}/system.json`]: OLD,
    [`${TARGET}/scripts/stale-a1b2c3d4.js`]: "",
    "Data/systems/other/a": "",
  });
  expect(output(["install", "--data", data])).toContain(join(data, TARGET));
  expect(listing(join(data, TARGET))).toEqual(whole());
  expect(readdirSync(join(data, "Data/systems")).sort()).toEqual(["doomed-world", "other"]);
});

test("it keeps a GM's own files, and refuses to overwrite one that was edited", () => {
  const data = folderWith({ [`${TARGET}/system.json`]: OLD, [`${TARGET}/rules.txt`]: "mine" });
  expect(output(["install", "--data", data])).toContain("rules.txt");
  output(["install", "--data", data]);
  expect(listing(join(data, TARGET))).toEqual(whole("rules.txt"));
  writeFileSync(join(data, TARGET, "lang/ru.json"), "{}");
  expect(complaint(["install", "--data", data])).toContain("ru.json: this file was made or changed");
  expect(readFileSync(join(data, TARGET, "lang/ru.json"), "utf8")).toBe("{}");
});

test("two installs at once leave a whole system", async () => {
  const data = folderWith();
  await Promise.all([install("dist", data), install("dist", data)]);
  expect(listing(join(data, TARGET))).toEqual(whole());
  expect(readdirSync(join(data, "Data/systems"))).toEqual(["doomed-world"]);
});

test("it finds the usual folder, and follows one that was moved in Foundry's options", () => {
  const moved = folderWith({ "Data/worlds/a": "" });
  const home = folderWith({
    ".local/share/FoundryVTT/Config/options.json": JSON.stringify({ dataPath: moved }),
    ".local/share/FoundryVTT/Data/a": "",
    "Library/Application Support/FoundryVTT/Data/a": "",
    "Local/FoundryVTT/Data/a": "",
  });
  const on = (platform) => findDataFolder({ platform, home, env: { LOCALAPPDATA: join(home, "Local") } });
  expect(on("linux")).toBe(moved);
  expect(on("darwin")).toBe(join(home, "Library/Application Support/FoundryVTT"));
  expect(on("win32")).toBe(join(home, "Local/FoundryVTT"));
  expect(complaint(["install"], { env: { HOME: folderWith() } })).toContain("name it with --data");
});

test("a wrong folder is refused and left as it was", () => {
  const root = folderWith({ "photos/cat.png": "", "foundry/Data/a": "", [`clone/${TARGET}/notes.txt`]: "mine" });
  const before = listing(root);
  const refusal = (folder) => complaint(["install", "--data", join(root, folder)]);
  expect(refusal("nowhere")).toContain("no such folder");
  expect(refusal("photos/cat.png")).toContain("no such folder");
  expect(refusal("photos")).toContain("holds no Data");
  expect(refusal("foundry/Data")).toContain(`--data ${join(root, "foundry")}`);
  expect(refusal("clone")).toContain("something other than an installed system");
  expect(listing(root)).toEqual(before);
});

test("a copy that fails leaves the old install", async () => {
  const data = folderWith({ [`${TARGET}/system.json`]: OLD });
  const before = listing(data);
  await expect(install(join(data, "no-such-build"), data)).rejects.toThrow("ENOENT");
  expect(listing(data)).toEqual(before);
  expect(readFileSync(join(data, TARGET, "system.json"), "utf8")).toBe(OLD);
});

test("an install that was killed in mid-swap is cleared up by the next", () => {
  const stage = "Data/systems/.doomed-world-install-abc";
  const data = folderWith({ [`${stage}/old/system.json`]: OLD, [`${stage}/new/half`]: "" });
  output(["install", "--data", data]);
  expect(existsSync(join(data, stage))).toBe(false);
  expect(listing(join(data, TARGET))).toEqual(whole());
});
