/** Whom a trigger works on. */
import type { Written } from "../fields.ts";
import { isRecord } from "../json.ts";
import { caughtIn, placeArea } from "../map/areas.ts";
import type { Area } from "../map/scene-map.ts";
import { isWalledOff } from "../map/walls.ts";
import type { Fighter } from "../state.ts";
import type { Ability } from "./compile.ts";
import { around, isOnSide } from "./conditions.ts";
import type { Situation } from "./vocabulary.ts";

/** The shape that a trigger's recipients must be in, if it is one that can be aimed. */
export function aimedShapeOf({ who, cone, line, aroundOther, range = 1 }: Written): Area | undefined {
  if (!isRecord(who) || !(cone || line || aroundOther)) return undefined;
  const size = Number(Object.values(who)[0]);
  return cone || line ? { shape: cone ? "cone" : "line", size } : { shape: "circle", size, range: Number(range) };
}

/** A `use` goes by the command's aim. Otherwise a cone or a line is turned to the other fighter. */
function inShape({ word, written }: Ability, { bearer, occasion: { ctx, other } }: Situation): Fighter[] | undefined {
  const area = aimedShapeOf(written);
  const given = word.id === "use" ? ctx?.command.aim : undefined;
  const aim = given ?? (area?.shape === "circle" ? undefined : other?.place);
  return area && aim && ctx?.map && bearer.place
    ? caughtIn(ctx, bearer, placeArea(area, bearer.place, aim))
    : undefined;
}

/** No area reaches through a wall that stops shots. */
export function recipientsOf({ ability }: { ability: Ability }, at: Situation): Fighter[] {
  const { who = "self", aroundOther, withSelf, nearest } = ability.written;
  const { ctx } = at.occasion;
  const other = at.occasion.other ? [at.occasion.other] : [];
  if (!isRecord(who)) return who === "other" ? other : [at.bearer];
  const [side = "all", metres] = Object.entries(who)[0] ?? [];
  const near = (centre: Fighter): Fighter[] =>
    around(at, centre, side, Number(metres)).filter((one) => !ctx || !isWalledOff(ctx, centre, one));
  const inside =
    inShape(ability, at)?.filter((one) => isOnSide(at, one, side)) ??
    (aroundOther ? other.flatMap((centre) => [centre, ...near(centre)]) : near(at.bearer));
  inside.sort((a, b) => (a.id < b.id ? -1 : 1));
  if (ctx && typeof nearest === "number") {
    const centre = (aroundOther ? other[0] : undefined) ?? at.bearer;
    const away = (one: Fighter): number => (one === centre ? 0 : ctx.distance(centre, one));
    inside.sort((a, b) => away(a) - away(b)).splice(nearest);
  }
  return [...(withSelf ? [at.bearer] : []), ...inside];
}
