/** Foundry's status effects mirror the conditions in system data, and hold nothing of their own. */
import { borneLabel } from "../../engine/abilities/listing.ts";
import { actorTypes, type Ruleset } from "../../engine/ruleset.ts";
import { RULESETS } from "../../rules/index.ts";
import { foundryKey } from "../host/i18n.ts";
import { iconPath, OWN_WRITE } from "../host/system.ts";
import { secretStatusKeys, statusKey } from "./concealed.ts";
import { fighterOf, liveFighterOf, rulesetFor, rulesetOf } from "./fighters.ts";
import { effectId, isOwnStatus, listStatus } from "./own-conditions.ts";

/** The one status id that both rulesets share, because the tracker and modules look for it. */
export const DEAD = "dead";

export const statusId = (ruleset: Ruleset, id: string): string => (id === DEAD ? id : `${ruleset.id}-${id}`);

/** The ruleset's own name for one of Foundry's status ids. */
export const conditionOf = (ruleset: Ruleset, status: string): string | undefined =>
  ruleset.statuses.find((id) => statusId(ruleset, id) === status);

/** Whether the rules have the condition. `actor.statuses` also holds what any other effect puts there. */
export const hasCondition = (actor: Actor.Implementation, condition: string): boolean =>
  rulesetFor(actor).statusesOf(liveFighterOf(actor)).includes(condition);

/**
 * True for an effect that the system made to show a condition. It goes by the id, since a GM's own effect may carry the
 * same status.
 */
export const isConditionEffect = ({ id, statuses }: ActiveEffect.Implementation): boolean =>
  [...statuses].some((status) => id === effectId(status));

const FALLEN = new Set(RULESETS.flatMap((ruleset) => ruleset.fallen.map((id) => statusId(ruleset, id))));

/** True for the system's own effect that shows a fighter to be dead or senseless. */
export const showsFall = (effect: ActiveEffect.Implementation): boolean =>
  [...effect.statuses].some((status) => FALLEN.has(status)) && isConditionEffect(effect);

export const isFallen = (actor: Actor.Implementation): boolean => actor.effects.some(showsFall);

export function registerStatuses(): void {
  const entries = RULESETS.flatMap((ruleset) =>
    ruleset.statuses.map((id) => ({
      id: statusId(ruleset, id),
      _id: effectId(statusId(ruleset, id)),
      name: foundryKey(`${ruleset.id}.status.${id}`),
      img: iconPath(`${ruleset.id}.status.${id}`),
      ...(ruleset.fallen.includes(id) && { flags: { core: { overlay: true } } }),
      ...(id !== DEAD && { hud: { actorTypes: actorTypes(ruleset) as Actor.SubType[] } }),
    })),
  );
  // Foundry's vision and modules rely on these two. Its Blind is hidden from the HUD, which offers the ruleset's own.
  const { INVISIBLE, BLIND } = CONFIG.specialStatusEffects;
  const core = CONFIG.statusEffects
    .filter(({ id }) => id === INVISIBLE || id === BLIND)
    .map((status) => ({ ...status, hud: status.id === INVISIBLE }));
  CONFIG.statusEffects = [...new Map(entries.map((entry) => [entry.id, entry])).values(), ...core];
}

export async function mirrorStatuses(actor: Actor.Implementation): Promise<void> {
  const ruleset = rulesetOf(actor);
  if (!ruleset || actor.pack) return;
  const fighter = fighterOf(actor);
  const [held, borne] = [ruleset.statusesOf(fighter), fighter.system.borne.filter(({ secret }) => !secret)];
  // Foundry draws an effect's icon for everyone, so what was taken on in private has none.
  const secret = held.length + borne.length > 0 ? secretStatusKeys(actor.uuid, null) : undefined;
  const active = [
    ...held.filter((id) => !secret?.has(statusKey(id))).map((id) => statusId(ruleset, id)),
    ...borne.filter((one) => !secret?.has(statusKey(borneLabel(one, fighter)))).map((one) => listStatus(ruleset, one)),
  ];
  const shown = actor.effects.contents
    .filter(isConditionEffect)
    .flatMap(({ statuses }) => [...statuses])
    .filter((status) => isOwnStatus(ruleset, status) || conditionOf(ruleset, status));
  const missing = active.filter((status) => !actor.effects.has(effectId(status)));
  const stale = shown.filter((status) => !active.includes(status)).map(effectId);
  if (stale.length > 0) {
    await actor.deleteEmbeddedDocuments("ActiveEffect", stale, { ...OWN_WRITE, render: missing.length === 0 });
  }
  if (missing.length > 0) {
    const effects = await Promise.all(missing.map((status) => ActiveEffect.implementation.fromStatusEffect(status)));
    const data = effects.map((effect) => effect.toObject());
    await actor.createEmbeddedDocuments("ActiveEffect", data, { ...OWN_WRITE, keepId: true });
  }
}
