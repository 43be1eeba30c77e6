/** What the map shows before a command is sent. Nothing is rolled or changed. */
import type { Provoked } from "../action.ts";
import type { Command } from "../command.ts";
import { type Offer, offerFor, readUse } from "../offers.ts";
import type { Ruleset } from "../ruleset.ts";
import type { Fighter, World } from "../state.ts";
import { aimedArea, placeArea } from "./areas.ts";
import type { Point } from "./geometry.ts";
import { outlineOf } from "./outline.ts";
import { costOfPath } from "./path.ts";
import type { Area, SceneMap } from "./scene-map.ts";

/** The shape that the command would aim, if its action has one with these options and there is a map. */
export const areaOf = (ruleset: Ruleset, world: World, command: Command): Area | undefined =>
  readUse(ruleset, world, command, (use) => (world.map && use.self.place ? use.action.area?.(use) : undefined));

export interface AimPreview {
  outline: Point[];
  /** Those on whom the action would work. */
  caught: string[];
  /** With the limits that it would break, and the allies whom it would harm. */
  offer: Offer;
}

export function previewAim(ruleset: Ruleset, world: World, command: Command): AimPreview | undefined {
  const offer = offerFor(ruleset, world, command);
  return readUse(ruleset, world, command, (use) => {
    const placed = aimedArea(use.ctx, use.self, use.action.area?.(use));
    if (!offer || !placed || !world.map) return undefined;
    const caught = use.action.affects?.(use) ?? [];
    return { outline: outlineOf(world.map, placed), caught: caught.map(({ id }) => id), offer };
  });
}

export interface MovePreview {
  /** The metres of movement that it uses up, terrain included. */
  metres: number;
  provokes: Provoked[];
  /** With the actions that it costs, and the limits that it would break. */
  offer: Offer;
}

export function previewMove(ruleset: Ruleset, world: World, command: Command): MovePreview | undefined {
  const offer = offerFor(ruleset, world, command);
  return readUse(ruleset, world, command, (use) => {
    const metres = costOfPath(use.ctx, use.self);
    return offer && metres !== undefined ? { metres, provokes: use.action.provokes?.(use) ?? [], offer } : undefined;
  });
}

/** The outline of the arc that a fighter on overwatch covers. */
export function watchedOutline(ruleset: Ruleset, map: SceneMap, fighter: Fighter): Point[] | undefined {
  const watch = ruleset.watchedArea?.(fighter);
  if (!watch || !fighter.place) return undefined;
  return outlineOf(map, placeArea(watch.area, fighter.place, { bearing: watch.bearing }), ["sight", "shots"]);
}
