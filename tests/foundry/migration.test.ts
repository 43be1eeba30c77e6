import { expect, test } from "vitest";

import { filled } from "../../src/engine/fields.ts";
import { MIGRATIONS } from "../../src/foundry/world/migrations/steps.ts";
import { RULESETS } from "../../src/rules/index.ts";

const migrated = (record) => (MIGRATIONS[0].exchange(record), record);

test.each(RULESETS)("an old $id card's whole items and lists gain the fields that they lack", (ruleset) => {
  const type = `${ruleset.id}Weapon`;
  const item = { id: "a", type, name: "Axe", system: { price: 4 }, host: { img: "axe.svg" } };
  const changes = [
    { subject: { kind: "item", fighter: "f", item: "a" }, path: [], before: item, after: null },
    { subject: { kind: "system", fighter: "f" }, path: ["orders"], before: [], after: [{ topic: "defence" }] },
  ];
  const record = migrated({ ruleset: ruleset.id, changes, plan: { changes: structuredClone(changes) } });
  const system = filled(ruleset.items[type], { price: 4 });
  expect(record.changes[0]).toMatchObject({ before: { system, host: { img: "axe.svg" } }, after: null });
  expect(record.changes[1].after).toEqual(filled(ruleset.fighter, { orders: [{ topic: "defence" }] }).orders);
  expect(record.plan.changes).toEqual(record.changes);
  expect(migrated(structuredClone(record))).toEqual(record);
});
