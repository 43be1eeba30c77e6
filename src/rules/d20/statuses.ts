/** The statuses that show on a token and in the tracker. */
import { hasNature } from "./derived/abilities.ts";
import { isDisarmed } from "./derived/words.ts";
import { isBlind } from "./derived/state.ts";
import { BORNE_EFFECTS, type FighterData } from "./fields/index.ts";

export const STATUSES = [
  "dead",
  "dying",
  "maiming",
  "maimed",
  "knockedOut",
  "stable",
  ...BORNE_EFFECTS,
  "holder",
  "held",
  "totalDefence",
  "guarding",
  "nearCover",
  "inCover",
  "flying",
  "waiting",
  "frozen",
  "fled",
] as const;
export type Status = (typeof STATUSES)[number];

export function statusesOf(fighter: FighterData): Status[] {
  const { state, effects, grapple, stance, bout } = fighter.system;
  if (state === "dead") return [state];
  const found: (Status | false | undefined)[] = [
    state !== "standing" && state,
    ...effects.map(({ id }) => id),
    isBlind(fighter) && "blind",
    isDisarmed(fighter) && "disarmed",
    grapple?.role,
    stance.totalDefence && "totalDefence",
    stance.guarding !== "" && "guarding",
    stance.inCover ? "inCover" : stance.nearCover && "nearCover",
    hasNature(fighter, "flying") && "flying",
    bout.waiting > 0 && "waiting",
    bout.frozen && "frozen",
    bout.fled && "fled",
  ];
  return [...new Set(found)].flatMap((status) => status || []);
}
