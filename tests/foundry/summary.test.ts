import { expect, test } from "vitest";
import { LONGEST_SUMMARY, summaryOf } from "../../src/foundry/world/cards/summary.ts";

const card = (steps, notice?) => ({ title: "Strike", parties: "Ann → Orc", steps, notice });

test("a summary has each step's figures and no prose", () => {
  const steps = [
    { text: "Ann hits", detail: "17 against 40", arithmetic: "30 + 10 = 40" },
    { text: "The blade bites deep.", tone: "story" },
    { text: "Damage", arithmetic: "2 + 3 = 5" },
  ];
  expect(summaryOf(card(steps, "Waiting for Orc"))).toEqual([
    "Strike: Ann → Orc",
    "Ann hits — 17 against 40",
    "Damage — 2 + 3 = 5",
    "Waiting for Orc",
  ]);
});

test("a long summary keeps its start and its outcome", () => {
  const steps = Array.from({ length: 300 }, (_, index) => ({ text: `Step ${index}` }));
  const lines = summaryOf(card([{ text: "x".repeat(5000) }, ...steps]));
  expect([lines[0], lines.at(-1)]).toEqual(["Strike: Ann → Orc", "Step 299"]);
  expect(lines).toContain("…");
  expect(lines.join("").length).toBeLessThanOrEqual(LONGEST_SUMMARY);
});
