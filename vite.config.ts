import { defineConfig } from "vite";

import { filesUnder } from "./scripts/build/files.ts";

const target = "es2023";
/** Foundry stores rolls and sheet choices by class name, so those names are kept. */
const keepNames = { class: true, function: false };

const partials = filesUnder("templates").flatMap(
  (file) => /^templates\/(.+\/partials\/.+)\.hbs$/.exec(file)?.[1] ?? [],
);

/** The system's script. `npm run build` adds everything else to dist/. */
export default defineConfig({
  // Chunks and workers load relative to the script, so a route prefix does not matter.
  base: "./",
  publicDir: false,
  define: { PARTIALS: partials },
  build: {
    // The encoding detector, which loads only when a text file is imported, is over 1 MB.
    chunkSizeWarningLimit: 1500,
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
