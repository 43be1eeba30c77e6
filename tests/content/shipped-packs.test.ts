import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { afterAll, describe, expect, test } from "vitest";

import { buildIcons, keyedIcons } from "../../scripts/build/icons.ts";
import { packManifest } from "../../scripts/build/packs.ts";
import { packContents } from "../../scripts/build/packs/contents.ts";
import { compileDocuments } from "../../src/cli/compile-pack.ts";
import { SHIPPED_FILES, shippedLibrary } from "../../src/content/shipped/library.ts";
import { shippedId } from "../../src/content/shipped/names.ts";
import { readRoles } from "../../src/content/shipped/roles.ts";
import { Sources } from "../../src/content/shipped/sources.ts";
import { filled } from "../../src/engine/fields.ts";
import { actionKey, actionsOf } from "../../src/engine/perform.ts";
import { RULESETS } from "../../src/rules/index.ts";

const scratch = mkdtempSync(join(tmpdir(), "shipped-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const everyValue = (root: unknown, field: string): unknown[] => {
  const found: unknown[] = [];
  JSON.stringify(root, (key, value) => (key === field && found.push(value), value));
  return found;
};

describe.each(RULESETS)("the packs of $id", (ruleset) => {
  const ru = packContents(SHIPPED_FILES, ruleset, "ru").packs;
  const en = packContents(SHIPPED_FILES, ruleset, "en").packs;

  test("have the same ids in both languages, each of 16 letters and digits", () => {
    expect(everyValue(ru, "_id")).toEqual(everyValue(en, "_id"));
    expect(everyValue(ru, "_id").filter((id) => !/^[A-Za-z0-9]{16}$/.test(String(id)))).toEqual([]);
  });

  test("keep each language to itself", () => {
    expect(JSON.stringify(en).match(/.{0,20}[а-яё].{0,20}/i)).toBeNull();
    expect(everyValue(ru, "name").filter((name) => name && !/[а-яё]/i.test(String(name)))).toEqual([]);
    expect(JSON.stringify(ru)).not.toMatch(/Compendium\.[\w.-]+-en\./);
  });

  test("link only to documents that they hold, and leave no Markdown behind", () => {
    const ids = everyValue(en, "_id");
    const pages = everyValue([ru, en], "content").join("");
    const targets = [...pages.matchAll(/@UUID\[[^\]]*\.(\w{16})\]/g)].map(([, id]) => id);
    expect(targets.length).toBeGreaterThan(50);
    expect(targets.filter((id) => !ids.includes(id))).toEqual([]);
    expect(pages).not.toMatch(/\*|\| |\]\(|<a /);
  });

  test("give each face of a random table's die one result, and link only to what they hold", () => {
    const ids = everyValue([en.items, en.actors], "_id");
    expect(en.random.map(({ name }) => name.split(":")[0]).join()).toBe("Loot,Loot,Encounters,Encounters,Names,Names");
    for (const { formula, results } of en.random) {
      const faces = results.flatMap(({ range: [from, to] }) =>
        Array.from({ length: to - from + 1 }, (_, n) => from + n),
      );
      expect(faces).toEqual(Array.from({ length: Number(formula.slice(2)) }, (_, n) => n + 1));
      for (const uuid of everyValue(results, "documentUuid")) expect(ids).toContain(String(uuid).slice(-16));
    }
  });

  test("put linked, friendly characters and unlinked, hostile opponents on the scene", () => {
    const [{ actors, scenes }] = en.adventure;
    const tokens = scenes[0].tokens.map(({ actorId, actorLink, disposition, bar1 }) => {
      const { type } = actors.find(({ _id }) => _id === actorId);
      return `${type} ${actorLink} ${disposition} ${bar1.attribute}`;
    });
    const bar = ruleset.id === "d100" ? "pain" : "health";
    expect(new Set(tokens)).toEqual(
      new Set([`${ruleset.id}Character true 1 ${bar}`, `${ruleset.id}Npc false -1 ${bar}`]),
    );
    expect(new Set(scenes[0].tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(tokens.length);
  });
});

test("each rules journal has the pages that cards link to", () => {
  const keys = RULESETS.map((ruleset) => everyValue(packContents(SHIPPED_FILES, ruleset, "en").packs.rules, "key"));
  expect(keys.map((pages) => pages.join(" "))).toEqual([
    "tests turns melee grapple ranged defence movement magic damage armour pain wounds fatigue conditions surroundings creatures rest",
    "contest turns melee ranged magic techniques defence special reactions fleeing damage effects grapple consumables dying injuries",
  ]);
});

test("an id is kept for ever, since worlds link to it", () => {
  expect(shippedId("d100", "items", "sword")).toBe("psUNCoj9eQ5vnoFo");
});

test("players can read everything but the opponents, the adventures and the random tables", () => {
  const hidden = packManifest().packs.filter(({ ownership }) => ownership.PLAYER === "NONE");
  expect(hidden.map(({ name }) => name).sort()).toEqual(
    ["d100", "d20"].flatMap((id) =>
      ["actors-en", "actors-ru", "adventure-en", "adventure-ru", "random-en", "random-ru"].map((end) => `${id}-${end}`),
    ),
  );
});

test("a document that the compiler would skip stops the build", async () => {
  const documents = [
    { _key: "!items!aaaaaaaaaaaaaaaa", _id: "aaaaaaaaaaaaaaaa" },
    { _key: "", _id: "bbbbbbbbbbbbbbbb" },
  ];
  await expect(compileDocuments(documents, join(scratch, "pack"))).rejects.toThrow("1 of 2 documents were packed");
});

describe("icons", () => {
  function build(source: string, keyed = "{}"): string {
    const root = mkdtempSync(join(scratch, "icons-"));
    mkdirSync(join(root, "src"));
    writeFileSync(join(root, "src/a.ts"), source);
    writeFileSync(join(root, "icons.yaml"), keyed);
    buildIcons(join(root, "dist"), root);
    return join(root, "dist/icons");
  }

  test("those that are named are written with a size and their credit", () => {
    const icons = build('icon("gi:broadsword")');
    for (const file of ["broadsword.svg", "mask/broadsword.svg"]) {
      expect(readFileSync(join(icons, file), "utf8")).toMatch(/^<svg [^>]*width="512" height="512".*<path /);
    }
    expect(existsSync(join(icons, "flail.svg"))).toBe(false);
    expect(readFileSync(join(icons, "LICENSE.txt"), "utf8")).toContain("game-icons.net");
  });

  test("one that has a key is written under that key", () => {
    const icons = build('"gi:flail"', "d20: { action: { strike: gi:flail } }");
    for (const folder of [icons, join(icons, "mask")]) {
      expect(readFileSync(join(folder, "d20.action.strike.svg"))).toEqual(readFileSync(join(folder, "flail.svg")));
    }
  });

  test("every action, status, item type, role and part of a turn’s budget has one, and nothing else does", () => {
    const keys = RULESETS.flatMap((ruleset) => {
      const system = filled(ruleset.fighter, { turn: { advancing: true } });
      const roles = readRoles(new Sources(SHIPPED_FILES, ruleset, "en"), shippedLibrary(ruleset, "en").items);
      return [
        ...[...actionsOf(ruleset).values()].map((action) => actionKey(ruleset, action)),
        ...ruleset.statuses.map((id) => `${ruleset.id}.status.${id}`),
        ...Object.keys(ruleset.items).map((type) => `item.${type}`),
        ...roles.map(({ id }) => `creator.role.${id}`),
        ...ruleset.budget({ system, items: [] }).map(({ label }) => label.key),
      ];
    });
    expect(new Set(keyedIcons().keys())).toEqual(new Set(keys));
  });

  test("an unknown one is reported with its file", () => {
    expect(() => build("", "item: { sword: gi:swrod }")).toThrow("icons.yaml: there is no icon gi:swrod");
    expect(() => build('"gi:constructor"')).toThrow(/a\.ts: there is no icon gi:constructor/);
  });
});
