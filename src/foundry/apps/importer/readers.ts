import type { Readers } from "../../../content/layout.ts";
import { readPath } from "../../../engine/json.ts";
import { type Language, Problem, type Reader, text } from "../../../engine/text.ts";
import { foundryKey } from "../../host/i18n.ts";
import { SYSTEM_ID } from "../../host/system.ts";

async function readerIn(language: Language): Promise<Reader> {
  const response = await fetch(foundry.utils.getRoute(`systems/${SYSTEM_ID}/lang/${language}.json`));
  if (!response.ok) throw new Problem(text("importer.noStrings", { status: response.status }));
  const strings: unknown = await response.json();
  return {
    language,
    lookup(key) {
      const found = readPath(strings, foundryKey(key).split("."));
      return typeof found === "string" ? found : key;
    },
  };
}

let loaded: Readers | undefined;

/** Foundry loads only its user's language, and a file may be in the other. */
export async function bothLanguages(): Promise<Readers> {
  return (loaded ??= { ru: await readerIn("ru"), en: await readerIn("en") });
}
