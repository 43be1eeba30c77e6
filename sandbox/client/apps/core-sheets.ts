import type { Data, Loose } from "../../common/objects.ts";
import { CONFIG, game, isV14 } from "../core/host.ts";
import { escapeHTML } from "../core/utils.ts";
import { CHANGE_TYPES } from "../documents/effect.ts";
import { DocumentSheetConfig, DocumentSheetV2 } from "./sheets.ts";
import { TextEditor } from "./text-editor.ts";

/** A sheet that renders a string of HTML. */
export class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["core-sheet"],
    position: { width: 560 },
    window: { resizable: true, contentClasses: ["standard-form"] },
  };

  override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }
}

class JournalEntrySheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 700, height: 640 } };

  override async _renderHTML(): Promise<string> {
    const pages = this.document.pages.contents.sort((a: Loose, b: Loose) => a.sort - b.sort);
    const article = async (page: Loose): Promise<string> =>
      `<article class="journal-entry-page" data-page-id="${page.id}"><h2>${escapeHTML(page.name)}</h2>
      <section class="journal-page-content">${await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner })}</section></article>`;
    return (await Promise.all(pages.map(article))).join("");
  }
  override async _postRender(_context: Data, { pageId }: Data): Promise<void> {
    this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}

class AdventureImporter extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      async importAdventure(this: Loose): Promise<void> {
        await this.document.import({ dialog: false });
        await this.close();
      },
    },
  };
  override get isEditable(): boolean {
    return game.user.isGM;
  }
  override async _renderHTML(): Promise<string> {
    return `<div>${await TextEditor.enrichHTML(this.document.description)}</div>
      <button type="button" data-action="importAdventure">${game.i18n.localize("ADVENTURE.Import")}</button>`;
  }
}

class RollTableSheet extends PlainSheet {
  override async _renderHTML(): Promise<string> {
    const rows = this.document.results.contents
      .sort((a: Loose, b: Loose) => a.range[0] - b.range[0])
      .map(
        (row: Loose) =>
          `<tr><td>${[...new Set(row.range)].join("–")}</td><td><b>${escapeHTML(row.name)}</b> ${row.description}</td></tr>`,
      );
    return TextEditor.enrichHTML(`${this.document.description}<table>${rows.join("")}</table>`);
  }
}

/** Edits the name and the changes. The last row is blank, for a new change. */
class ActiveEffectConfig extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { form: { closeOnSubmit: true } };

  override async _renderHTML(): Promise<string> {
    const { localize } = game.i18n;
    const { name, changes, system } = this.document._source;
    const input = (path: string, label: string, value: unknown): string =>
      `<input type="text" name="${path}" aria-label="${localize(label)}" placeholder="${localize(label)}" value="${escapeHTML(value)}">`;
    const rows = [...(changes ?? system.changes), { key: "", mode: 2, value: "" }].map((change: Data, row: number) => {
      const chosen = change.type ?? CHANGE_TYPES[change.mode];
      const options = CHANGE_TYPES.map(
        (type) => `<option value="${type}" ${type === chosen ? "selected" : ""}>${localize(`EFFECT.${type}`)}</option>`,
      );
      return `<div class="form-group">${input(`changes.${row}.key`, "EFFECT.Key", change.key)}
        <select name="changes.${row}.type" aria-label="${localize("EFFECT.Mode")}">${options.join("")}</select>${input(`changes.${row}.value`, "EFFECT.Value", change.value)}</div>`;
    });
    return `${input("name", "Name", name)}${rows.join("")}<button type="submit">${localize("Save")}</button>`;
  }
  override _processFormData(event: Event, form: HTMLFormElement, data: Data): Data {
    const { name, changes: rows } = super._processFormData(event, form, data);
    const changes = Object.values<Data>(rows)
      .filter((row) => row.key)
      .map((row) => ({ ...row, mode: CHANGE_TYPES.indexOf(row.type) }));
    return isV14() ? { name, system: { changes } } : { name, changes };
  }
}

export function registerCoreSheets(): void {
  const sheets = {
    JournalEntry: JournalEntrySheet,
    Adventure: AdventureImporter,
    RollTable: RollTableSheet,
    ActiveEffect: ActiveEffectConfig,
  };
  for (const [type, sheet] of Object.entries(sheets))
    DocumentSheetConfig.registerSheet(CONFIG[type].documentClass, "core", sheet);
}

export async function openDocument(document: Loose): Promise<void> {
  if (document.documentName === "JournalEntryPage")
    await document.parent.sheet.render({ force: true, pageId: document.id });
  else if (document.documentName === "Scene") await document.view();
  else if (document.documentName === "Macro") await document.execute();
  else await document.sheet?.render({ force: true });
}
