import { Soak } from "../soak/soak.ts";
import { expect, test } from "./support/index.ts";

test("a short soak: the stored world is the pure replay of the accepted commands @once", async ({ harness }) => {
  test.slow();
  const { differences, counts } = await new Soak(harness, 1).run(60);
  expect(differences).toEqual([]);
  expect(counts.exchanges).toBeGreaterThanOrEqual(60);
  expect(counts.alone + counts.waited).toBeGreaterThan(0);
});
