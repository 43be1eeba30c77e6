import { chardet } from "jschardet";

import { Problem, text } from "../../engine/text.ts";

/** The encodings that a file may have, by the detector's names, with the Encoding Standard's. */
const LABELS: Record<string, string> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  cp866: "ibm866",
  "koi8-r": "koi8-r",
  "mac-cyrillic": "x-mac-cyrillic",
};

export function decodeText(bytes: Uint8Array): { content: string; encoding: string } {
  // Old editors leave padding or an end-of-file mark, which would make the file look binary.
  const filled = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1);
  const options = { includeEncodings: Object.keys(LABELS), compatNames: false, maxBytes: bytes.length + 1 };
  const encoding = LABELS[chardet.detect(filled, options).encoding ?? ""];
  if (!encoding) throw new Problem(text("import.file.notText"));
  // TextDecoder does not take the byte order from the mark.
  const label = encoding === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : encoding;
  return { content: new TextDecoder(label).decode(bytes), encoding };
}
