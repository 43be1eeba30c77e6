/** The ground, fog and light at a fighter's place. */
import { darknessAt, lightOn, sceneLightAt } from "../../engine/map/light.ts";
import { surroundingsAt, zonesAt, zonesCrossed } from "../../engine/map/zones.ts";
import type { D100Context, D100Fighter, Surroundings } from "./fields/index.ts";

type Light = Surroundings["light"];

/** The scene's darkness at which each grade of light begins. */
const GRADES: [number, Light][] = [
  [0.9, "dark"],
  [0.7, "gloom"],
  [0.45, "twilight"],
  [0.2, "dusk"],
];

/** Before any lamp: a zone's light, or the scene's if it is set by hand, or else the one that its darkness gives. */
function ambientLight({ map, surroundings }: D100Context, { place }: D100Fighter, given: Light): Light {
  if (!map || !place || !(map.darkness || map.zones?.length)) return given;
  const zone = zonesAt(map, place).findLast((one) => one.surroundings?.light ?? one.darkness !== undefined);
  if (zone ? zone.surroundings?.light : surroundings.light !== "normal") return given;
  const darkness = darknessAt(map, place);
  return darkness === 0 ? "normal" : (GRADES.find(([from]) => darkness >= from)?.[1] ?? "normal");
}

/** The light that falls on a fighter. */
export function lightAt(ctx: D100Context, fighter: D100Fighter): Light {
  const { map } = ctx;
  const { place } = fighter;
  const ambient = ambientLight(ctx, fighter, surroundingsAt(ctx, place).light);
  if (ambient === "normal") return map && place && sceneLightAt(map, place) === "darkness" ? "dark" : ambient;
  return ({ darkness: "dark", bright: "normal", dim: "dusk", none: ambient } as const)[lightOn(ctx, fighter)];
}

/** Surroundings with fog, if any lies on `other` or on the line to them. */
function fogTowards(ctx: D100Context, { place }: D100Fighter, other: D100Fighter): Surroundings | undefined {
  const { map } = ctx;
  if (!map || !place || !other.place) return undefined;
  const there = surroundingsAt(ctx, other.place);
  if (there.fog) return there;
  const bank = zonesCrossed(map, place, other.place, (zone) => zone.surroundings?.fog === true)[0];
  return bank && { ...ctx.surroundings, ...bank.surroundings };
}

/** For a fighter's test. Against `other`, the light is that on `other`, and fog anywhere between the two counts. */
export function surroundingsOf(ctx: D100Context, fighter: D100Fighter, other?: D100Fighter): Surroundings {
  const own = surroundingsAt(ctx, fighter.place);
  const light = lightAt(ctx, other ?? fighter);
  const foggy = other && !own.fog ? fogTowards(ctx, fighter, other) : undefined;
  if (foggy) return { ...foggy, light, difficultGround: own.difficultGround };
  return light === own.light ? own : { ...own, light };
}
