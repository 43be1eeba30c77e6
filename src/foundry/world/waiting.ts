/** Reads the commands that wait in the chat log for a GM. Each is only a request by its message's author. */
import { readCommand } from "../../engine/command.ts";
import { isId } from "../../engine/ids.ts";
import { isRecord } from "../../engine/json.ts";
import { type Exchange, ROLL_MODES } from "../host/exchange.ts";
import { readRecord } from "./exchange-record.ts";
import { FORMAT } from "./migrations/format.ts";

/** The parts of an exchange that a waiting message stores. */
export type WaitingRecord = Pick<
  Exchange,
  "id" | "ruleset" | "command" | "mode" | "stage" | "turn" | "partOf" | "opened" | "cast" | "reason"
>;

const STATUSES = ["queued", "refused", "cancelled"] as const;

export interface Waiting {
  message: ChatMessage.Implementation;
  /** The command as an exchange that has not begun: `queued`, `refused` or, once withdrawn, `cancelled`. */
  exchange: Exchange & { status: (typeof STATUSES)[number] };
}

const NOT_BEGUN = { round: null, closed: null, question: null, dice: null, plan: null, ending: null, corrected: false };

function readWaiting(record: string): WaitingRecord | undefined {
  try {
    const raw = readRecord(record);
    if (!isRecord(raw) || !isRecord(raw.stage) || !Array.isArray(raw.cast)) return undefined;
    const { id, ruleset, mode, stage, turn, partOf, opened, cast, reason } = raw as WaitingRecord;
    if (!isId(id) || !ROLL_MODES.includes(mode) || !Number.isFinite(opened) || !cast.every(isRecord)) return undefined;
    return { id, ruleset, command: readCommand(raw.command), mode, stage, turn, partOf, opened, cast, reason };
  } catch {
    return undefined;
  }
}

export function waitingIn(message: ChatMessage.Implementation | undefined): Waiting | undefined {
  if (message?.type !== "waiting") return undefined;
  const { format, status: stored, record } = (message as ChatMessage.OfType<"waiting">).system;
  const status = STATUSES.find((one) => one === stored);
  const [saved, sender] = [format <= FORMAT && readWaiting(record), message.author?.id];
  if (!saved || !sender || !status) return undefined;
  const lists = { holds: [], answers: [], asked: [], steps: [], changes: [], requests: [] };
  return { message, exchange: { ...NOT_BEGUN, ...lists, ...saved, status, sender } };
}

const ids = new Set<string>();

const all = (): Waiting[] => [...ids].flatMap((id) => waitingIn(game.messages.get(id)) ?? []);

/** The commands that still wait, in the order in which they will be carried out. */
export const waitingCommands = (): Waiting[] =>
  all()
    .filter(({ exchange }) => exchange.status === "queued")
    .sort((a, b) => a.exchange.opened - b.exchange.opened);

/** A waiting command by the id that its exchange has, or would have had. */
export const waitingById = (id: string): Waiting | undefined => all().findLast(({ exchange }) => exchange.id === id);

export function watchWaiting(): void {
  const note = ({ type, id }: ChatMessage.Implementation): void => void (type === "waiting" && id && ids.add(id));
  for (const message of game.messages) note(message);
  Hooks.on("createChatMessage", note);
}
