import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Data, deepClone, mergeObject } from "../common/objects.ts";

/** Adds the subtypes of a system's `template.json` to its manifest, and their initial data as `model`. */
export async function applyTemplate(dir: string, manifest: Data): Promise<void> {
  const template: Data = JSON.parse(await readFile(join(dir, "template.json"), "utf8"));
  for (const [name, { types = [], templates, htmlFields, gmOnlyFields, ...own }] of Object.entries(template)) {
    for (const type of types) {
      const { templates: shared = [], ...data } = own[type] ?? {};
      const layers: Data[] = [...shared.map((id: string) => templates[id]), data];
      ((manifest.documentTypes ??= {})[name] ??= {})[type] = { htmlFields, gmOnlyFields };
      ((manifest.model ??= {})[name] ??= {})[type] = layers.reduce((all, one) => mergeObject(all, deepClone(one)), {});
    }
  }
}
