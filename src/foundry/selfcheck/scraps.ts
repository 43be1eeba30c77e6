/** The self-check's throw-away documents. They are known by their ids, so a later run finds what an earlier one left. */
import { readPath } from "../../engine/json.ts";
import { exchangeIn } from "../authority/ledger.ts";
import { tr } from "../i18n.ts";
import { OWN_WRITE } from "../system.ts";

const MARK = "dwSelfCheck";

const isScrap = (id: string | null | undefined): boolean => id?.startsWith(MARK) ?? false;

/** Fails a check. `what` is for the system's developers, so it is written as code. */
export function demand(held: unknown, what: string): asserts held {
  if (!held) throw new Error(tr("selfcheck.expected", { what }));
}

export async function scrap<T>(
  type: { create(data: object, options: object): Promise<T | T[] | undefined> },
  data: object,
): Promise<T> {
  const _id = MARK + foundry.utils.randomID(16 - MARK.length);
  const made = await type.create(
    { _id, name: tr("selfcheck.title"), ...data },
    {
      keepId: true,
      ...OWN_WRITE,
    },
  );
  demand(readPath(made, ["id"]) === _id, "create()");
  return made as T;
}

/** Cards go first, so that the writer does not take up an unfinished one again. */
export async function removeScraps(): Promise<void> {
  const left = (): { delete(options: object): Promise<unknown> }[] => [
    ...game.messages.filter((message) => isScrap(message.id) || isScrap(exchangeIn(message)?.stage.scene)),
    ...[...game.combats, ...game.scenes, ...game.actors, ...game.items].filter(({ id }) => isScrap(id)),
  ];
  // One that cannot be deleted must not keep the others.
  for (const document of left()) await document.delete({ ...OWN_WRITE }).catch(console.warn);
  demand(left().length === 0, "delete()");
}
