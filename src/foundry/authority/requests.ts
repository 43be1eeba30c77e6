/** What clients send to the writer, and what comes back. Nothing in a request says who sent it. */
import type { UndoPlan } from "../../engine/changes.ts";
import { type Command, readCommand, readNarration } from "../../engine/command.ts";
import type { Answer } from "../../engine/exchange.ts";
import { isId } from "../../engine/ids.ts";
import { isRecord } from "../../engine/json.ts";
import { type Label, Problem, text } from "../../engine/text.ts";
import { LATER, type Later, type RollMode, ROLL_MODES, type SceneAndCombat } from "../host/exchange.ts";

export type Intent =
  | {
      kind: "command";
      ruleset: string;
      command: Command;
      stage: SceneAndCombat;
      turn: string;
      mode: RollMode;
      partOf: string | null;
    }
  | ({ kind: "answer" | "correct"; exchange: string; later?: Later } & Answer)
  | { kind: "undo"; exchange: string; rest: boolean; later?: Later }
  | { kind: "narrate"; exchange: string; value: string }
  | { kind: "cancel"; exchange: string };

export type Request = Intent & { id: string };

export type Reply =
  | {
      ok: true;
      exchange: string;
      /** The command waits for a GM, and has not begun. */
      waiting?: true;
    }
  | {
      ok: false;
      reason: Label;
      /** The command broke a limit that a GM may override. */
      passable?: boolean;
      /** The values that stopped an undo or a correction, because they have changed since. */
      overtaken?: UndoPlan["overtaken"];
      /** The ids of the later exchanges that would have to be undone first. */
      later?: string[];
    };

export const refusal = (key: string, args?: Parameters<typeof text>[1]): Reply => ({
  ok: false,
  reason: text(`request.${key}`, args),
});

const isAnswer = (value: unknown): value is Answer["value"] =>
  typeof value === "string" || Number.isFinite(value) || (Array.isArray(value) && value.every(Number.isInteger));

function readSceneAndCombat(raw: unknown): SceneAndCombat | undefined {
  if (!isRecord(raw)) return undefined;
  const { scene, combat } = raw;
  return (scene === null || isId(scene)) && (combat === null || isId(combat)) ? { scene, combat } : undefined;
}

export function readRequest(raw: Record<string, unknown> & { id: string }): Request {
  const { id, kind, exchange, key, value, ruleset, turn } = raw;
  if (kind === "command" && typeof ruleset === "string" && typeof turn === "string") {
    const [where, mode] = [readSceneAndCombat(raw.stage), ROLL_MODES.find((one) => one === raw.mode)];
    const partOf = isId(raw.partOf) ? raw.partOf : null;
    if (where && mode)
      return { id, kind, ruleset, command: readCommand(raw.command), stage: where, turn, mode, partOf };
  } else if (isId(exchange)) {
    const later = LATER.find((one) => one === raw.later);
    if (kind === "cancel") return { id, kind, exchange };
    if (kind === "narrate" && typeof value === "string") return { id, kind, exchange, value: readNarration(value) };
    if (kind === "undo") return { id, kind, exchange, rest: raw.rest === true, later };
    if ((kind === "answer" || kind === "correct") && typeof key === "string" && isAnswer(value)) {
      return { id, kind, exchange, key, value, later };
    }
  }
  throw new Problem(text("request.malformed"));
}
