/** Turns a scenario file's data into a state and its steps. The format is in docs/scenarios.md. */
import { checkAbilities } from "../abilities/compile.ts";
import { type Command, readCommand } from "../command.ts";
import { choice, count, decimal, flag, line, list, nullable, object } from "../fields.ts";
import type { Ruleset } from "../ruleset.ts";
import { type Fight, type Fighter, LIMITS, newFight, newSeat, SIDES, type State } from "../state.ts";
import { Problem, text } from "../text.ts";
import { checked, problemAt } from "../validation.ts";
import { editFighter, type Library, NO_LIBRARY, readFighter, readItem } from "./fighters.ts";
import { mapData, readMap } from "./map.ts";
import { coordinates, listAt, pointsAt, recordAt } from "./values.ts";

const SCENARIO_FORMAT = 1;

export interface ScenarioStep {
  command: Command;
  dice: number[];
  choices: string[];
  /** A GM's corrections by purpose; `location#2` is the second of that purpose. */
  rulings: Record<string, unknown>;
  /** The step is meant to be refused. */
  refused: boolean;
  /** What the ids of new items derive from. */
  id: string;
  /** Makes the changes by hand that come before it. */
  edit(state: State): void;
}

export interface Scenario {
  ruleset: Ruleset;
  state: State;
  steps: ScenarioStep[];
}

const HEAD = object({
  format: count(SCENARIO_FORMAT),
  title: line(),
  limits: choice("limits", LIMITS, "strict"),
  time: decimal(0, {}),
  order: list(line()),
});
const STEP = object({ dice: list(count()), choose: list(line()), refused: flag(), id: line() });
const FIGHT = object({
  phase: choice("phase", ["running", "gathering", "over"]),
  round: count(1),
  current: nullable(line()),
  detours: list(
    object({ kind: choice("detour", ["interruption", "rewind"]), round: count(), current: nullable(line()) }),
  ),
  seats: list(
    object({
      id: line(),
      band: decimal(0, {}),
      initiative: nullable(decimal(0, {})),
      ties: coordinates,
      acted: decimal(-1, {}),
      side: nullable(choice("side", SIDES)),
    }),
  ),
});

function mustBeKnown(path: string[], ids: readonly (string | undefined)[], state: Pick<State, "fighters">): void {
  const unknown = ids.find((id) => id !== undefined && !state.fighters.some((fighter) => fighter.id === id));
  if (unknown !== undefined) throw problemAt(path, text("scenario.unknownFighter", { id: unknown }));
}

export function readStep(ruleset: Ruleset, state: State, raw: unknown, path: string[]): ScenarioStep {
  const {
    do: action,
    by: actor,
    on,
    with: options,
    to,
    rulings,
    dice,
    choose,
    refused,
    id,
    edit: edits,
    map: redrawn,
    aim,
    ...rest
  } = recordAt(path, raw);
  const answers = checked(STEP, { dice, choose, refused, id }, path);
  if (action === undefined) throw problemAt([...path, "do"], text("invalid.missing"));
  const points = listAt([...path, "to"], to);
  const way = checked(list(coordinates), typeof points[0] === "number" ? [points] : points, [...path, "to"]).map(
    (at) => ({
      ...pointsAt([...path, "to"], at, [2, 3])[0],
      ...(at.length === 3 && { elevation: at[2] }),
    }),
  );
  const aimed = Array.isArray(aim)
    ? pointsAt([...path, "aim"], checked(coordinates, aim, [...path, "aim"]), [2])[0]
    : aim;
  let command: Command;
  try {
    const targets = typeof on === "string" ? [on] : on;
    command = readCommand({
      ...rest,
      action,
      actor,
      targets,
      options,
      path: way.length > 0 ? way : rest.path,
      ...(aim !== undefined && { aim: aimed }),
    });
  } catch (error) {
    throw error instanceof Problem ? problemAt(path, error.reason) : error;
  }
  mustBeKnown(path, [command.actor, ...(command.targets ?? [])], state);
  return {
    ...answers,
    command,
    choices: answers.choose,
    rulings: recordAt([...path, "rulings"], rulings),
    edit(now) {
      if (redrawn !== undefined && now.map) {
        const data = { ...mapData(now.map), ...recordAt([...path, "map"], redrawn) };
        const map = readMap(data, [...path, "map"], ruleset, (key, item, at) =>
          readItem(ruleset, NO_LIBRARY, key, item, at),
        );
        Object.assign(now, { map });
      }
      for (const [who, one] of Object.entries(recordAt([...path, "edit"], edits)))
        editFighter(ruleset, now, who, one, [...path, "edit", who]);
    },
  };
}

function readFight(raw: unknown, order: string[], fighters: Fighter[]): Fight {
  if (raw === undefined) {
    mustBeKnown(["order"], order, { fighters });
    const ids = order.length > 0 ? order : fighters.map(({ id }) => id);
    return newFight(
      ids.map((id, index) => ({ ...newSeat(id), initiative: order.length > 0 ? order.length - index : null })),
    );
  }
  const fight = checked(FIGHT, raw, ["fight"]);
  mustBeKnown(["fight"], [fight.current ?? undefined, ...fight.seats.map(({ id }) => id)], { fighters });
  return fight;
}

export function readScenario(
  raw: unknown,
  rulesets: readonly Ruleset[],
  libraryOf: (ruleset: Ruleset) => Library,
): Scenario {
  const {
    ruleset: id,
    fighters: people,
    steps,
    tables,
    definitions,
    settings,
    surroundings,
    fight,
    ...rest
  } = recordAt([], raw);
  if (Number(rest.format) > SCENARIO_FORMAT) throw new Problem(text("scenario.newer", { format: Number(rest.format) }));
  const ruleset = rulesets.find((one) => one.id === id);
  if (!ruleset)
    throw problemAt(
      ["ruleset"],
      text("invalid.choice", { value: String(id ?? ""), values: rulesets.map((one) => one.id) }),
    );
  const { map: drawn, ...head } = rest;
  const { limits, time, order } = checked(HEAD, head);
  const library = libraryOf(ruleset);
  const map = readMap(drawn, ["map"], ruleset, (key, item, path) => readItem(ruleset, library, key, item, path));
  const ownTables = listAt(["tables"], tables).map((table, index) =>
    readItem(ruleset, library, `table${index + 1}`, table, ["tables", String(index + 1)]),
  );
  const ownDefinitions = listAt(["definitions"], definitions).map((raw, index) => {
    const path = ["definitions", String(index + 1)];
    return readItem(ruleset, library, String(recordAt(path, raw).key ?? `definition${index + 1}`), raw, path);
  });
  const known = [...ownDefinitions, ...library.items.filter(({ type }) => ruleset.definitionTypes?.includes(type))];
  const fighters = Object.entries(recordAt(["fighters"], people)).map(([key, one]) =>
    readFighter(ruleset, library, map, key, one, known),
  );
  if (fighters.length === 0) throw problemAt(["fighters"], text("invalid.missing"));
  if (ruleset.vocabulary)
    checkAbilities(ruleset.vocabulary, { definitions, tables, fighters: people, map: drawn }, [], known);
  const state: State = {
    ...(known.length > 0 && { definitions: known }),
    fighters,
    fight: readFight(fight, order, fighters),
    time,
    limits,
    map: fighters.some(({ place }) => place) ? map : null,
    surroundings: checked(ruleset.surroundings, surroundings, ["surroundings"]),
    settings: checked(ruleset.settings, settings, ["settings"]),
    tables: [...ownTables, ...library.items.filter(({ type }) => ruleset.tableTypes.includes(type))],
  };
  const script = listAt(["steps"], steps).map((step, index) =>
    readStep(ruleset, state, step, ["steps", String(index + 1)]),
  );
  return { ruleset, state, steps: script };
}
