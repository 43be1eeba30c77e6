/** An exchange as the one string that its message stores. Foundry would merge objects and split keys at their dots. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

import { isRecord } from "../../engine/json.ts";

/** These repeat the same ids and text keys many times over, so they are stored deflated, in base64, as `packed`. */
const BULKY = new Set(["cast", "holds", "answers", "asked", "steps", "changes", "moment", "states", "removed"]);

export function writeRecord(body: Readonly<Record<string, unknown>>): string {
  const part = (bulky: boolean): Record<string, unknown> =>
    Object.fromEntries(Object.entries(body).filter(([name]) => BULKY.has(name) === bulky));
  const packed = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(part(true))), { mem: 4 }), true));
  return JSON.stringify({ ...part(false), packed });
}

/** Throws if the record is damaged. A record of format 1 has nothing packed. */
export function readRecord(record: string): unknown {
  const body: unknown = JSON.parse(record);
  if (!isRecord(body) || typeof body.packed !== "string") return body;
  const { packed, ...plain } = body;
  const bulky: unknown = JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
  return isRecord(bulky) ? { ...bulky, ...plain } : plain;
}
