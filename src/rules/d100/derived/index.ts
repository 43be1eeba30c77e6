/** Every number that a sheet shows. None of it is stored. */
export * from "./fighter.ts";
export * from "./equipment.ts";
export * from "./hands.ts";
export * from "./location.ts";
export * from "./rolls.ts";
