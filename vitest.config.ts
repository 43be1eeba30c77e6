import { defineConfig } from "vitest/config";

const common = { isolate: false, testTimeout: 120_000, hookTimeout: 120_000 };
/** These run the built command or read dist/, so the build is brought up to date first. */
const BUILT = "tests/cli/**/*.test.ts";

export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores doubles the wait.
    maxWorkers: "100%",
    projects: [
      { test: { ...common, name: "source", include: ["tests/**/*.test.ts"], exclude: [BUILT] } },
      { test: { ...common, name: "built", include: [BUILT], globalSetup: "tests/cli/build.ts" } },
    ],
  },
});
