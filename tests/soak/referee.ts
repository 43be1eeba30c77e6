/** Replays the accepted commands through the pure rules, and compares the result with what was stored. */
import { applyChanges } from "../../src/engine/changes.ts";
import { resume } from "../../src/engine/exchange.ts";
import { isRecord, same } from "../../src/engine/json.ts";
import { readScenario } from "../../src/engine/scenario/read.ts";
import { worldOf } from "../../src/engine/state.ts";

export const [WIDTH, HEIGHT] = [16, 10];

/** Two ready characters against two creatures, as a pure state. */
export function muster(ruleset, library, pick) {
  const fighter = (player, x, y) => ({
    from: pick(library.fighters.filter((one) => one.player === player)).system.key,
    at: [x + 0.5, y + 0.5],
    stats: { money: 10 },
    side: player ? "friendly" : "hostile",
  });
  const walls = [
    [0, 0, WIDTH, 0],
    [WIDTH, 0, WIDTH, HEIGHT],
    [WIDTH, HEIGHT, 0, HEIGHT],
    [0, HEIGHT, 0, 0],
  ];
  const fighters = { a: fighter(true, 7, 4), b: fighter(true, 7, 5), c: fighter(false, 8, 4), d: fighter(false, 8, 5) };
  return readScenario({ ruleset: ruleset.id, limits: "warn", map: { walls }, fighters }, [ruleset], () => library)
    .state;
}

function firstDifference(pure, stored, path) {
  if (same(pure, stored)) return undefined;
  if (!isRecord(pure) || !isRecord(stored))
    return `${path}: replayed ${JSON.stringify(pure)}, stored ${JSON.stringify(stored)}`;
  return Object.keys({ ...pure, ...stored })
    .map((key) => firstDifference(pure[key], stored[key], `${path}.${key}`))
    .find(Boolean);
}

const comparable = ({ fighters, fight }) => ({
  ...Object.fromEntries(
    fighters.map(({ id, place, system, items }) => [
      id,
      { at: [place.x, place.y], system, items: Object.fromEntries(items.map((item) => [item.id, item.system])) },
    ]),
  ),
  fight:
    fight && fight.phase !== "over"
      ? { ...fight, seats: Object.fromEntries(fight.seats.map((seat) => [seat.id, seat])) }
      : null,
});

/** `state` is the fight's start, and ends as its replay. Each of `copies` is the stored world as one client has it. */
export function differences(ruleset, state, exchanges, accepted, copies) {
  const found = [...accepted]
    .filter((id) => !exchanges.some((one) => one.id === id))
    .map((id) => `${id}: accepted, and has no card`);
  for (const { id, status, command, answers, stage } of exchanges.toSorted((a, b) => a.closed - b.closed)) {
    // What stands must be a true history by itself, whatever was corrected or undone in between.
    if (status === "refused" || status === "cancelled" || status === "undone") continue;
    const outcome = resume(
      ruleset,
      worldOf({ ...state, fight: stage.combat ? state.fight : null }),
      command,
      answers,
      id,
    );
    if (outcome.status !== "done" || status !== "done") {
      found.push(`${id}: ${command.action} is ${status}, and replays as ${outcome.status}`);
      continue;
    }
    applyChanges(state, outcome.changes);
  }
  return [
    ...found,
    ...copies.flatMap(
      (stored, index) => firstDifference(comparable(state), comparable(stored), `client ${index}`) ?? [],
    ),
  ];
}
