/** The self-check's throw-away documents. They are known by their ids, so a later run finds what an earlier one left. */
import { readPath } from "../../../engine/json.ts";
import { exchangeIn } from "../../world/messages.ts";
import { tr } from "../../host/i18n.ts";
import { OWN_WRITE, SYSTEM_ID } from "../../host/system.ts";

const MARK = "dwSelfCheck";

export const TEMPORARY_PACK = "dw-selfcheck";

export const temporaryId = (): string => MARK + foundry.utils.randomID(16 - MARK.length);

const isTemporary = (id: string | null | undefined): boolean => id?.startsWith(MARK) ?? false;

/** Fails a check. `what` is for the system's developers, so it is written as code. */
export function assert(held: unknown, what: string): asserts held {
  if (!held) throw new Error(tr("selfcheck.expected", { what }));
}

/** Thrown by a probe that this world gives no way to try. It says what the probe needs. */
export class NotTestable extends Error {
  constructor(need: "peer" | "connection" | "dice" | "combatant" | "wall") {
    super(tr(`selfcheck.needs.${need}`));
  }
}

export async function createTemporary<T>(
  type: { create(data: object, options: object): Promise<T | T[] | undefined> },
  data: object,
): Promise<T> {
  const _id = temporaryId();
  const made = await type.create(
    { _id, name: tr("selfcheck.title"), ...data },
    {
      keepId: true,
      ...OWN_WRITE,
    },
  );
  assert(readPath(made, ["id"]) === _id, "create()");
  return made as T;
}

interface Deletable {
  delete(options: object): Promise<unknown>;
}

/** Records a step of the clock in a temporary journal entry, so that the step can be reversed even after a reload. */
export async function noteClockStep(step: number): Promise<void> {
  const clock = { to: game.time.worldTime + step, step };
  await createTemporary(JournalEntry.implementation, { flags: { [SYSTEM_ID]: { clock } } });
}

export async function restoreClock(): Promise<void> {
  for (const note of game.journal.filter(({ id }) => isTemporary(id))) {
    const noted = (key: string): unknown => readPath(note.flags, [SYSTEM_ID, "clock", key]);
    if (noted("to") === game.time.worldTime) await game.time.advance(-Number(noted("step")));
    await note.delete();
  }
}

const LATEST_CARDS = 10;

/** The temporary documents that still exist. Messages come first, so that no unfinished exchange is resumed. */
export function leftovers(): Deletable[] {
  const pack = game.packs.get(`world.${TEMPORARY_PACK}`);
  // Every start-up asks, and inflating a long log takes seconds. Cards are deleted before their scene, so once it is
  // gone only a latecomer can be left.
  const hasScene = game.scenes.some(({ id }) => isTemporary(id));
  const suspects = new Set(game.messages.contents.slice(hasScene ? 0 : -LATEST_CARDS));
  const isOfCheck = (message: ChatMessage.Stored): boolean =>
    isTemporary(message.id) || (suspects.has(message) && isTemporary(exchangeIn(message)?.stage.scene));
  return [
    ...game.messages.filter(isOfCheck),
    ...[...game.combats, ...game.scenes, ...game.actors, ...game.items, ...game.journal].filter(({ id }) =>
      isTemporary(id),
    ),
    ...(pack ? [{ delete: () => pack.deleteCompendium() }] : []),
  ];
}

export async function removeTemporary(): Promise<void> {
  // A document that cannot be deleted must not stop the deletion of the others.
  await restoreClock().catch(console.warn);
  for (const left of leftovers()) await left.delete({ ...OWN_WRITE }).catch(console.warn);
  assert(leftovers().length === 0, "delete()");
}
