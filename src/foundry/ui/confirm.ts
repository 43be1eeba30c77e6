import { tr } from "../host/i18n.ts";

/** Asks before something that cannot be taken back. The question is plain text. */
export async function confirmed(question: string, title = tr("ui.confirm")): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return (await foundry.applications.api.DialogV2.confirm({ window: { title }, content })) === true;
}
