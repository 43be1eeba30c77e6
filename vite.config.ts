import { minify } from "@swc/core";
import { defineConfig, type Plugin } from "vite";

import { filesUnder } from "./scripts/build/files.ts";

const target = "es2023";
/** Foundry stores rolls and sheet choices by class name. Functions' names would add 7 KB to the start-up script. */
const keepNames = { class: true, function: false };

const partials = filesUnder("templates").flatMap(
  (file) => /^templates\/(.+\/partials\/.+)\.hbs$/.exec(file)?.[1] ?? [],
);

/** Vite ships its preloader, 1 KB of the start-up script, even with preloading off. */
const noPreloading: Plugin = {
  name: "no-preloading",
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => ({ code: "export const __vitePreload = (load) => load();", map: null }),
  },
};

/** Vite's minifier keeps a name for each constant that is used once. SWC inlines those first, which saves 2 KB. */
const inlining: Plugin = {
  name: "inlining",
  renderChunk: (code, { isEntry }) =>
    isEntry
      ? minify(code, {
          module: true,
          sourceMap: true,
          mangle: false,
          keep_classnames: true,
          ecma: 2022,
          compress: { keep_classnames: true },
        })
      : null,
};

/** The system's script. `npm run build` adds everything else to dist/. */
export default defineConfig({
  // Chunks and workers load relative to the script, so a route prefix does not matter.
  base: "./",
  publicDir: false,
  plugins: [noPreloading, inlining],
  define: { PARTIALS: partials },
  build: {
    outDir: "dist/scripts",
    target,
    sourcemap: true,
    license: { fileName: "LICENSES.md" },
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { "doomed-world": "src/foundry/main.ts" },
      output: {
        topLevelVar: false,
        minify: { mangle: { keepNames }, compress: { keepNames, target } },
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
      },
    },
  },
  worker: {
    format: "es",
    rolldownOptions: { output: { entryFileNames: "[name]-[hash].js", chunkFileNames: "[name]-[hash].js" } },
  },
});
