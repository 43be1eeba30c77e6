import { describe, expect, it } from "vitest";

import { mention, text } from "../../src/engine/text.ts";
import { viewOf } from "../../src/foundry/world/cards/view.ts";
import { strings } from "../support/reader.ts";

const ruleset = { id: "test", actions: [] };
const roll = (of) => ({
  text: text("turn.of", { who: mention({ id: of }) }),
  of,
  detail: "46 against 57",
  dice: { faces: 100, values: [46] },
  sum: {
    total: 57,
    terms: [
      { label: "Skill", value: 67 },
      { label: text("modifier.situational"), value: -10 },
    ],
  },
});
const exchange = (rest = {}) => ({
  status: "done",
  command: { action: "endTurn", actor: "hero", targets: ["ghoul"] },
  steps: [roll("hero"), roll("ghoul")],
  question: null,
  dice: null,
  reason: null,
  corrected: false,
  ...rest,
});
const player = (rest = {}, language = "en") => ({
  language,
  lookup: (key) => strings[language][key],
  nameOf: (id) => (id === "hero" ? "Ada" : "Someone"),
  mayRead: true,
  maySeeNumbers: (id) => id === "hero",
  ...rest,
});

describe("what a reader sees of an exchange", () => {
  it("explains the sums of their own fighter, in their language", () => {
    const [step] = viewOf(exchange(), ruleset, player({}, "ru")).steps;
    expect(step).toMatchObject({ text: "Ходит Ada", detail: "46 against 57", dice: { values: [46] } });
    expect(step.arithmetic).toBe("67 − 10 = 57");
    expect(step.sum).toEqual([
      ["Skill", "67"],
      ["Обстоятельства", "−10"],
      ["Итого", "57"],
    ]);
  });

  it("holds neither the numbers nor the name of a hidden enemy", () => {
    const view = viewOf(exchange({ steps: [roll("ghoul")] }), ruleset, player());
    expect(view.parties).toBe("Ada → Someone");
    expect(JSON.stringify(view)).not.toMatch(/ghoul|46|57|67/);
  });

  it("is nothing when the roll mode keeps the card from them", () => {
    expect(viewOf(exchange(), ruleset, player({ mayRead: false }))).toBeUndefined();
  });

  it.each([
    [{ status: "paused", question: { who: "ghoul" } }, "Waiting for Someone"],
    [{ status: "paused", question: { who: "hero", gm: true } }, "Waiting for the GM to decide"],
    [{ status: "paused", dice: { who: "hero" } }, "Waiting for Ada to roll"],
    [{ status: "refused", reason: text("refused.noTarget") }, "Not done: Choose a target."],
    [{ status: "undone" }, "Undone"],
    [{ status: "done" }, undefined],
  ])("says how it stands: %j", (state, notice) => {
    expect(viewOf(exchange(state), ruleset, player()).notice).toBe(notice);
  });

  it("is one line for a turn change, unless something was rolled in it", () => {
    const heading = { text: text("turn.round", { round: 2 }), tone: "heading" };
    expect(viewOf(exchange({ steps: [heading, heading] }), ruleset, player()).brief).toBe(true);
    expect(viewOf(exchange({ steps: [heading, roll("hero")] }), ruleset, player()).brief).toBe(false);
  });

  it("still shows a card whose action a later version has dropped", () => {
    expect(viewOf(exchange({ command: { action: "gone" } }), undefined, player()).title).toBe("gone");
  });
});
