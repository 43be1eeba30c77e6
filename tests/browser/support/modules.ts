import { fileURLToPath } from "node:url";

/** Switch them on with `test.use({ sandbox: { modules: MOCK_MODULES } })`. A breach of a contract fails the test. */
export const MOCK_MODULES = ["token-action-hud-core", "item-piles", "autoanimations", "babele"].map((id) =>
  fileURLToPath(new URL(`modules/${id}`, import.meta.url)),
);
