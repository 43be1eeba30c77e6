export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Rounds to two decimals, the precision of metres and money. Adding 0 turns −0 into 0. */
export const hundredths = (value: number): number => Math.round(value * 100) / 100 + 0;

export const total = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
