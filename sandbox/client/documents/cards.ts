/** Classes that a system may extend. The sandbox stores no cards. */
import type { Data } from "../../common/objects.ts";
import { basics, listed, name, typed } from "../data/document-fields.ts";
import { Document } from "./document.ts";

export class Cards extends Document {
  static override documentName = "Cards";

  static override defineSchema(): Data {
    return { ...listed(), ...typed("Cards") };
  }
}

export class Card extends Document {
  static override documentName = "Card";

  static override defineSchema(): Data {
    return { ...basics(), ...typed("Card"), name: name() };
  }
}
