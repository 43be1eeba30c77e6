/** Cover: the kind that a fighter has taken by hand, or else a wall of the map. */
import { ruledCover } from "../../../engine/map/cover.ts";
import type { Place } from "../../../engine/map/geometry.ts";
import type { Cover, Wall } from "../../../engine/map/scene-map.ts";
import { text } from "../../../engine/text.ts";
import type { D100Context, D100Fighter } from "../fields/index.ts";
import { note } from "../log.ts";

const DURABILITY_PER_PROTECTION = 10;

export interface CoverInUse extends Cover {
  /** Names the wall, if it is one. */
  wall?: string;
}

const nameOf = ({ from, to }: Wall): string => [from.x, from.y, to.x, to.y].join();

const wearOf = ({ system }: D100Fighter, wall?: string): number =>
  wall ? (system.wornWalls.find((worn) => worn.wall === wall)?.wear ?? 0) : system.cover.wear;

const durabilityOf = (target: D100Fighter, { protection, wall }: CoverInUse): number =>
  Math.max(0, protection * DURABILITY_PER_PROTECTION - wearOf(target, wall));

/** What covers the target from an attack that comes from `source`. Ask once for each attack: the GM may overrule it. */
export function coverAgainst(ctx: D100Context, source: Place | null, target: D100Fighter): CoverInUse | undefined {
  const { size, protection } = target.system.cover;
  if (size !== "none") return { size, protection };
  const wall = ruledCover(ctx, source, target, (one) => {
    const name = nameOf(one);
    return wearOf(target, name) === 0 || durabilityOf(target, { ...one.cover, wall: name }) > 0;
  });
  return wall && { ...wall.cover, wall: nameOf(wall) };
}

export function wearCover(ctx: D100Context, target: D100Fighter, cover: CoverInUse, penetration: number): void {
  const { system } = target;
  const { wall } = cover;
  const before = durabilityOf(target, cover);
  const after = Math.max(0, before - Math.max(1, penetration));
  const wear = wearOf(target, wall) + Math.max(1, before - after);
  if (wall) system.wornWalls = [...system.wornWalls.filter((worn) => worn.wall !== wall), { wall, wear }];
  else Object.assign(system.cover, after === 0 ? { size: "none", wear: 0 } : { wear });
  note(ctx, target, after === 0 ? "d100.step.coverRuined" : "d100.step.coverWears", "surroundings", {
    detail: text("d100.detail.durability", { before, after }),
  });
}
