import type { CastMember, Stage } from "../authority/record.ts";
import { tr } from "../i18n.ts";
import { actorOf } from "../world/fighters.ts";
import { mayKnowName, nameFor } from "../world/secrets.ts";
import { tokenOn } from "../world/stage.ts";

export interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias: string;
}

export const systemSpeaker = (): Speaker => ({ scene: null, token: null, actor: null, alias: tr("system.title") });

/** Everyone gets the same speaker, so the system speaks for a fighter who is hidden from anyone. */
export function speakerFor(fighter: string | undefined, stage: Stage, cast: readonly CastMember[] = []): Speaker {
  if (fighter === undefined || !mayKnowName(fighter, cast, null)) return systemSpeaker();
  const actor = actorOf(fighter);
  const token = actor?.token ?? tokenOn(stage, fighter);
  return {
    scene: token?.parent?.id ?? null,
    token: token?.id ?? null,
    actor: actor?.id ?? null,
    alias: nameFor(fighter, cast, null),
  };
}
