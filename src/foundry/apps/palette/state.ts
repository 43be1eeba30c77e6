/** Reads from the world what the palette shows of a fighter. */
import { ongoingOf } from "../../../engine/abilities/listing.ts";
import { offersTo } from "../../../engine/offers.ts";
import type { Pips, Ruleset } from "../../../engine/ruleset.ts";
import type { Item, World } from "../../../engine/state.ts";
import { mention, text } from "../../../engine/text.ts";
import { reader, tr } from "../../host/i18n.ts";
import { drawBudget } from "./budget.ts";
import { rulesetOf } from "../../world/fighters.ts";
import { worldAround } from "../../world/rules-world.ts";
import { sceneAndCombatOf } from "../../world/scene-and-combat.ts";
import { withoutWrongTarget } from "../action-dialog/wrong-target.ts";
import { describer } from "./describe.ts";
import { layOut, type Layout } from "./layout.ts";
import { mayCommand, metresBetween, targetsOf } from "../action-dialog/selection.ts";

export interface FighterSummary {
  fighting: boolean;
  /** For a GM: the id of the fight, whose NPCs can be left to play themselves. */
  combat: string | null;
  /** HTML, drawn by the same code as the tracker's line. */
  budget: string;
  pools: (Pips & { share: number })[];
  hasTarget: boolean;
  target: string;
  /** No main attack is allowed, so the End turn button is highlighted. */
  spent: boolean;
}

/** What the palette has read from the world. Searching and opening a group reuse it. */
export interface PaletteState {
  ruleset: Ruleset;
  world: World;
  layout: Layout;
  fighter: FighterSummary;
}

function targetLine(world: World, self: string, targets: string[]): string {
  if (targets.length === 0) return tr(world.placeOf(self) ? "palette.noTarget" : "palette.noTargetOffMap");
  const named = targets.map((id) => {
    const metres = metresBetween(world, self, id);
    return metres === undefined ? mention({ id }) : text("palette.targetAt", { who: mention({ id }), metres });
  });
  return tr("palette.target", { targets: named });
}

export function readState(actor: Actor.Implementation | undefined): PaletteState | undefined {
  const ruleset = rulesetOf(actor);
  if (!ruleset || !mayCommand(actor)) return undefined;
  const [world, targets] = [worldAround(actor), targetsOf(actor)];
  const self = world.fighter(actor.uuid);
  if (!self) return undefined;
  const offers = offersTo(ruleset, world, { actor: self.id, targets }, { anyTarget: true }).map((offer) =>
    withoutWrongTarget(ruleset, world, offer),
  );
  const isReady = (item: Item): boolean => ruleset.isInUse?.(item, [item]) ?? true;
  const chooser = {
    ready: self.items.filter(isReady).map(({ id }) => id),
    stowed: self.items.filter((item) => !isReady(item)).map(({ id }) => id),
    likely: ruleset.hints?.likelyActions(self),
    describe: describer(ruleset, world, self),
  };
  const layout = layOut(offers, chooser, reader());
  const fighting = world.fight?.phase === "running" && world.fight.seats.some(({ id }) => id === self.id);
  const budget = fighting ? ruleset.budget(self) : [];
  return {
    ruleset,
    world,
    layout,
    fighter: {
      fighting,
      combat: fighting && game.user.isGM ? sceneAndCombatOf(actor).combat : null,
      budget: drawBudget({ budget, pending: ongoingOf(ruleset, self) }, "labelled").outerHTML,
      pools: (ruleset.hints?.pools(self, world.settings) ?? []).map((pool) => ({
        ...pool,
        share: pool.left / pool.of,
      })),
      hasTarget: targets.length > 0,
      target: targetLine(world, self.id, targets),
      spent: layout.main.every(({ availability }) => availability !== "allowed"),
    },
  };
}
