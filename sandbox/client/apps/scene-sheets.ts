/** The least of Foundry's windows for a wall and for a region. */
import type { Data, Loose } from "../../common/objects.ts";
import { CONFIG, game } from "../core/host.ts";
import { escapeHTML } from "../core/utils.ts";
import { PlainSheet } from "./core-sheets.ts";
import { optionsHTML } from "./form-fields.ts";
import { DocumentSheetConfig } from "./sheets.ts";

const SENSES = { 0: "WALL.None", 10: "WALL.Limited", 20: "WALL.Normal", 30: "WALL.Proximity", 40: "WALL.Distance" };
const WALL_CHOICES: Data = {
  move: { 0: "WALL.None", 20: "WALL.Normal" },
  sight: SENSES,
  light: SENSES,
  dir: { 0: "WALL.Both", 1: "WALL.Left", 2: "WALL.Right" },
  door: { 0: "No", 1: "WALL.door", 2: "WALL.Secret" },
  ds: { 0: "WALL.Closed", 1: "WALL.Open", 2: "WALL.Locked" },
};

class WallConfig extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 }, form: { closeOnSubmit: true } };

  override get title(): string {
    return game.i18n.localize("DOCUMENT.Wall");
  }
  override async _renderHTML(): Promise<string> {
    const { localize } = game.i18n;
    const row = (name: string, label: string, control: (attributes: string) => string): string =>
      `<div class="form-group"><label for="${this.id}-${name}">${localize(label)}</label>
      <div class="form-fields">${control(`id="${this.id}-${name}" name="${name}"`)}</div></div>`;
    const rows = Object.entries(WALL_CHOICES).map(([name, choices]) => {
      const options = optionsHTML(choices, { selected: this.document[name], localize: true });
      return row(name, `WALL.${name}`, (attributes) => `<select ${attributes} data-dtype="Number">${options}</select>`);
    });
    const within = (attributes: string): string =>
      `<input type="number" step="any" ${attributes} value="${this.document.threshold.sight ?? ""}">`;
    return `<div class="standard-form"><fieldset>${rows.join("")}${row("threshold.sight", "WALL.Threshold", within)}</fieldset></div>
      <button type="submit">${localize("Save")}</button>`;
  }
}

/** Lists the behaviours, and adds one of the system's types. */
class RegionConfig extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 400 },
    actions: {
      async addBehavior(this: Loose, _event: Event, { dataset: { type } }: Loose): Promise<void> {
        const name = game.i18n.localize(CONFIG.RegionBehavior.typeLabels[type]);
        const [behavior] = await this.document.createEmbeddedDocuments("RegionBehavior", [{ name, type }]);
        await behavior.sheet?.render({ force: true });
      },
      editBehavior(this: Loose, _event: Event, { dataset: { id } }: Loose): void {
        this.document.behaviors.get(id).sheet?.render({ force: true });
      },
    },
  };

  override async _renderHTML(): Promise<string> {
    const held = this.document.behaviors.map(
      ({ id, name, type, sheet }: Loose) =>
        `<button type="button" data-action="editBehavior" data-id="${id}" ${sheet ? "" : "disabled"}>${escapeHTML(name || type)}</button>`,
    );
    const offered = Object.entries<string>(CONFIG.RegionBehavior.typeLabels).map(
      ([type, label]) =>
        `<button type="button" data-action="addBehavior" data-type="${type}">+ ${game.i18n.localize(label)}</button>`,
    );
    return `${held.join("")}<div class="form-group">${offered.join("")}</div>`;
  }
}

export function registerSceneSheets(): void {
  DocumentSheetConfig.registerSheet(CONFIG.Wall.documentClass, "core", WallConfig);
  DocumentSheetConfig.registerSheet(CONFIG.Region.documentClass, "core", RegionConfig);
}
