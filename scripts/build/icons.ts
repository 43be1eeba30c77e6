import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { parse } from "yaml";

import { isRecord } from "../../src/engine/json.ts";

const KEYED = "icons.yaml";
const SEARCHED = ["src", "templates", "styles", "packs"];
const SOURCE_FILE = /\.(ts|hbs|scss|yaml|md)$/;

const CREDIT = `The icons in this folder come from https://game-icons.net, by Lorc, Delapouite, Skoll, sbed and the
other artists listed at https://github.com/game-icons/icons/blob/master/license.txt.

Licence: Creative Commons Attribution 3.0, https://creativecommons.org/licenses/by/3.0/
Changes: recoloured, scaled and set on a background.
`;

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
  icons: Record<string, { body: string }>;
};

export const isIcon = (name: string): boolean => Object.hasOwn(icons, name);

/** Foundry's canvas cannot size an SVG that has only a viewBox. */
const svg = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${content}</svg>\n`;

const glyph = (name: string, fill: string): string => (icons[name]?.body ?? "").replaceAll("currentColor", fill);

function framed(name: string, [middle, edge]: [string, string], frame: string, scale: number): string {
  const margin = Math.round(256 * (1 - scale));
  return svg(
    `<defs><radialGradient id="ground" cy=".42" r=".72"><stop stop-color="${middle}"/>` +
      `<stop offset="1" stop-color="${edge}"/></radialGradient>` +
      `<linearGradient id="bone" x2="0" y2="1"><stop stop-color="#fbf3df"/><stop offset="1" stop-color="#cdb588"/>` +
      `</linearGradient></defs>${frame}` +
      `<g transform="translate(${margin} ${margin}) scale(${scale})">${glyph(name, "url(#bone)")}</g>`,
  );
}

const picture = (name: string): string =>
  framed(
    name,
    ["#4b3c33", "#15110f"],
    `<rect width="512" height="512" rx="36" fill="url(#ground)"/>` +
      `<rect x="12" y="12" width="488" height="488" rx="26" fill="none" stroke="#8d7447" stroke-width="6"/>`,
    0.8,
  );

/** A round picture for a token, whose ring tells the ready characters from their opponents. */
export const tokenPicture = (name: string, friendly: boolean): string =>
  framed(
    name,
    friendly ? ["#35566b", "#101a21"] : ["#6b2b26", "#1d0e0d"],
    `<circle cx="256" cy="256" r="252" fill="#0c0908"/>` +
      `<circle cx="256" cy="256" r="234" fill="url(#ground)" stroke="${friendly ? "#d2b266" : "#b0463c"}" stroke-width="20"/>`,
    0.64,
  );

/** Each icon that the sources name, with the first file that names it. */
function namedIcons(root: string): Map<string, string> {
  const named = new Map<string, string>();
  for (const folder of SEARCHED.filter((one) => existsSync(join(root, one)))) {
    for (const file of readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).sort()) {
      if (!SOURCE_FILE.test(file)) continue;
      const source = readFileSync(join(root, folder, file), "utf8");
      for (const [name] of source.matchAll(/(?<=\bgi:)[a-z0-9][a-z0-9-]*/g)) {
        if (!named.has(name)) named.set(name, join(folder, file));
      }
    }
  }
  return named;
}

/** The picture's name for each key of icons.yaml. */
export function keyedIcons(root = "."): Map<string, string> {
  const entries = (node: unknown, path: string[]): [string, string][] =>
    isRecord(node)
      ? Object.entries(node).flatMap(([key, child]) => entries(child, [...path, key]))
      : [[path.join("."), String(node).replace("gi:", "")]];
  return new Map(entries(parse(readFileSync(join(root, KEYED), "utf8")), []));
}

/** Writes every icon that the sources name or give a key, as a picture and as a bare glyph. */
export function buildIcons(outDir: string, root = "."): void {
  const wanted = [
    ...[...namedIcons(root)].map(([name, source]) => ({ file: name, name, source })),
    ...[...keyedIcons(root)].map(([file, name]) => ({ file, name, source: KEYED })),
  ];
  const unknown = wanted.filter(({ name }) => !isIcon(name));
  if (unknown.length > 0) {
    throw new Error(unknown.map(({ name, source }) => `${source}: there is no icon gi:${name}`).join("\n"));
  }
  mkdirSync(join(outDir, "icons/mask"), { recursive: true });
  for (const { file, name } of wanted) {
    writeFileSync(join(outDir, `icons/${file}.svg`), picture(name));
    writeFileSync(join(outDir, `icons/mask/${file}.svg`), svg(glyph(name, "#000")));
  }
  writeFileSync(join(outDir, "icons/LICENSE.txt"), CREDIT);
}
