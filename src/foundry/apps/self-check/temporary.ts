/** The self-check's throw-away documents. They are known by their ids, so a later run finds what an earlier one left. */
import { readPath } from "../../../engine/json.ts";
import { exchangeIn } from "../../world/messages.ts";
import { tr } from "../../host/i18n.ts";
import { OWN_WRITE, SYSTEM_ID } from "../../host/system.ts";

const MARK = "dwSelfCheck";

export const SCRAP_PACK = "dw-selfcheck";

export const scrapId = (): string => MARK + foundry.utils.randomID(16 - MARK.length);

const isScrap = (id: string | null | undefined): boolean => id?.startsWith(MARK) ?? false;

/** Fails a check. `what` is for the system's developers, so it is written as code. */
export function demand(held: unknown, what: string): asserts held {
  if (!held) throw new Error(tr("selfcheck.expected", { what }));
}

/** Thrown by a probe that this world gives no way to try. It says what the probe needs. */
export class Untried extends Error {
  constructor(need: "peer" | "connection" | "dice" | "combatant" | "status") {
    super(tr(`selfcheck.needs.${need}`));
  }
}

export async function createTemporary<T>(
  type: { create(data: object, options: object): Promise<T | T[] | undefined> },
  data: object,
): Promise<T> {
  const _id = scrapId();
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

interface Scrap {
  delete(options: object): Promise<unknown>;
}

/** A scrap notes a step of the clock before it is made, so that the step is taken back even after a reload. */
export async function noteClockStep(step: number): Promise<void> {
  const clock = { to: game.time.worldTime + step, step };
  await createTemporary(JournalEntry.implementation, { flags: { [SYSTEM_ID]: { clock } } });
}

export async function restoreClock(): Promise<void> {
  for (const note of game.journal.filter(({ id }) => isScrap(id))) {
    const noted = (key: string): unknown => readPath(note.flags, [SYSTEM_ID, "clock", key]);
    if (noted("to") === game.time.worldTime) await game.time.advance(-Number(noted("step")));
    await note.delete();
  }
}

/** Cards come first, so that the writer does not take up an unfinished one again. */
export function leftScraps(): Scrap[] {
  const pack = game.packs.get(`world.${SCRAP_PACK}`);
  return [
    ...game.messages.filter((message) => isScrap(message.id) || isScrap(exchangeIn(message)?.stage.scene)),
    ...[...game.combats, ...game.scenes, ...game.actors, ...game.items, ...game.journal].filter(({ id }) =>
      isScrap(id),
    ),
    ...(pack ? [{ delete: () => pack.deleteCompendium() }] : []),
  ];
}

export async function removeTemporary(): Promise<void> {
  // One that cannot be deleted must not keep the others.
  await restoreClock().catch(console.warn);
  for (const left of leftScraps()) await left.delete({ ...OWN_WRITE }).catch(console.warn);
  demand(leftScraps().length === 0, "delete()");
}
