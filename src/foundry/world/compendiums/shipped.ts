import {
  type PackKind,
  packName,
  rulesJournalId,
  starterId,
  starterJournalId,
  starterSceneId,
} from "../../../content/shipped/names.ts";
import { readPath } from "../../../engine/json.ts";
import { text } from "../../../engine/text.ts";
import { notify, tr } from "../../host/i18n.ts";
import { contentLanguage } from "../../host/settings.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { confirmed } from "../../ui/confirm.ts";

/** The id of a shipped pack in the world's content language. */
export const shippedPackId = (rulesetId: string, kind: PackKind): string =>
  `${SYSTEM_ID}.${packName(rulesetId, kind, contentLanguage())}`;

async function shippedDocument(rulesetId: string, kind: PackKind, id: string): Promise<unknown> {
  const pack = shippedPackId(rulesetId, kind);
  const found = await game.packs.get(pack)?.getDocument(id);
  if (!found) notify("error", text("compendiums.missing", { pack }));
  return found;
}

async function openJournal(journal: JournalEntry.Implementation | undefined, pageId?: string | null): Promise<void> {
  const sheet = journal?.sheet;
  const options = { force: true, ...(pageId && { pageId }) };
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
}

/** Opens a ruleset's rules journal at the page with this key, or at its start. */
export async function openRule(rulesetId: string, key?: string): Promise<void> {
  const journal = await shippedDocument(rulesetId, "rules", rulesJournalId(rulesetId));
  if (!(journal instanceof JournalEntry.implementation)) return;
  const page = journal.pages.find(({ flags }) => readPath(flags, [SYSTEM_ID, "key"]) === key);
  await openJournal(journal, page?.id);
}

function isInWorld({ actors, journal, scenes }: Adventure.Implementation): boolean {
  const shares = (collection: { has(id: string): boolean }, documents: Iterable<{ _id: string | null }>): boolean =>
    [...documents].some(({ _id }) => _id !== null && collection.has(_id));
  return shares(game.actors, actors) || shares(game.journal, journal) || shares(game.scenes, scenes);
}

/** Imports a ruleset's starter adventure, shows its scene to all and opens the GM's page. False if nothing was done. */
export async function importStarter(rulesetId: string): Promise<boolean> {
  if (!game.user.isGM) {
    notify("warn", text("compendiums.gmOnly"));
    return false;
  }
  const adventure = await shippedDocument(rulesetId, "adventure", starterId(rulesetId));
  if (!(adventure instanceof Adventure.implementation)) return false;
  const { name } = adventure;
  if (isInWorld(adventure) && !(await confirmed(tr("compendiums.again.text", { name }), tr("compendiums.again.title"))))
    return false;
  await adventure.import({ dialog: false });
  await game.scenes.get(starterSceneId(rulesetId))?.activate();
  await openJournal(game.journal.get(starterJournalId(rulesetId)));
  notify("info", text("compendiums.imported", { name }));
  return true;
}
