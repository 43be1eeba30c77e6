import type { Change } from "../../engine/changes.ts";
import type { Command } from "../../engine/command.ts";
import type { Answer, Asked } from "../../engine/exchange.ts";
import type { Place } from "../../engine/map/geometry.ts";
import type { Step } from "../../engine/log.ts";
import type { Moment } from "../../engine/moment.ts";
import type { DiceRequest, Question } from "../../engine/answers.ts";
import type { Fight } from "../../engine/state.ts";
import type { Label } from "../../engine/text.ts";

/** `applying` is brief: the changes are stored and are being written. */
export const OPEN_STATUSES = ["queued", "paused", "applying"] as const;
export const STATUSES = [...OPEN_STATUSES, "done", "undone", "refused", "cancelled"] as const;
export type Status = (typeof STATUSES)[number];

/** Foundry's roll modes: everyone; the sender and the GMs; the GMs alone; the sender alone. */
export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** Where a command takes place, by id. */
export interface SceneAndCombat {
  scene: string | null;
  combat: string | null;
}

/** Someone named on a card, as they were then: the card outlives the token. */
export interface Participant {
  id: string;
  name: string;
  img: string;
  hidden: boolean;
  /** Where they stood before it changed anything; null with no token. */
  place: Place | null;
}

export type WantedDice = Pick<DiceRequest, "who" | "label" | "faces" | "count"> & { key: string };

/** What is to become of later cards that depend on one that is corrected or undone. With neither, it is refused. */
export const LATER = ["ask", "undo"] as const;
export type Later = (typeof LATER)[number];

/** How a later card's record follows the correction or undo of an earlier one. */
export type Rewrite = Pick<Exchange, "id"> & Partial<Pick<Exchange, "status" | "changes" | "left">>;

/** A document of the tracker that was deleted by hand. */
export type Removed = { combat: Combat.Source } | { combatant: Combatant.Source };

/** One command from start to finish, stored in its chat message. */
export interface Exchange {
  /** The id of the request, and of the message. */
  id: string;
  status: Status;
  ruleset: string;
  command: Command;
  /** The user who sent it. */
  sender: string;
  mode: RollMode;
  stage: SceneAndCombat;
  /** Whose turn it was when it was sent; see `turnStamp`. */
  turn: string;
  /** The fight's round at the time, or null outside one. */
  round: number | null;
  /** When it was accepted, and when it finished or was undone. A correction keeps its place among the others. */
  opened: number;
  closed: number | null;
  cast: Participant[];
  /** The fighters that it holds: a later exchange that names one of them waits. */
  holds: string[];
  /** Every answer given, including those that a correction has left unused. */
  answers: Answer[];
  /** The answers that the last run used, in order. */
  asked: Asked[];
  steps: Step[];
  /** The fighters on whom an attack got past the defence. A card of format 1 does not say. */
  landed?: string[];
  /** What a paused exchange waits for: a choice, or dice typed in by hand. */
  question: (Question & { key: string }) | null;
  dice: WantedDice | null;
  /** Why it was refused or cancelled. */
  reason: Label | null;
  /** What it changed, in source values. */
  changes: Change[];
  /** While `applying`: what is being written, and the status to take afterwards. */
  plan: { changes: Change[]; then: Status; rewrites?: Rewrite[] } | null;
  /** A GM has changed one of its answers. */
  corrected: boolean;
  /** The circumstances in which it was last run, for a correction. Kept only if there is something to correct. */
  moment?: Moment;
  /** While a finished exchange is being corrected: the result that stands until the new one is written. */
  revising?: {
    standing: Pick<Exchange, "command" | "cast" | "holds" | "answers" | "asked" | "steps" | "changes" | "corrected">;
    later?: Later;
  };
  /** The changes that its undo had to leave. */
  left?: Change[];
  /** What it follows the deletion of, for undo to bring back. */
  removed?: Removed[];
  /** Later requests already carried out on it, so that a repeat does nothing. */
  requests: string[];
  /** The fight that it ended, and the deleted combat's data, for undo to bring back. */
  ending: { fight: Fight; combat: object } | null;
  /** The card that asked for it and shows its result, if a GM did. */
  partOf: string | null;
}

export const isOpen = (status: Status | undefined): boolean => (OPEN_STATUSES as readonly unknown[]).includes(status);
