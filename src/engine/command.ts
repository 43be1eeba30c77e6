import { decimal, flag, integer, line, list, nullable, object } from "./fields.ts";
import type { Point, Waypoint } from "./map/geometry.ts";
import { isRecord } from "./json.ts";
import { Problem, text } from "./text.ts";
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
  /** The sender's own words on how the action looks. The rules never read them. */
  narration?: string;
}

const MOST_WAYPOINTS = 1000;
export const LONGEST_NARRATION = 500;

/** A narration as one line; a Problem says if it is too long. */
export function readNarration(words: string): string {
  const oneLine = words.replace(/\s+/g, " ").trim();
  if (oneLine.length > LONGEST_NARRATION) throw new Problem(text("narration.tooLong", { most: LONGEST_NARRATION }));
  return oneLine;
}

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
  narration: line(),
});

/** A command from outside, such as a socket or a macro; a Problem says what is wrong with it. */
export function readCommand(raw: unknown): Command {
  if (!isRecord(raw) || typeof raw.action !== "string") throw problemAt(["action"], text("invalid.missing"));
  const { options = {}, ...rest } = raw;
  if (Array.isArray(rest.path) && rest.path.length > MOST_WAYPOINTS)
    throw problemAt(["path"], text("path.tooManyWaypoints", { most: MOST_WAYPOINTS }));
  if (typeof rest.narration === "string") rest.narration = readNarration(rest.narration);
  checked(COMMAND, rest);
  if (!isRecord(options) || Object.values(options).some((value) => typeof value === "object")) {
    throw problemAt(["options"], text("invalid.options"));
  }
  const path = (rest.path ?? []) as Partial<Point>[];
  if (path.some(({ x, y }) => x === undefined || y === undefined)) throw problemAt(["path"], text("invalid.missing"));
  if (isRecord(rest.aim) && !["x,y", "bearing"].includes(Object.keys(rest.aim).sort().join()))
    throw problemAt(["aim"], text("area.malformed"));
  return { ...raw, ...rest, action: raw.action };
}
