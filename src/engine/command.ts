import { decimal, flag, integer, line, list, nullable, object } from "./fields.ts";
import type { Point, Waypoint } from "./map/geometry.ts";
import { isRecord } from "./json.ts";
import { text } from "./text.ts";
import { checked, problemAt } from "./validation.ts";

export type Aim = Point | { bearing: number };

export type Value = string | number | boolean;

/** A request to perform one action, with its actor, targets and options. */
export interface Command {
  action: string;
  actor?: string;
  targets?: string[];
  /** Values for the action's parameters; one left out takes its initial value. */
  options?: Record<string, Value>;
  /** A situational modifier on the actor's own first roll. */
  modifier?: number;
  /** Metres to the targets, used only with no map. */
  distance?: number;
  /** Where a move goes, in metres, not counting where it starts. */
  path?: Waypoint[];
  /** Where an area is aimed: a point in metres, or a bearing in degrees. */
  aim?: Aim;
  /** True when a GM overrides the limits. */
  force?: boolean;
}

const MOST_WAYPOINTS = 1000;

const coordinate = decimal(0, { min: -1e6, max: 1e6 });

const COMMAND = object({
  action: line(),
  actor: nullable(line()),
  targets: list(line()),
  modifier: integer(0, { min: -1000, max: 1000 }),
  distance: decimal(0, { min: 0, max: 1e6 }),
  path: list(object({ x: coordinate, y: coordinate, elevation: coordinate, level: line(), action: line() })),
  aim: object({ x: coordinate, y: coordinate, bearing: decimal(0, { min: -360, max: 360 }) }),
  force: flag(),
});

/** A command from outside, such as a socket or a macro; a Problem says what is wrong with it. */
export function readCommand(raw: unknown): Command {
  if (!isRecord(raw) || typeof raw.action !== "string") throw problemAt(["action"], text("invalid.missing"));
  const { options = {}, ...rest } = raw;
  if (Array.isArray(rest.path) && rest.path.length > MOST_WAYPOINTS)
    throw problemAt(["path"], text("path.tooManyWaypoints", { most: MOST_WAYPOINTS }));
  checked(COMMAND, rest);
  if (!isRecord(options) || Object.values(options).some((value) => typeof value === "object")) {
    throw problemAt(["options"], text("invalid.options"));
  }
  const path = (rest.path ?? []) as Partial<Point>[];
  if (path.some(({ x, y }) => x === undefined || y === undefined)) throw problemAt(["path"], text("invalid.missing"));
  if (isRecord(rest.aim) && !["x,y", "bearing"].includes(Object.keys(rest.aim).sort().join()))
    throw problemAt(["aim"], text("area.malformed"));
  return { ...raw, action: raw.action };
}
