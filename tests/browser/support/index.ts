export { expect } from "@playwright/test";
export { test } from "./fixtures.ts";
export { Harness } from "./harness.ts";
export * from "./board.ts";
export * from "./dice.ts";
export * from "./modules.ts";
export * from "./world.ts";
