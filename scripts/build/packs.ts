import { readFileSync } from "node:fs";
import { join } from "node:path";

import { compileDocuments } from "../../src/cli/compile-pack.ts";
import { PACK_KINDS, PACK_TYPES, type PackKind, packName, rolesFile } from "../../src/content/shipped/names.ts";
import type { Files } from "../../src/content/shipped/sources.ts";
import { SYSTEM_ID } from "../../src/content/shipped/stamp.ts";
import { type Language, LANGUAGES } from "../../src/engine/text.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { asJson, filesUnder, write } from "./files.ts";
import { tokenPicture } from "./icons.ts";
import { mapArt } from "./packs/adventure.ts";
import { packContents } from "./packs/contents.ts";
import { tokenArt } from "./packs/documents.ts";

/** A pack is labelled in the language of its contents, whatever the reader's. */
const LABELS: Record<PackKind, Record<Language, string>> = {
  adventure: { ru: "первое приключение", en: "starter adventure" },
  rules: { ru: "правила", en: "rules" },
  actors: { ru: "персонажи и противники", en: "characters and opponents" },
  items: { ru: "снаряжение и умения", en: "gear and abilities" },
  tables: { ru: "таблицы травм", en: "injury tables" },
  random: { ru: "случайные таблицы", en: "random tables" },
};
const GM_ONLY: PackKind[] = ["adventure", "actors", "random"];

export function packManifest(): { packs: object[]; packFolders: object[] } {
  const packs = RULESETS.flatMap(({ id }) =>
    LANGUAGES.flatMap((language) =>
      PACK_KINDS.map((kind) => ({
        name: packName(id, kind, language),
        label: `${id}: ${LABELS[kind][language]}`,
        type: PACK_TYPES[kind],
        path: `packs/${packName(id, kind, language)}`,
        system: SYSTEM_ID,
        ownership: { PLAYER: GM_ONLY.includes(kind) ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
      })),
    ),
  );
  // One folder for all, so that hiding a language or a ruleset never leaves an empty one.
  const folder = { name: "Обречённый мир / Doomed World", sorting: "a", color: "#5a1f1b" };
  return { packs, packFolders: [{ ...folder, packs: packs.map(({ name }) => name) }] };
}

export const sourceFiles = (): Files =>
  Object.fromEntries(["packs", "lang"].flatMap(filesUnder).map((path) => [path, readFileSync(path, "utf8")]));

/** Checks the sources and writes every pack, with the roles, maps and token pictures that they use. */
export async function buildPacks(outDir: string): Promise<void> {
  const files = sourceFiles();
  for (const ruleset of RULESETS) {
    write(join(outDir, mapArt(ruleset.id)), readFileSync(`packs/${ruleset.id}/map.svg`));
    for (const language of LANGUAGES) {
      const { packs, fighters, roles } = packContents(files, ruleset, language);
      write(join(outDir, rolesFile(ruleset.id)), asJson(roles));
      for (const fighter of fighters)
        write(join(outDir, tokenArt(fighter)), tokenPicture(fighter.icon, fighter.player));
      for (const kind of PACK_KINDS) {
        await compileDocuments(packs[kind], join(outDir, "packs", packName(ruleset.id, kind, language)));
      }
    }
  }
}
