/** Rolls the dice that the rules ask for, and shows them with Dice So Nice. */
import type { Answer } from "../../engine/exchange.ts";
import type { DiceRequest } from "../../engine/answers.ts";
import type { Exchange } from "../host/exchange.ts";
import { sleep } from "../host/sleep.ts";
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

export interface RolledDice extends Answer {
  who: string;
  roll: Roll;
}

export async function rollDice(request: DiceRequest & { key: string }): Promise<RolledDice> {
  const roll = rollFor(request);
  // The writer serves everyone, so it must never wait on a dialog of its own.
  await roll.evaluate({ allowInteractive: false });
  return { key: request.key, who: request.who, roll, value: facesOf(roll) };
}

/**
 * Animates each die in its owner's colours, for the users who may see it, and waits, so that the card does not show the
 * result first.
 */
export async function showDice(thrown: readonly RolledDice[], exchange: Exchange): Promise<void> {
  const module = (game as { dice3d?: DiceSoNice }).dice3d;
  if (!module) return;
  const throws = thrown.map(async ({ who, roll }) => {
    const watchers = game.users.filter((user) => mayRead(exchange, user) && maySeeNumbers(who, user));
    const whisper = watchers.length === game.users.size ? null : watchers.map(({ id }) => id);
    // To Dice So Nice an empty list means everyone.
    if (watchers.length === 0) return;
    await module.showForRoll(roll, ownerOf(who) ?? game.user, true, whisper, !watchers.includes(game.user));
  });
  await Promise.race([Promise.allSettled(throws), sleep(document.hidden ? USUAL_THROW : LONGEST_THROW)]);
}
