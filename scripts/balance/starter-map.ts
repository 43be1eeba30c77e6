import { type Adventure, AT_THE_WINDOW, segmentsOf } from "../../src/content/shipped/journals.ts";
import { replacedBy } from "../../src/engine/scene-marks.ts";
import type { Ruleset } from "../../src/engine/ruleset.ts";

const FROM_THE_LEFT = 1;

/** An adventure's scene as a scenario's `map`. Its doors stand open, so they are left out. */
export function scenarioMapOf(ruleset: Ruleset, adventure: Adventure): object {
  const { width, height, walls, barriers, cover, windows, ledges, darkness, lights, zones } = adventure;
  const edges = [0, 0, width, 0, width, height, 0, height, 0, 0];
  return {
    origin: [0.5, 0.5],
    walls: [
      ...[edges, ...walls].flatMap(segmentsOf),
      ...cover.flatMap(({ at, size, protection }) => segmentsOf(at).map((at) => ({ at, cover: size, protection }))),
      ...windows.flatMap(segmentsOf).map((at) => ({ at, openWithin: AT_THE_WINDOW })),
    ],
    barriers: [...barriers.flatMap(segmentsOf), ...ledges.flatMap(segmentsOf).map((at) => [...at, FROM_THE_LEFT])],
    darkness,
    lights: lights.map(({ x, y, bright, dim }) => ({ at: [x, y], bright, dim })),
    zones: zones.map(({ name, at, cost, gives }) => {
      const { modifiers, grants, triggers } = gives;
      return {
        name,
        outlines: [at],
        costs: { walk: cost },
        surroundings: replacedBy(ruleset, gives),
        items: { zone: { type: `${ruleset.id}Feature`, modifiers, grants, triggers } },
      };
    }),
  };
}
