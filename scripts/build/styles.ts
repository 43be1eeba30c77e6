import { cpSync } from "node:fs";
import { basename, join } from "node:path";

import { filesUnder, write } from "./files.ts";

const FONTS = ["pt-serif", "alegreya"];
const SHIPPED_FACE = /-(cyrillic|latin)-(400|700)-(normal|italic)\.woff2$/;

/** One stylesheet: the base, then every file that is not a partial. */
export async function buildStyles(outDir: string): Promise<void> {
  const { compileString } = await import("sass");
  const all = filesUnder("styles").filter((file) => file.endsWith(".scss"));
  const sheets = [
    ...all.filter((file) => file === "styles/base.scss"),
    ...all.filter((file) => file !== "styles/base.scss" && !basename(file).startsWith("_")),
  ];
  const entry = sheets.map((file, index) => `@use "${file.slice("styles/".length)}" as sheet${index};`).join("\n");
  // Sass would mark Cyrillic with a byte order mark, which breaks the first rule once Foundry wraps the file in a layer.
  const { css } = compileString(entry, { loadPaths: ["styles"], style: "compressed", charset: false });
  write(join(outDir, "styles/doomed-world.css"), css);
}

export function copyFonts(outDir: string): void {
  for (const font of FONTS) {
    const home = join("node_modules/@fontsource", font);
    for (const file of filesUnder(join(home, "files")).filter((name) => SHIPPED_FACE.test(name))) {
      cpSync(file, join(outDir, "fonts", basename(file)));
    }
    cpSync(join(home, "LICENSE"), join(outDir, "fonts", `${font}-LICENSE.txt`));
  }
}
