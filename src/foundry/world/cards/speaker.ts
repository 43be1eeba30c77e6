import type { Participant, SceneAndCombat } from "../../host/exchange.ts";
import { tr } from "../../host/i18n.ts";
import { actorOf } from "../fighters.ts";
import { mayKnowName, nameFor } from "../secrets.ts";
import { tokenOn } from "../scene-and-combat.ts";

export interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias: string;
}

export const systemSpeaker = (): Speaker => ({ scene: null, token: null, actor: null, alias: tr("system.title") });

/** A message has one speaker for all readers, so it names the system if the fighter is hidden from any of them. */
export function speakerFor(
  fighter: string | undefined,
  where: SceneAndCombat,
  participants: readonly Participant[] = [],
): Speaker {
  if (fighter === undefined || !mayKnowName(fighter, participants, null)) return systemSpeaker();
  const actor = actorOf(fighter);
  const token = actor?.token ?? tokenOn(where, fighter);
  return {
    scene: token?.parent?.id ?? null,
    token: token?.id ?? null,
    actor: actor?.id ?? null,
    alias: nameFor(fighter, participants, null),
  };
}
