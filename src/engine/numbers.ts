export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Metres and money go no finer. Adding 0 turns −0 into 0. */
export const hundredths = (value: number): number => Math.round(value * 100) / 100 + 0;

export const total = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
