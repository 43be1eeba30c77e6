import { text } from "../../../engine/text.ts";
import { notify, say } from "../../host/i18n.ts";
import { saveSetting } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { FORMAT, worldFormat } from "../../world/migrations/format.ts";
import type { Skipped } from "./runner.ts";

async function report(skipped: readonly Skipped[]): Promise<void> {
  await ChatMessage.implementation.create({
    content: await foundry.applications.handlebars.renderTemplate(templatePath("migrations/skipped"), { skipped }),
    speaker: { alias: say(text("system.title")) },
    whisper: game.users.filter((user) => user.isGM).map(({ id }) => id),
  });
}

/** The writer's first job, so that no request meets a world that is half migrated. */
export async function upgradeWorld(): Promise<void> {
  const format = worldFormat();
  if (format >= FORMAT) return;
  if (format > 0) notify("info", text("migration.begun"));
  const { migrateWorld } = await import("./runner.ts");
  const skipped = await migrateWorld();
  if (skipped.length > 0) await report(skipped);
  // Last, so that an interruption loses neither a document nor the report.
  await saveSetting("format", FORMAT);
  if (format > 0) notify("info", text("migration.done"));
}
