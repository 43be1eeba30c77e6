import type { Reader } from "../../../engine/text.ts";
import type { Participant } from "../../host/exchange.ts";

/** A reader, and what they are allowed. `nameOf` masks the fighters that are hidden from them. */
export interface Viewer extends Reader {
  mayRead: boolean;
  maySeeNumbers(fighter: string): boolean;
  /** Whether the reader may know who this is. Without it, nobody hidden is known. */
  mayKnow?(fighter: Pick<Participant, "id" | "hidden">): boolean;
}
