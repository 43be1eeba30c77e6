/// <reference types="vite/types/importMeta.d.ts" />
import type { Library } from "../../engine/scenario/fighters.ts";
import type { Language } from "../../engine/text.ts";
import { readLibrary } from "./entries.ts";
import { type Files, Sources } from "./sources.ts";

const bundled = import.meta.glob<string>(["../../../packs/**/*.yaml", "../../../lang/{engine,*/*}.yaml"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The sources as vite bundles them. Foundry reads the compiled packs and must not import this file. */
export const SHIPPED_FILES: Files = Object.fromEntries(
  Object.entries(bundled).map(([path, source]) => [path.replaceAll("../", ""), source]),
);

/** Every shipped item, table and fighter of a ruleset. An item's id is its key. */
export const shippedLibrary = (ruleset: Sources["ruleset"], language: Language): Library =>
  readLibrary(new Sources(SHIPPED_FILES, ruleset, language));
