import script from "./worker.ts?worker&url";

let loader: string | undefined;

/** A worker's script must come from the page's origin, and a host may serve ours from another. A blob may import it. */
export function startWorker(): Worker {
  const source = `import ${JSON.stringify(new URL(script, import.meta.url).href)};`;
  loader ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(loader, { type: "module" });
}
