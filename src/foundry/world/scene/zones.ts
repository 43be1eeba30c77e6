/** A scene's regions as zones: one for each behaviour that the rules know. */
import { commonItemFields } from "../../../engine/common-fields.ts";
import { filled, object } from "../../../engine/fields.ts";
import { isRecord, readPath } from "../../../engine/json.ts";
import { pointsOf } from "../../../engine/map/geometry.ts";
import { replacedBy, zoneMarks, zoneType } from "../../../engine/scene-marks.ts";
import type { Zone } from "../../../engine/map/scene-map.ts";
import { hundredths } from "../../../engine/numbers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { RULESETS } from "../../../rules/index.ts";
import { Kept } from "./kept.ts";
import { darknessOf } from "./lights.ts";
import { metresPerPixel, metresPerUnit, roundMetres } from "./units.ts";

type Behaviour = RegionBehavior.Implementation;
type Given = Partial<Zone> | undefined;

const finite = (value: unknown): number | null => (Number.isFinite(value) ? Number(value) : null);

function costsOf({ system }: Behaviour): Given {
  const difficulties = readPath(system, ["difficulties"]);
  if (!isRecord(difficulties)) return undefined;
  return { costs: Object.fromEntries(Object.entries(difficulties).map(([action, cost]) => [action, finite(cost)])) };
}

/** Foundry's modes in order: set the level, brighten it, darken it. */
function adjustedDarkness({ system }: Behaviour, level: number): Given {
  const by = finite(readPath(system, ["modifier"])) ?? 0;
  const darkness = [by, level * (1 - by), 1 - (1 - level) * (1 - by)][Number(readPath(system, ["mode"]))];
  return darkness === undefined ? undefined : { darkness: hundredths(darkness) };
}

/** To the rules, a zone's abilities are those of a feature that is called what the region is. */
function marksOf(behaviour: Behaviour, name: string, ruleset: Ruleset): Given {
  const marks = filled(zoneMarks(ruleset), behaviour._source.system);
  const surroundings = replacedBy(ruleset, marks);
  const hasAbilities = marks.modifiers.length + marks.grants.length + marks.triggers.length > 0;
  if (!surroundings && !hasAbilities) return undefined;
  const [id, type] = [`${behaviour.parent?.id}${behaviour.id}`, `${ruleset.id}Feature`];
  const items = [{ id, type, name, system: filled(object(commonItemFields), marks) }];
  return { name, ...(surroundings && { surroundings }), ...(hasAbilities && { items }) };
}

function zonesOf(scene: Scene.Implementation, region: RegionDocument.Implementation, ruleset: Ruleset): Zone[] {
  const givenBy = (behaviour: Behaviour): Given => {
    const type: string = behaviour.type;
    if (type === "modifyMovementCost") return costsOf(behaviour);
    if (type === "adjustDarknessLevel") return adjustedDarkness(behaviour, darknessOf(scene));
    return type === zoneType(ruleset) ? marksOf(behaviour, region.name, ruleset) : undefined;
  };
  const given = region.behaviors.contents.flatMap((behaviour) => (!behaviour.disabled && givenBy(behaviour)) || []);
  if (given.length === 0) return [];
  const scale = metresPerPixel(scene);
  const height = (units: number | null): number | null =>
    Number.isFinite(units) ? roundMetres(Number(units) * metresPerUnit(scene)) : null;
  const shape = {
    outlines: region.polygons.map(({ points }) => pointsOf(points.map((pixels) => roundMetres(pixels * scale)))),
    bottom: height(region.elevation.bottom),
    top: height(region.elevation.top),
  };
  return given.map((own) => ({ ...shape, costs: {}, ...own }));
}

export const zones = new Map(
  RULESETS.map((ruleset) => [
    ruleset,
    new Kept<Zone>((scene) =>
      scene.regions.contents.map((document) => ({ document, found: zonesOf(scene, document, ruleset) })),
    ),
  ]),
);
