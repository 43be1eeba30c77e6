/** Rolls the dice that the rules ask for, and shows them with Dice So Nice. */
import { MOST_FACES } from "../../engine/dice.ts";
import type { Answer } from "../../engine/exchange.ts";
import { same } from "../../engine/json.ts";
import type { DiceRequest } from "../../engine/answers.ts";
import type { Exchange, WantedDice } from "../host/exchange.ts";
import { pause } from "../host/socket.ts";
import { setting } from "../host/settings.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { mayRead, maySeeNumbers, ownerOf } from "../world/secrets.ts";
import { facesOf } from "./faces.ts";
import { rollFor } from "./stored-rolls.ts";

/** The longest wait for an animation, in milliseconds, in case Dice So Nice never reports back. */
const LONGEST_THROW = 6000;
/** The wait when this tab is hidden: Dice So Nice does not animate here, but does for the other users. */
const USUAL_THROW = 2000;

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): Promise<unknown>;
}

export interface Thrown extends Answer {
  who: string;
  roll: Roll;
}

/**
 * Whether a die's owner types its result. Never for a blind roll, which they must not know, nor with no GM online to
 * take the answer.
 */
export function isTypedByHand({ who, faces }: WantedDice, { mode }: Exchange): boolean {
  const { manualDice = false, manualFaces = [] } = ownerOf(who)?.flags[SYSTEM_ID] ?? {};
  return game.user.isGM && mode !== "blind" && (manualDice || manualFaces.includes(faces));
}

export async function rollDice(request: DiceRequest & { key: string }): Promise<Thrown> {
  const roll = rollFor(request);
  // The writer serves everyone, so it must never wait on a dialog of its own.
  await roll.evaluate({ allowInteractive: false });
  return { key: request.key, who: request.who, roll, value: facesOf(roll) };
}

/**
 * Animates each die in its owner's colours, for the users who may see it, and waits, so that the card does not show the
 * result first.
 */
export async function showDice(thrown: readonly Thrown[], exchange: Exchange): Promise<void> {
  const module = (game as { dice3d?: DiceSoNice }).dice3d;
  if (!module) return;
  const throws = thrown.map(async ({ who, roll }) => {
    const watchers = game.users.filter((user) => mayRead(exchange, user) && maySeeNumbers(who, user));
    const whisper = watchers.length === game.users.size ? null : watchers.map(({ id }) => id);
    // To Dice So Nice an empty list means everyone.
    if (watchers.length === 0) return;
    await module.showForRoll(roll, ownerOf(who) ?? game.user, true, whisper, !watchers.includes(game.user));
  });
  await Promise.race([Promise.allSettled(throws), pause(document.hidden ? USUAL_THROW : LONGEST_THROW)]);
}

/** The dice that Foundry's own dice configuration has this user roll by hand. V14 adds a default for the rest. */
function manualInCore(): number[] {
  if (!game.user.can("MANUAL_ROLLS")) return [];
  const methods: Record<string, unknown> = { ...game.settings.get("core", "diceConfiguration") };
  const faces = Array.from({ length: MOST_FACES }, (_, index) => index + 1);
  return faces.filter((count) => (methods[`d${count}`] || methods.default) === "manual");
}

/** Copies this user's manual dice settings to their flags, where the writer, who rolls for everyone, can read them. */
export async function publishManualDice(): Promise<void> {
  const habit = { manualDice: setting("manualDice"), manualFaces: manualInCore() };
  const { manualDice = false, manualFaces = [] } = game.user.flags[SYSTEM_ID] ?? {};
  if (!same(habit, { manualDice, manualFaces })) await game.user.update({ flags: { [SYSTEM_ID]: habit } });
}
