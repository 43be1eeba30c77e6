import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";

import { complaint, folderWith, output, run } from "./command.ts";

const AXE = "Name,Damage,Damage kind\nAxe,1d10+4,cutting\n";

describe("import", () => {
  test("prints what a file holds, in words or as JSON", () => {
    const file = "examples/marsh-pack/d20-injuries.md";
    expect(output(["import", file])).toContain("5–9 Хромота · Book injury: Limp");
    expect(output(["import", file, "--lang", "ru"])).toContain("Таблица травм (d20): 1");
    expect(JSON.parse(output(["import", file, "--json"]))).toMatchObject({
      ok: true,
      problems: [],
      items: [{ type: "d20InjuryTable" }],
    });
  });

  test("fails on any problem, and gives no items", () => {
    const cwd = folderWith({ "a.csv": `${AXE}Bow,999999d10,piercing\n` });
    const plain = run(["import", "a.csv"], { cwd });
    expect([plain.status, plain.stdout]).toEqual([1, ""]);
    expect(plain.stderr).toMatch(
      /^a\.csv: row 3, column B \(Damage\): “999999d10”.*\ndoomed-world: the file has 1 problem\n$/,
    );
    const json = run(["import", "a.csv", "--json"], { cwd });
    expect(json.status).toBe(1);
    expect(JSON.parse(json.stdout)).toMatchObject({
      ok: false,
      items: [],
      problems: [{ row: 3, column: "B", heading: "Damage", code: "invalid.dice" }],
    });
    expect(complaint(["import", "none.csv"], { cwd })).toContain("none.csv");
  });

  test("takes the kind or the ruleset from a flag", () => {
    const cwd = folderWith({ "a.csv": "Name,Damage\nAxe,4\n" });
    expect(run(["import", "a.csv", "--ruleset", "d20"], { cwd }).stdout).toContain("Weapon (d20): 1");
    expect(run(["import", "a.csv", "--kind", "d100Spell"], { cwd }).stdout).toContain("Spell (d100): 1");
  });
});

describe("pack", () => {
  test("writes a module with the author's manifest, pictures and an archive", async () => {
    const cwd = folderWith({
      "My Arms/blades/a.csv": "Name,Damage,Picture\nAxe,1d10+4,art/my axe.svg\nBow,1d5,\n",
      "My Arms/blades/art/my axe.svg": "<svg/>",
      "My Arms/~$open.xlsx": "lock",
      "My Arms/README.md": "About this module.",
      "My Arms/module.json": '{ "version": "2.1.0" }',
    });
    expect(run(["pack", "My Arms", "--zip"], { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("README.md: note"),
    });
    const module = join(cwd, "modules/my-arms");
    expect(JSON.parse(readFileSync(join(module, "module.json"), "utf8"))).toMatchObject({
      id: "my-arms",
      title: "My Arms",
      version: "2.1.0",
      relationships: { systems: [{ id: "doomed-world" }] },
      packs: [{ name: "d100-items", path: "packs/d100-items", type: "Item", system: "doomed-world" }],
    });
    expect(Object.keys(unzipSync(readFileSync(`${module}.zip`)))).toEqual(
      expect.arrayContaining(["module.json", "blades/art/my axe.svg"]),
    );
    const pictures = {};
    await extractPack(join(module, "packs/d100-items"), join(cwd, "out"), {
      transformEntry: ({ name, img }) => void (pictures[name] = img),
    });
    expect(pictures).toEqual({
      Axe: "modules/my-arms/blades/art/my%20axe.svg",
      Bow: "systems/doomed-world/icons/item.d100Weapon.svg",
    });
  });

  test("replaces its own module, but not after a problem", () => {
    const cwd = folderWith({ "a.csv": AXE });
    const args = ["pack", ".", "--id", "arms"];
    output(args, { cwd });
    output([...args, "--title", "Second"], { cwd });
    writeFileSync(join(cwd, "b.csv"), AXE);
    const { status, stderr } = run([...args, "--title", "Third"], { cwd });
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("b.csv: row 2, column A (Name): the key “axe” is already in a.csv, in row 2"),
    ]);
    expect(readdirSync(join(cwd, "modules"))).toEqual(["arms"]);
    expect(readFileSync(join(cwd, "modules/arms/module.json"), "utf8")).toContain('"Second"');
  });

  test("gives creatures the items of other files, and skips an empty note", async () => {
    const cwd = folderWith({ "m/a.csv": "Name,Melee,Gear\nReaver,40,Axe; Dagger\n", "m/b.csv": AXE, "m/todo.txt": "" });
    expect(run(["pack", "m"], { cwd }).status).toBe(0);
    const { packs } = JSON.parse(readFileSync(join(cwd, "modules/m/module.json"), "utf8"));
    expect(packs).toMatchObject([{ name: "d100-creatures", type: "Actor" }, { type: "Item" }]);
    const actors = [];
    await extractPack(join(cwd, "modules/m", packs[0].path), join(cwd, "out"), {
      transformEntry: (actor) => void actors.push(actor),
    });
    expect(actors).toMatchObject([
      { type: "d100Npc", items: [{ system: { damage: "1d10+4", hand: "right" } }, { system: { key: "dagger" } }] },
    ]);
  });

  test("keeps a GM's own files, and refuses to overwrite one", () => {
    const cwd = folderWith({ "m/a.csv": AXE, "modules/m.zip": "mine" });
    expect(complaint(["pack", "m", "--zip"], { cwd })).toContain(
      "m.zip: this file was made or changed by someone else",
    );
    expect(readdirSync(join(cwd, "modules"))).toEqual(["m.zip"]);
    const pack = ["pack", "m", "--zip", "--out", "out"];
    output(pack, { cwd });
    writeFileSync(join(cwd, "out/m/cave.txt"), "mine");
    expect(output(pack, { cwd })).toContain("Your own files are kept (1): cave.txt");
    expect(readFileSync(join(cwd, "out/m/cave.txt"), "utf8")).toBe("mine");
    expect(unzipSync(readFileSync(join(cwd, "out/m.zip")))).not.toHaveProperty(["cave.txt"]);
    appendFileSync(join(cwd, "out/m/module.json"), " ");
    expect(complaint(pack, { cwd })).toContain("module.json: this file was made or changed");
  });

  test("refuses a manifest that is not UTF-8", () => {
    const cwd = folderWith({ "m/a.csv": AXE, "m/module.json": Buffer.from('{"title":"\xcc\xe5\xf7"}', "latin1") });
    expect(complaint(["pack", "m"], { cwd })).toContain("module.json: the file is not UTF-8");
    expect(existsSync(join(cwd, "modules"))).toBe(false);
  });

  test("overwrites nothing else, and needs an id and a table", () => {
    const cwd = folderWith({
      "arms/a.csv": AXE,
      "modules/arms/module.json": "{}",
      "оружие/a.csv": AXE,
      "empty/a.png": "",
    });
    expect(complaint(["pack", "arms"], { cwd })).toContain("holds something else");
    expect(complaint(["pack", "arms", "--out", "."], { cwd })).toContain("holds something else");
    expect(complaint(["pack", "оружие"], { cwd })).toContain("give --id");
    expect(complaint(["pack", "empty"], { cwd })).toContain("has no CSV");
    expect(existsSync(join(cwd, "arms/a.csv"))).toBe(true);
  });
});
