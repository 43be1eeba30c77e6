/** Its code is fetched on first use. */
export async function openAdvancement(actor: Actor.Implementation | undefined): Promise<void> {
  if (!actor) return;
  const { AdvancementWindow } = await import("./window.ts");
  const id = `dw-advancement-${actor.uuid.replaceAll(".", "-")}`;
  const shown = [...foundry.applications.instances.values()].find((window) => window.id === id);
  await (shown ?? new AdvancementWindow(id, actor)).render({ force: true });
}
