import { type BodyChoice, bodyChoices } from "../../engine/bodies.ts";
import { readPath } from "../../engine/json.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { isOpenToUser } from "./definitions.ts";
import { itemOf } from "./fighters.ts";

/** The bodies that this user may choose from: those shipped, the world's own, and those in compendiums. */
export async function bodiesOpenToUser(ruleset: Ruleset): Promise<BodyChoice[]> {
  const { bodies } = ruleset;
  if (!bodies) return [];
  const packs = game.packs.contents.filter(({ index }) =>
    index.some((entry) => readPath(entry, ["type"]) === bodies.type),
  );
  const documents: unknown[] = [...game.items, ...(await Promise.all(packs.map((pack) => pack.getDocuments()))).flat()];
  const definitions = documents.flatMap((one) =>
    one instanceof Item.implementation && one.type === bodies.type && isOpenToUser(one)
      ? (itemOf(ruleset, one, "source") ?? [])
      : [],
  );
  return bodyChoices(bodies, definitions);
}
