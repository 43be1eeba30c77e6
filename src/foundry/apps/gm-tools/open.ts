import type { GmTools } from "./window.ts";

export const shownGmTools = (): GmTools | undefined =>
  [...foundry.applications.instances.values()].find((window): window is GmTools => window.id === "dw-gm-tools");

/** Its code is fetched on first use. */
export async function openGmTools(): Promise<void> {
  const { GmTools } = await import("./window.ts");
  await (shownGmTools() ?? new GmTools()).render({ force: true });
}
