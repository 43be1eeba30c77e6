/** The circumstances of a command, kept so that it can be run again in them after the world has moved on. */
import type { Change } from "./changes.ts";
import { boxAround, type Place, type Point, type Segment } from "./map/geometry.ts";
import { radiusOf } from "./map/light.ts";
import { wallsNear } from "./map/walls.ts";
import type { Glow, SceneMap } from "./map/scene-map.ts";
import { copy, type Json } from "./json.ts";
import { type Fight, type Seat, type RulesetTypes, type Side, type State, type World, worldOf } from "./state.ts";

/** How far around those involved a moment reaches, in metres. Beyond it, the world is taken as it is today. */
const FIGHTERS_WITHIN = 10;
const WALLS_WITHIN = 5;

type Box = Segment;

export interface Moment {
  /** The fighters involved, and those who stood near them. */
  fighters: { id: string; place: Place | null; side?: Side; seat?: Seat; facing?: number; light?: Glow }[];
  /** The area around the fighters involved. */
  box?: Box;
  /** The map, with only the walls, zones and lights near the box. Cards store it under this key. */
  ground?: SceneMap | null;
  surroundings?: RulesetTypes["surroundings"];
  turn?: Pick<Fight, "round" | "current" | "detours">;
  time?: number;
}

const touches = (box: Box | undefined, margin: number, a: Point, b = a): boolean =>
  box !== undefined &&
  (["x", "y"] as const).every(
    (axis) =>
      Math.max(a[axis], b[axis]) >= box.from[axis] - margin && Math.min(a[axis], b[axis]) <= box.to[axis] + margin,
  );

const isNear = (box: Box | undefined, place: Place | null): boolean =>
  place !== null && touches(box, FIGHTERS_WITHIN, place);

/** The walls, zones and lights that are near the box, or those that are not. */
function featuresBy(
  box: Box | undefined,
  map: SceneMap | null,
  near: boolean,
): Required<Pick<SceneMap, "walls" | "zones" | "lights">> {
  const counts = ({ from, to }: Box): boolean => touches(box, WALLS_WITHIN, from, to) === near;
  const walls = map && box && near ? wallsNear(map, box.from, box.to, WALLS_WITHIN) : map?.walls;
  return {
    walls: walls?.filter(counts) ?? [],
    zones: map?.zones?.filter(({ outlines }) => counts(boxAround(outlines.flat()))) ?? [],
    lights: map?.lights?.filter((light) => counts(boxAround([light], radiusOf(light)))) ?? [],
  };
}

/** `path` is where someone involved is going or aiming. */
export function momentOf(world: World, involved: readonly string[], path: readonly Point[] = []): Moment {
  const { map, fight, surroundings, time } = world;
  const points = [...involved.flatMap((id) => world.placeOf(id) ?? []), ...path];
  const box = points.length > 0 ? boxAround(points) : undefined;
  const near = world.present().filter((id) => isNear(box, world.placeOf(id)));
  const fighters = [...new Set([...involved, ...near])].map((id) => ({
    id,
    place: world.placeOf(id),
    side: world.fighter(id)?.side,
    facing: world.fighter(id)?.facing,
    light: world.fighter(id)?.light,
    seat: involved.includes(id) ? fight?.seats.find((seat) => seat.id === id) : undefined,
  }));
  const turn = fight ? { round: fight.round, current: fight.current, detours: fight.detours } : undefined;
  return copy({
    fighters,
    box,
    ground: map && { ...map, ...featuresBy(box, map, true) },
    surroundings,
    turn,
    time,
  });
}

/** What a command could have changed of the moment, as the changes that would bring it back. */
export function changesTo({ fighters, turn, time }: Moment): Change[] {
  const set = (subject: Change["subject"], path: string[], value: unknown): Change[] =>
    value === undefined ? [] : [{ subject, path, before: null, after: value as Json }];
  return [
    ...fighters.flatMap(({ id, place, seat }) => [
      ...set({ kind: "place", fighter: id }, [], place),
      ...set({ kind: "seat", fighter: id }, [], seat),
    ]),
    ...Object.entries(turn ?? {}).flatMap(([key, value]) => set({ kind: "fight" }, [key], value)),
    ...set({ kind: "time" }, [], time),
  ];
}

/** `state` with the rest of the moment: its sides, facings, map and surroundings, and without those who came near later. */
export function worldAt(state: State, moment: Moment | undefined): World {
  if (!moment) return worldOf(state);
  const { box, ground: map = state.map, surroundings = state.surroundings } = moment;
  const known = new Map(moment.fighters.map((one) => [one.id, one]));
  const fighters = state.fighters.map((fighter) => {
    const { side = fighter.side, facing, light } = known.get(fighter.id) ?? fighter;
    return { ...fighter, side, facing, light };
  });
  const present = fighters.filter(({ id, place }) => known.has(id) || !isNear(box, place)).map(({ id }) => id);
  const far = featuresBy(box, state.map, false);
  const walls = [...(moment.ground?.walls ?? []), ...far.walls];
  const zones = [...(moment.ground?.zones ?? []), ...far.zones];
  const lights = [...(moment.ground?.lights ?? []), ...far.lights];
  const world = worldOf({ ...state, fighters, surroundings, map: map && { ...map, walls, zones, lights } });
  return { ...world, present: () => present };
}
