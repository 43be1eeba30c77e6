/** Modifiers that wait for a later roll: what each gives, and which roll uses it up. */
import type { FighterData, PendingId } from "../fields/index.ts";

export type AttackKind = "strike" | "shot" | "spell";
export type DefenceKind = "dodge" | "parry" | "dive" | "block" | "counterspell";

/** What a roll is for. */
export interface Occasion {
  kind: AttackKind | DefenceKind | "other";
  /** Made with an attack action or a full action. */
  action?: boolean;
  /** A defence in melee, or at arm's length. */
  close?: boolean;
}

export const isAttack = ({ kind }: Occasion): boolean => kind === "strike" || kind === "shot" || kind === "spell";
export const isDefence = (occasion: Occasion): boolean => occasion.kind !== "other" && !isAttack(occasion);

const SCOPES = {
  roll: () => true,
  action: ({ action }) => action === true,
  attack: isAttack,
  strike: ({ kind }) => kind === "strike",
  shot: ({ kind }) => kind === "shot",
  spell: ({ kind }) => kind === "spell",
  attackOrDefence: ({ kind }) => kind !== "other",
  evasion: ({ kind }) => kind === "dodge" || kind === "dive",
  guard: ({ kind }) => kind === "parry" || kind === "block",
  closeDefence: ({ close }) => close === true,
} satisfies Record<string, (occasion: Occasion) => boolean>;

export type AdvantageMode = "advantage" | "hindrance";

interface PendingRule {
  scope: keyof typeof SCOPES;
  gives: number | AdvantageMode;
  uses?: number;
}

export const PENDING_RULES: Record<PendingId, PendingRule> = {
  dodged: { scope: "action", gives: 5 },
  parried: { scope: "action", gives: -5 },
  countered: { scope: "spell", gives: -5 },
  flurry: { scope: "attack", gives: 5 },
  aimedShot: { scope: "attack", gives: 5 },
  piercingShot: { scope: "attack", gives: -5 },
  demoralised: { scope: "roll", gives: -10 },
  motivated: { scope: "roll", gives: 10 },
  headBlow: { scope: "evasion", gives: "hindrance" },
  circularStrike: { scope: "closeDefence", gives: "hindrance" },
  defensiveStance: { scope: "guard", gives: 2 },
  reachStrike: { scope: "attack", gives: "hindrance" },
  prepareStrike: { scope: "strike", gives: "advantage", uses: 2 },
  distractingStrike: { scope: "attackOrDefence", gives: -4 },
  recklessAttack: { scope: "attack", gives: "advantage" },
  snapShot: { scope: "action", gives: -5 },
  takeAim: { scope: "shot", gives: "advantage", uses: 2 },
};

export const waitsFor = (id: PendingId, occasion: Occasion): boolean => SCOPES[PENDING_RULES[id].scope](occasion);

export const hasPending = (fighter: FighterData, id: PendingId): boolean =>
  fighter.system.pending.some((one) => one.id === id);
