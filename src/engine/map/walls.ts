/** Whether a wall keeps a blow, a shot or a spell from getting from one place to another. */
import { type Point, turn } from "./geometry.ts";
import type { SceneMap } from "./scene-map.ts";
import type { Fighter } from "../state.ts";

export function blocked(map: SceneMap, a: Point, b: Point): boolean {
  return map.walls.some(({ from, to, side }) => {
    const [start, end] = [turn(from, to, a), turn(from, to, b)];
    if (side && side !== (start < 0 ? "left" : "right")) return false;
    return start !== 0 && start * end <= 0 && turn(a, b, from) * turn(a, b, to) <= 0;
  });
}

export const isScreened = (map: SceneMap, a: Point, b: Point): boolean =>
  blocked(map, a, b) && blocked({ ...map, walls: map.walls.filter(({ low }) => !low) }, a, b);

export const isWalledOff = ({ map }: { map: SceneMap | null }, a: Fighter, b: Fighter): boolean =>
  map !== null && a.place !== null && b.place !== null && isScreened(map, a.place, b.place);
