/**
 * A timer counts the bearer's turns that have not yet begun. It goes down at the start of a turn, and whatever it
 * times ends with the turn in which it reached 0. A null timer runs until something removes it.
 */
export type Timer = number | null;

/** The same condition applied twice does not add up: the longer timer is kept. */
export const longerTimer = (a: Timer, b: Timer): Timer => (a === null || b === null ? null : Math.max(a, b));

/** Takes `turns` off the timer that each entry keeps in `field`. */
export function countDown<Field extends string>(
  entries: readonly Record<Field, Timer>[],
  field: Field,
  turns = 1,
): void {
  for (const entry of entries) {
    const left: Timer = entry[field];
    if (left !== null) entry[field] = Math.max(0, left - turns);
  }
}
