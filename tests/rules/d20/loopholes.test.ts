import { describe, expect, it } from "vitest";

import { armour, consumable, dagger, fight, injured, scene, sword } from "./support.ts";

const lunge = { type: "d20Feature", triggers: [{ on: "use", who: "other", do: [{ attack: true }] }] };
const keys = ({ steps }) => steps.map(({ text }) => text.key);

describe("a free attack", () => {
  it("from a hold is only on the holder", () => {
    const game = scene({ a: { items: { lunge } }, c: { at: [0, 1] } });
    game.step({ do: "grapple", by: "b", on: "a", dice: [18, 2] });
    expect(keys(game.act("useAbility", { on: "c", force: true }))).toContain("d20.abilityLog.noAttack");
  });

  it("needs an arm", () => {
    const game = scene({ a: { stats: injured("lostArm", "lostArm"), items: { lunge } } });
    expect(keys(game.act("useAbility", { on: "b" }))).toContain("d20.abilityLog.noAttack");
  });

  it("does not reach someone who has fled", () => {
    const game = fight({ a: { items: { lunge } } });
    game.system("b").bout.fled = true;
    expect(game.refused("useAbility", { on: "b" })).toBe("away");
    expect(keys(game.act("useAbility", { on: "b", force: true })).at(-1)).toBe("ability.log.fired");
  });
});

describe("belongings", () => {
  it.each(["fled", "frozen"])("cannot be looted from someone who is only %s", (how) => {
    const game = fight({ b: { items: { sword } } });
    game.system("b").bout[how] = true;
    expect(game.refused("loot", { on: "b" })).toBe("handover.standing");
  });

  it("keep one dose of poison on one blade when a pile is split", () => {
    const game = scene({ a: { items: { knives: { ...dagger, quantity: 3, coating: "poisoned" } } } });
    game.act("give", { on: "b", with: { quantity: 1 } });
    expect(["a", "b"].map((id) => game.fighter(id).items[0].system.coating)).toEqual(["poisoned", "none"]);
  });

  it("gain and lose no charge when opened piles are split or put together", () => {
    const items = { kit: consumable("bandage", { quantity: 2, charges: 3, used: 2 }) };
    const game = scene({ a: { items }, b: { items } }, { limits: "off" });
    const charges = () =>
      game.state.fighters
        .flatMap((one) => one.items)
        .reduce((n, { system }) => n + 3 * system.quantity - system.used, 0);
    for (const quantity of [1, 1]) {
      game.act("give", { on: "b", with: { quantity } });
      expect(charges()).toBe(8);
    }
  });

  it("take the points above the maximum with them", () => {
    const pearl = { type: "d20Gear", modifiers: [{ to: "maximum", add: 2, when: [{ gauge: "mana" }] }] };
    const game = scene({ a: { stats: { mana: { value: 8 } }, items: { pearl } } });
    game.act("give", { on: "b" });
    expect([game.system("a").mana.value, game.system("b").mana.value]).toEqual([6, 6]);
  });

  it("give no abilities from a second suit of armour", () => {
    const items = { one: armour("light"), two: armour("heavy", { triggers: [{ on: "use", do: [{ ward: 3 }] }] }) };
    expect(scene({ a: { items } }).refused("useAbility")).toBe("ability.refused.none");
  });
});

it("a rest does not give back a Motivate that still waits on an ally", () => {
  const game = scene({ b: { side: "friendly" }, c: { side: "friendly", at: [0, 1] }, a: { player: true } });
  game.act("motivate", { on: "b" });
  game.act("rest");
  expect(game.refused("motivate", { on: "c" })).toBe("oncePerFight");
});

it("broken ribs can lose an ability's action, and then its use is kept", () => {
  const triggers = [{ on: "use", cost: { action: "move" }, uses: { n: 1, per: "fight" }, do: [{ ward: 3 }] }];
  const game = fight({ a: { stats: injured("brokenRibs"), items: { trick: { type: "d20Feature", triggers } } } });
  game.act("useAbility", { dice: [2] });
  expect([game.system("a").ward, game.system("a").turn.move]).toEqual([0, false]);
  game.round();
  game.act("useAbility", { dice: [20] });
  expect(game.system("a").ward).toBe(3);
});

it("a refund takes no attribute below 0", () => {
  const game = scene({ a: { stats: { experience: [{ amount: 50 }] } } });
  game.act("buyAdvance", { with: { advance: "str" } });
  game.act("refund", { edit: { a: { stats: { attributes: { str: 0 } } } } });
  expect(game.system("a").attributes.str).toBe(0);
});
