/** Turns the cards of a played fight back into a scenario file's data. */
import { applyChanges, type Change, reversed, valueIn } from "../changes.ts";
import type { Command } from "../command.ts";
import type { Asked } from "../exchange.ts";
import type { Place } from "../map/geometry.ts";
import { copy, isRecord, same, writePath } from "../json.ts";
import type { Fighter, State } from "../state.ts";
import { mapData } from "./map.ts";
import { type Data, itemData } from "./values.ts";

export interface Played {
  id: string;
  command: Command;
  asked: readonly Asked[];
  changes: readonly Change[];
  /** Where its actor and targets stood when it began. */
  cast: readonly { id: string; place: Place | null; facing?: number }[];
}

const at = ({ x, y, elevation }: Place): number[] => [x, y, elevation];

/** Every choice is spelt out in the steps, so no standing order may answer first. */
const fighterData = ({ name, player, side, place, facing, light, system, items }: Fighter): Data => ({
  name,
  player,
  side,
  ...(place && { at: at(place), size: place.size }),
  ...(facing !== undefined && { facing }),
  ...(light && { light }),
  stats: { ...system, orders: [] },
  items: Object.fromEntries(items.map((item) => [item.id, itemData(item)])),
});

/** What must have been changed by hand since the last step, as far as this one shows it. */
function editsBefore(state: State, { changes, cast, command }: Played): Data {
  const edits = {};
  for (const { id, place, facing } of cast) {
    const fighter = state.fighters.find((one) => one.id === id);
    if (fighter && facing !== undefined && facing !== fighter.facing) {
      Object.assign(fighter, { facing });
      writePath(edits, [id, "facing"], facing);
    }
    if (!fighter || !place || same(fighter.place, place)) continue;
    fighter.place = place;
    writePath(edits, [id, "at"], at(place));
  }
  for (const change of changes) {
    const { subject, path, before } = change;
    if (same(valueIn(state, change), before)) continue;
    if (subject.kind === "system") writePath(edits, [subject.fighter, "stats", ...path], before);
    if (subject.kind === "item" && path[0] === "system")
      writePath(edits, [subject.fighter, "items", subject.item, ...path.slice(1)], before);
  }
  if (command.action === "joinFight") for (const id of command.targets ?? []) writePath(edits, [id, "seated"], true);
  return edits;
}

function rulingsIn(asked: readonly Asked[]): Data {
  const seen = new Map<string, number>();
  const rulings = asked.flatMap(({ kind, purpose, value, automatic }): [string, unknown][] => {
    if (kind !== "ruling") return [];
    const nth = (seen.get(purpose) ?? 0) + 1;
    seen.set(purpose, nth);
    return automatic ? [] : [[nth === 1 ? purpose : `${purpose}#${nth}`, value]];
  });
  return Object.fromEntries(rulings);
}

function stepData(state: State, played: Played): Data {
  const { action, actor, targets, options, path, ...rest } = played.command;
  const answers = (kind: Asked["kind"]): unknown[] =>
    played.asked.flatMap((one) => (one.kind === kind ? one.value : []));
  const step = {
    edit: editsBefore(state, played),
    do: action,
    by: actor,
    on: targets,
    with: options,
    ...(path?.some((waypoint) => (waypoint.action ?? "walk") !== "walk")
      ? { path: path.map(({ x, y, elevation, action }) => ({ x, y, elevation, action })) }
      : { to: path?.map(({ x, y, elevation }) => (elevation === undefined ? [x, y] : [x, y, elevation])) }),
    ...rest,
    dice: answers("dice"),
    choose: answers("choice"),
    rulings: rulingsIn(played.asked),
    id: played.id,
  };
  applyChanges(state, played.changes);
  const isEmpty = (value: unknown): boolean =>
    (Array.isArray(value) || isRecord(value)) && Object.keys(value).length === 0;
  return Object.fromEntries(Object.entries(step).filter(([, value]) => value !== undefined && !isEmpty(value)));
}

/** `end` is the state after the last of `played`; the start is found by taking their changes back. */
export function writeScenario(ruleset: string, end: State, played: readonly Played[]): Data {
  const state = copy(end);
  for (const { changes } of played.toReversed()) applyChanges(state, reversed(changes));
  const latecomers = played.flatMap(({ command }) => (command.action === "joinFight" ? (command.targets ?? []) : []));
  const { fighters, fight, time, map, settings, surroundings, tables, definitions } = copy(state);
  return {
    format: 1,
    ruleset,
    // A limit that the GM passed must not stop the replay.
    limits: "warn",
    time,
    settings,
    surroundings,
    ...(map && { map: mapData(map) }),
    fighters: Object.fromEntries(fighters.map((fighter) => [fighter.id, fighterData(fighter)])),
    ...(fight && { fight: { ...fight, seats: fight.seats.filter(({ id }) => !latecomers.includes(id)) } }),
    steps: played.map((one) => stepData(state, one)),
    tables: tables.map(itemData),
    ...(definitions && { definitions: definitions.map(itemData) }),
  };
}
