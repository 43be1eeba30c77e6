/** Whether a wall keeps a blow, a shot or a spell from getting from one place to another. */
import { blocked, type SceneMap, type Point } from "./geometry.ts";
import type { Fighter } from "../state.ts";

export const isScreened = (ground: SceneMap, a: Point, b: Point): boolean =>
  blocked(ground, a, b) && blocked({ ...ground, walls: ground.walls.filter(({ low }) => !low) }, a, b);

export const isWalledOff = ({ ground }: { ground: SceneMap | null }, a: Fighter, b: Fighter): boolean =>
  ground !== null && a.place !== null && b.place !== null && isScreened(ground, a.place, b.place);
