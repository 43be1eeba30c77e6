import type { Data } from "../../common/objects.ts";
import { isV14 } from "../core/host.ts";
import { DocumentIdField, flag, group, number, optionalText, text } from "../data/document-fields.ts";
import { ObjectField, type SchemaField, SetField } from "../data/fields.ts";
import { Document } from "./document.ts";

/** What an ambient light's `config` and a token's `light` share. */
export const lightData = (): SchemaField =>
  group({
    bright: number(0),
    dim: number(0),
    angle: number(360),
    color: optionalText(),
    alpha: number(0.5),
    negative: flag(),
    animation: group({ type: optionalText(), speed: number(5), intensity: number(5) }),
    darkness: group({ min: number(0), max: number(1) }),
  });

export class AmbientLightDocument extends Document {
  static override documentName = "AmbientLight";

  static override defineSchema(): Data {
    return {
      _id: new DocumentIdField(),
      ...{ x: number(0, { integer: true }), y: number(0, { integer: true }), elevation: number(0) },
      rotation: number(0),
      walls: flag(true),
      hidden: flag(),
      config: lightData(),
      ...(isV14() && { levels: new SetField(text()) }),
      flags: new ObjectField(),
    };
  }
}
