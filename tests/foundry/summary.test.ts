import { expect, test } from "vitest";
import { LONGEST_SUMMARY, summaryOf } from "../../src/foundry/world/cards/summary.ts";

const card = (rest) => ({ title: "Strike", parties: "Ann → Orc", rows: [], steps: [], ...rest });

test("a summary has the narration and the outcome, and none of the working", () => {
  const steps = [{ text: "Damage", arithmetic: "2 + 3 = 5" }];
  const rows = [{ text: "Ann hits, and Orc takes 5 damage", conditions: ["Prone"] }];
  expect(summaryOf(card({ narration: "She lunges.", rows, steps, notice: "Waiting for Orc" }))).toEqual([
    "Strike: Ann → Orc",
    "She lunges.",
    "Ann hits, and Orc takes 5 damage (Prone)",
    "Waiting for Orc",
  ]);
});

test("a card with no outcome is summed up by its headings", () => {
  const steps = [{ text: "Round 2", tone: "heading" }, { text: "Damage" }];
  expect(summaryOf(card({ title: "Next turn", parties: "", steps }))).toEqual(["Next turn", "Round 2"]);
});

test("a long summary keeps its start and its end", () => {
  const rows = Array.from({ length: 300 }, (_, index) => ({ text: `Hit ${index}`, conditions: [] }));
  const lines = summaryOf(card({ rows: [{ text: "x".repeat(5000), conditions: [] }, ...rows] }));
  expect([lines[0], lines.at(-1)]).toEqual(["Strike: Ann → Orc", "Hit 299"]);
  expect(lines).toContain("…");
  expect(lines.join("").length).toBeLessThanOrEqual(LONGEST_SUMMARY);
});
