/** Rules of a kind that tables often want, typed as sentences and then played. */
import { describe, expect, it } from "vitest";

import { parseAbility } from "../../../src/engine/abilities/parse.ts";
import { hurt, pair, strike } from "../../rules/d100/abilities/support.ts";
import { BODY, HEAD, targets } from "../../rules/d100/support.ts";
import { fight, modifiers, sword } from "../../rules/d20/support.ts";
import { speechOf } from "./speech.ts";

function typed(ruleset, ...sentences) {
  const lists = { modifiers: [], grants: [], triggers: [] };
  for (const sentence of sentences) {
    const { list, written } = parseAbility(speechOf(ruleset, "en", ["hex"]), sentence);
    lists[list].push(written);
  }
  return lists;
}

describe("in d100, where a hit deals 8", () => {
  const rule = (...sentences) => typed("d100", ...sentences);

  it("hatred rerolls a miss against the hated", () => {
    const hatred = rule("+10 to hit against undead", "After a roll, if result: failure, against undead, reroll");
    const game = pair(hatred, {}, { bob: { stats: { tags: ["undead"] } } });
    expect(targets(strike(game, [61, 60, BODY, 5]))).toEqual([60, 60]);
    expect(game.bob.pain.value).toBe(8);
  });

  it("fear tests an enemy as their turn starts", () => {
    const game = pair(
      rule("At the start of a turn, aura for enemies within 5 m, target tests Will or hex for 1 round"),
    );
    expect(targets(game.next(41))).toEqual([40]);
    expect([game.ann.borne.length, game.bob.borne.length]).toEqual([0, 1]);
  });

  it("a concussive weapon stuns only on the head", () => {
    const stuns = (at) => {
      const game = pair(rule("On a hit to the head, apply Stunned for 1 round"));
      strike(game, [22, at, 1]);
      return game.statuses("bob").includes("stunned");
    };
    expect([stuns(HEAD), stuns(BODY)]).toEqual([true, false]);
  });

  it("a vampiric blade eases its wielder", () => {
    const game = pair(
      rule("On a hit, lose: Pain, amount: 0.5 × damage dealt"),
      {},
      { ann: { stats: { pain: { value: 9 } } } },
    );
    expect([hurt(game), game.ann.pain.value]).toEqual([8, 5]);
  });

  it("a fumble hurts the fumbler", () => {
    const game = pair(rule("After a roll, if the die shows: 96+, deal damage: 6, location: Body"));
    game.act("singleAttack", [96]);
    expect([game.ann.pain.value, game.bob.pain.value]).toEqual([2, 0]);
  });
});

describe("in d20, where a strike deals 10", () => {
  const side = (sentences, more) => ({
    ...more,
    items: { weapon: sword, feat: { type: "d20Feature", ...typed("d20", ...sentences) } },
  });
  const hex = (...sentences) => ({
    definitions: [{ type: "d20Condition", key: "hex", stacks: 100, ...typed("d20", ...sentences) }],
  });

  it("life drain lowers the maximum", () => {
    const a = side(["On a hit, apply: hex, stacks: damage dealt"]);
    const game = fight({ a, b: {} }, hex("Maximum −1 × stacks, if gauge: Health"));
    game.hit();
    game.step({ do: "heal", on: "b", with: { amount: 10 } });
    expect(game.health("b")).toBe(20);
  });

  it("a shield spell raises the defence against the attack that called for it", () => {
    const b = side(["When attacked, costs 1 mana, apply hex for this attack"]);
    const game = fight({ a: side([]), b }, hex("+5 defence"));
    expect(modifiers(game.hit("strike", { choose: ["dodge"], dice: [12, 10] }))).toEqual([0, 5]);
    expect([game.health("b"), game.system("b").mana.value, game.system("b").borne]).toEqual([30, 5, []]);
  });

  it("an attack spell drains life", () => {
    const spell = { type: "d20Spell", ...typed("d20", "On a hit, gain: Health, amount: 0.5 × damage dealt") };
    const game = fight({ a: { stats: { health: { value: 10 }, nature: { mage: true } }, items: { spell } }, b: {} });
    game.hit("cast");
    expect(game.health("b")).toBeLessThan(29);
    expect(game.health("a") - 10).toBe(Math.floor((30 - game.health("b")) / 2));
  });

  it("a cleave goes on to one more enemy", () => {
    const a = side(["On a kill, only the nearest 1, 1 per turn, on enemies within 1 m: free attack"]);
    const foe = (at, value = 30) => ({ side: "hostile", at, stats: { health: { value } } });
    const game = fight({ a, b: foe([1, 0], 5), c: foe([0, 1]), d: foe([-1, 0]) });
    game.hit("strike", { choose: ["none", "kill", "none"], dice: [10, 10] });
    expect([game.health("c"), game.health("d")]).toEqual([20, 30]);
  });
});
