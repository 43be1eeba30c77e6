import { readFileSync } from "node:fs";

import { expect, test } from "vitest";

import { template } from "../../scripts/build/formats.ts";
import { manifest } from "../../scripts/build/manifest.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { strings } from "../support/reader.ts";

const committed = (file) => JSON.parse(readFileSync(file, "utf8"));

test("template.json is current; npm run template rewrites it", () => {
  expect(committed("template.json")).toEqual(template(RULESETS));
});

test("system.json is current; npm run template rewrites it", () => {
  expect(committed("system.json")).toEqual(manifest());
});

test("every actor and item type has a name, and has its rich text sanitised by the server", () => {
  const { Actor, Item } = manifest().documentTypes;
  const { container, ...fighters } = Actor;
  expect(Object.keys(fighters).sort()).toEqual(["d100Character", "d100Npc", "d20Character", "d20Npc"]);
  // A container has no rich text.
  expect(container).toEqual({ htmlFields: [] });
  expect(strings.ru).toHaveProperty(["TYPES.Actor.container"]);
  for (const [document, types, field] of [
    ["Actor", fighters, "notes"],
    ["Item", Item, "description"],
  ]) {
    for (const [type, { htmlFields }] of Object.entries(types)) {
      expect(htmlFields).toContain(field);
      expect(strings.ru).toHaveProperty([`TYPES.${document}.${type}`]);
    }
  }
});
