import type { GmTools } from "./window.ts";

export const shownGmTools = (): GmTools | undefined =>
  [...foundry.applications.instances.values()].find((window): window is GmTools => window.id === "dw-gm-tools");

/** Its code is fetched on first use. With `tool` it opens on that tool, for the whole party. */
export async function openGmTools(tool?: string): Promise<void> {
  const { GmTools } = await import("./window.ts");
  const tools = shownGmTools() ?? new GmTools();
  if (tool) tools.useOnParty(tool);
  await tools.render({ force: true });
}
