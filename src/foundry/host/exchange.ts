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
const OPEN_STATUSES = ["queued", "paused", "applying"] as const;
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

/** A fighter named on a card. The name and picture are copied, because the token may be deleted later. */
export interface Participant {
  id: string;
  name: string;
  img: string;
  hidden: boolean;
  /** Where the fighter stood before the command; null with no token. */
  place: Place | null;
}

/** A fighter's state at one moment of a fight. */
export interface FighterState extends Pick<Participant, "id" | "name" | "hidden"> {
  /** The main gauge: its field, its value and its maximum. */
  gauge: [string, number, number];
  statuses: string[];
  out: boolean;
}

export type WantedDice = Pick<DiceRequest, "who" | "label" | "faces" | "count"> & { key: string };

/**
 * What to do with later cards that depend on a corrected or undone one. If neither is given, the request is refused.
 */
export const LATER = ["ask", "undo"] as const;
export type Later = (typeof LATER)[number];

/** The fields of a later card that change when an earlier card is corrected or undone. */
export type Rewrite = Pick<Exchange, "id"> & Partial<Pick<Exchange, "status" | "changes" | "left">>;

/** The data of a combat or a combatant that a user deleted. */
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
  /** The scene and the combat in which it takes place. */
  stage: SceneAndCombat;
  /** The turn in which the command was sent; see `turnKey`. */
  turn: string;
  /** The fight's round at the time, or null outside one. */
  round: number | null;
  /** Timestamps of when it was accepted, and when it finished or was undone. A correction changes neither. */
  opened: number;
  closed: number | null;
  /** The fighters that the card names. */
  cast: Participant[];
  /** The fighters that it locks. A later exchange that names one of them waits until this one finishes. */
  holds: string[];
  /** Every answer given, including those that a correction has left unused. */
  answers: Answer[];
  /** The answers that the last run used, in order. */
  asked: Asked[];
  steps: Step[];
  /** The fighters on whom an attack got past the defence. A card of format 1 does not say. */
  landed?: string[];
  /** Everyone's state afterwards, if the exchange began a round or ended the fight. */
  states?: FighterState[];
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
  /** The places and surroundings when it ran, which a correction needs. Stored only if it had dice or choices. */
  moment?: Moment;
  /**
   * Set while a finished exchange is being corrected. `standing` is the old result, which holds until the new one is
   * written.
   */
  revising?: {
    standing: Pick<Exchange, "command" | "cast" | "holds" | "answers" | "asked" | "steps" | "changes" | "corrected">;
    later?: Later;
  };
  /** The changes that an undo could not take back, because their values had changed since. */
  left?: Change[];
  /** The combat or combatants whose deletion caused this command. Undo creates them again. */
  removed?: Removed[];
  /** The ids of the answers, corrections and undos already carried out, so that a repeated request does nothing. */
  requests: string[];
  /** Set if the command ended a fight: the fight's state and the deleted combat's data, which undo restores. */
  ending: { fight: Fight; combat: object } | null;
  /** The id of the GM's request card that this exchange answers, if any. */
  partOf: string | null;
}

export const isOpen = (status: Status | undefined): boolean => (OPEN_STATUSES as readonly unknown[]).includes(status);
