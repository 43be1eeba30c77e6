/** Every number that a sheet shows. None of it is stored. */
export * from "./abilities.ts";
export * from "./state.ts";
export * from "./fighter.ts";
export * from "./equipment.ts";
export * from "./hands.ts";
export * from "./location.ts";
export * from "./rolls.ts";
export * from "./skills.ts";
export * from "./intent.ts";
