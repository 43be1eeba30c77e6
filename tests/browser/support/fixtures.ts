import { test as base, expect } from "@playwright/test";
import { Harness, type HarnessOptions } from "./harness.ts";

interface Fixtures {
  generation: 13 | 14;
  /** Set with `test.use({ sandbox: { seed: true } })`. */
  sandbox: HarnessOptions;
  /** A new world on a server of its own. The test fails if any of its pages logs an error. */
  harness: Harness;
  join: Harness["join"];
}

export const test = base.extend<Fixtures>({
  generation: [14, { option: true }],
  sandbox: [{}, { option: true }],
  harness: async ({ browser, generation, sandbox }, use) => {
    const harness = await Harness.open(browser, { generation, ...sandbox });
    await use(harness);
    const errors = [...harness.errors];
    await harness.close();
    expect(errors, "errors in the browser").toEqual([]);
  },
  join: ({ harness }, use) => use((seat, options) => harness.join(seat, options)),
});
