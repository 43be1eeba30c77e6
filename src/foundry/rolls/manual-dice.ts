/** Which dice a user rolls at their own table and types in. */
import { MOST_FACES } from "../../engine/dice.ts";
import { same } from "../../engine/json.ts";
import type { Exchange, WantedDice } from "../host/exchange.ts";
import { setting } from "../host/settings.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { ownerOf } from "../world/secrets.ts";

/**
 * Whether a die's owner types its result. Never for a blind roll, which they must not know, nor with no GM online to
 * take the answer.
 */
export function isTypedByHand({ who, faces }: WantedDice, { mode }: Exchange): boolean {
  const { manualDice = false, manualFaces = [] } = ownerOf(who)?.flags[SYSTEM_ID] ?? {};
  return game.user.isGM && mode !== "blind" && (manualDice || manualFaces.includes(faces));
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
  const wanted = { manualDice: setting("manualDice"), manualFaces: manualInCore() };
  const { manualDice = false, manualFaces = [] } = game.user.flags[SYSTEM_ID] ?? {};
  if (!same(wanted, { manualDice, manualFaces })) await game.user.update({ flags: { [SYSTEM_ID]: wanted } });
}
