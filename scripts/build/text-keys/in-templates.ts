import { readFileSync } from "node:fs";

import { ANY, type Reference } from "./reference.ts";

/** A key as Foundry knows it, as in the tour; a quoted key; or `(concat "a." name)`. */
const KEY = /"DOOMED\.([\w.]*\w)|(dwText\s+)?(?:["'](\w+\.[\w.]+)["']|\(concat ([^}]*?)\)(?=\s*(?:\}|\w+=)))/g;
const CONCAT_ARGUMENT = /["']([^"']*)["']\s*|\(.*\)\s*|\S+\s*/g;

export function keysInTemplate(file: string): Reference[] {
  const source = readFileSync(file, "utf8");
  return [...source.matchAll(KEY)].map(({ 1: prefixed, 2: helper, 3: quoted, 4: joined = "", index }) => ({
    key: prefixed ?? quoted ?? joined.replace(CONCAT_ARGUMENT, (_, literal?: string) => literal ?? ANY),
    where: `${file}:${source.slice(0, index).split("\n").length}`,
    required: Boolean(prefixed ?? helper),
  }));
}
