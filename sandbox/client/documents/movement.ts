/** A token's way over the map, leg by leg. */
import type { Data, Loose } from "../../common/objects.ts";

export const MOVEMENT_ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];

const side = (p: Data, q: Data, r: Data): number => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);

export const meetsWall = (token: Loose, origin: Data, destination: Data): boolean =>
  collides(token.parent, token.getCenterPoint(origin), token.getCenterPoint(destination), token.level);

export function collides(scene: Loose, a: Data, b: Data, level?: string): boolean {
  return scene.walls.some(({ c: [x1, y1, x2, y2], move, dir, isOpen, levels }: Loose) => {
    const [c, d] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    const faces = !dir || dir === (side(c, d, a) < 0 ? 1 : 2);
    const solid = move && faces && !isOpen && (!levels?.size || levels.has(level));
    return solid && side(c, d, a) * side(c, d, b) < 0 && side(a, b, c) * side(a, b, d) <= 0;
  });
}

/** Foundry stops at each region's edge; here a leg that ends in other regions than it began in is a checkpoint. */
export function changesRegions(token: Loose, origin: Data, destination: Data): boolean {
  const [a, b] = [token.getCenterPoint(origin), token.getCenterPoint(destination)];
  return token.parent.regions.some((region: Loose) => region.testPoint(a) !== region.testPoint(b));
}

function costOf(token: Loose, origin: Data, destination: Data): number {
  const [a, b] = [token.getCenterPoint(origin), token.getCenterPoint(destination)];
  const { distance, spaces } = token.parent.grid.measurePath([a, b]);
  const steps = Math.max(1, spaces);
  let cost = 0;
  for (let step = 1; step <= steps; step++) {
    const point = { ...b, x: a.x + ((b.x - a.x) * step) / steps, y: a.y + ((b.y - a.y) * step) / steps };
    const times = (all: number, region: Loose): number => all * region._difficultyAt(point, destination.action);
    cost += (distance / steps) * token.parent.regions.contents.reduce(times, 1);
  }
  return cost;
}

/** The `passed` or `pending` part of a movement. */
export function measured(token: Loose, origin: Data, legs: Data[]): Data {
  const waypoints = legs.map((leg, index) => ({ ...leg, cost: costOf(token, legs[index - 1] ?? origin, leg) }));
  const { distance, spaces, diagonals } = token.parent.grid.measurePath(
    [origin, ...legs].map((point) => token.getCenterPoint(point)),
  );
  return { waypoints, distance, spaces, diagonals, cost: waypoints.reduce((all, { cost }) => all + cost, 0) };
}
