import type { Data, Loose } from "../../common/objects.ts";
import { Grid } from "../board/grid.ts";
import { canvas, game, isV14 } from "../core/host.ts";
import {
  DocumentIdField,
  EmbeddedCollectionField,
  flag,
  group,
  listed,
  number,
  optionalNumber,
  optionalText,
  text,
} from "../data/document-fields.ts";
import { ArrayField, ObjectField, SetField } from "../data/fields.ts";
import { Document } from "./document.ts";

export class Scene extends Document {
  static override documentName = "Scene";

  static override defineSchema(): Data {
    const { type = 1, distance = 1, units = "", diagonals = 0 } = game.system.grid ?? {};
    return {
      ...listed(),
      active: flag(),
      navigation: flag(true),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      background: group({ src: optionalText() }),
      backgroundColor: text("#999999"),
      tokenVision: flag(true),
      environment: group({ darknessLevel: number(0, { min: 0, max: 1 }), globalLight: group({ enabled: flag() }) }),
      grid: group({
        type: number(type),
        size: number(100, { min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
        diagonals: number(diagonals),
        color: text("#000000"),
        alpha: number(0.2),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      lights: new EmbeddedCollectionField("AmbientLight"),
      regions: new EmbeddedCollectionField("Region"),
      ...(isV14() && { levels: new ArrayField(new ObjectField()) }),
    };
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid);
    const { size, sizeX, sizeY, distance } = this.grid;
    const sceneX = Math.ceil((this.padding * this.width) / sizeX) * sizeX;
    const sceneY = Math.ceil((this.padding * this.height) / sizeY) * sizeY;
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    this.dimensions = {
      ...{ width, height, size, distance, distancePixels: size / distance },
      ...{ sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height },
      rect: { x: 0, y: 0, width, height },
      sceneRect: { x: sceneX, y: sceneY, width: this.width, height: this.height },
    };
  }

  /** V14 keeps backgrounds in `levels`. Only data stamped with an older version is taken in V13's shape. */
  override async _preCreate(data: Data, options: Data, user: Loose): Promise<unknown> {
    if (isV14() && !data._stats?.coreVersion?.startsWith("13.")) this.updateSource({ background: { src: null } });
    return super._preCreate(data, options, user);
  }

  get isView(): boolean {
    return canvas.scene === this;
  }
  async view(): Promise<this> {
    await canvas.draw(this);
    return this;
  }
  async activate(): Promise<Loose> {
    const updates = game.scenes.map((scene: Loose) => ({ _id: scene.id, active: scene === this }));
    await (this.constructor as Loose).updateDocuments(updates);
    return this;
  }
}

export class WallDocument extends Document {
  static override documentName = "Wall";

  static override defineSchema(): Data {
    return {
      _id: new DocumentIdField(),
      c: new ArrayField(number(0, { integer: true }), { validate: (c: number[]) => c.length === 4 }),
      ...{ move: number(20), sight: number(20), light: number(20), sound: number(20) },
      ...{ dir: number(0), door: number(0), ds: number(0) },
      threshold: group({ sight: optionalNumber(), light: optionalNumber() }),
      ...(isV14() && { levels: new SetField(text()) }),
      flags: new ObjectField(),
    };
  }
  get isDoor(): boolean {
    return this.door > 0;
  }
  get isOpen(): boolean {
    return this.isDoor && this.ds === 1;
  }
}
