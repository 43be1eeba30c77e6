/** Regions: their outlines, the behaviour that changes the cost of movement, and a system's own. No events are fired. */
import type { Data, Loose } from "../../common/objects.ts";
import { isV14 } from "../core/host.ts";
import {
  DocumentIdField,
  EmbeddedCollectionField,
  flag,
  group,
  number,
  optionalNumber,
  text,
  TypeDataField,
} from "../data/document-fields.ts";
import { ArrayField, ObjectField, SetField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { Document } from "./document.ts";

const ELLIPSE_CORNERS = 48;

/** Rotation is not applied. */
function pointsOf({ type, x, y, width, height, radius, radiusX = radius, radiusY = radius, points }: Data): number[] {
  if (type === "polygon") return points;
  if (type === "rectangle") return [x, y, x + width, y, x + width, y + height, x, y + height];
  return Array.from({ length: ELLIPSE_CORNERS }, (_, index) => (2 * Math.PI * index) / ELLIPSE_CORNERS).flatMap(
    (angle) => [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)],
  );
}

function contains(points: number[], { x, y }: Data): boolean {
  let inside = false;
  for (let index = 0; index < points.length; index += 2) {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = [-2, -1, 0, 1].map((offset) => points.at(index + offset));
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
  }
  return inside;
}

export class RegionDocument extends Document {
  static override documentName = "Region";

  static override defineSchema(): Data {
    return {
      _id: new DocumentIdField(),
      name: text(),
      color: text("#ffffff"),
      visibility: number(0),
      shapes: new ArrayField(new ObjectField()),
      elevation: group({ bottom: optionalNumber(), top: optionalNumber() }),
      behaviors: new EmbeddedCollectionField("RegionBehavior"),
      ...(isV14() && { levels: new SetField(text()) }),
      flags: new ObjectField(),
    };
  }

  override prepareBaseData(): void {
    const { bottom, top } = this._source.elevation;
    this.elevation = { bottom: bottom ?? -Infinity, top: top ?? Infinity };
  }

  /** Foundry merges shapes that overlap; here they must lie apart, or be holes. */
  get polygons(): Data[] {
    return this.shapes.map((shape: Data) => ({ points: pointsOf(shape) }));
  }

  testPoint(point: Data): boolean {
    if (point.elevation < this.elevation.bottom || point.elevation > this.elevation.top) return false;
    return this.polygons.filter(({ points }) => contains(points, point)).length % 2 === 1;
  }

  /** What a step at `point` costs, as a multiple of its length. */
  _difficultyAt(point: Data, action: string): number {
    if (!this.testPoint(point)) return 1;
    return this.behaviors
      .filter(({ type, disabled }: Loose) => type === "modifyMovementCost" && !disabled)
      .map(({ system }: Loose) => system.difficulties?.[action])
      .reduce((all: number, one: number | null = 1) => all * (one ?? Infinity), 1);
  }
}

export class RegionBehaviorType extends TypeDataModel {}

export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";

  static override defineSchema(): Data {
    return {
      _id: new DocumentIdField(),
      name: text(),
      type: text(),
      system: new TypeDataField({ documentName: "RegionBehavior" }),
      disabled: flag(),
      flags: new ObjectField(),
    };
  }
}
