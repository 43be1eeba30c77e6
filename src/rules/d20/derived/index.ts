/** Pure values that follow from a fighter and the settings. None is stored. */
export * from "./abilities.ts";
export * from "./attacks.ts";
export * from "./bag.ts";
export * from "./fighter.ts";
export * from "./equipment.ts";
export * from "./hands.ts";
export * from "./injuries.ts";
export * from "./intent.ts";
export * from "./nature.ts";
export * from "./pending.ts";
export * from "./profile.ts";
export * from "./rolls.ts";
export * from "./skills.ts";
export * from "./state.ts";
export * from "./summary.ts";
export * from "./techniques.ts";
export * from "./warnings.ts";
