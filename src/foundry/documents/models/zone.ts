import { zoneMarks } from "../../../engine/scene-marks.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { schemaOf } from "./schema.ts";

/** It handles none of a region's events: the rules ask where a fighter stands, so that undo covers a zone's effects. */
export function zoneModel(ruleset: Ruleset): object {
  return class extends foundry.data.regionBehaviors.RegionBehaviorType<Record<never, never>> {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return schemaOf(zoneMarks(ruleset).shape);
    }
  };
}
