import { expect, test } from "vitest";
import { isSameContent } from "../../src/engine/common-fields.ts";
import { duel } from "./d100/support.ts";
import { consumable, fight } from "./d20/support.ts";

test("content goes by its key, and by its name only when it has none", () => {
  const potion = { key: "potion", name: "Potion" };
  const others = [
    { key: "potion", name: "Trank" },
    { key: "poison", name: "Potion" },
    { key: "", name: "Potion" },
    { key: "", name: "Trank" },
  ];
  expect(others.map((other) => isSameContent(potion, other))).toEqual([true, false, true, false]);
});

test("d100: a translated copy of a potion renews its effect and does not double it", () => {
  const potion = { type: "d100Gear", key: "might", kind: "reusable", boost: "strength", boostValue: 10 };
  const game = duel({ ann: { items: { potion, trank: potion } } });
  for (const item of ["potion", "trank"]) game.step({ do: "useItem", by: "ann", with: { item }, force: true });
  expect(game.ann.boosts).toMatchObject([{ name: "trank", value: 10 }]);
});

test("d20: a translated copy of a kit renews its healing and does not double it", () => {
  const kit = consumable("medicalKit", { key: "kit" });
  const game = fight({ a: { stats: { health: { value: 10 } }, items: { kit, kasten: kit } } });
  for (const item of ["kit", "kasten"]) game.act("useItem", { with: { item }, force: true });
  expect(game.system("a").mending).toMatchObject([{ name: "kasten" }]);
});
