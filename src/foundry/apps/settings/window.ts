/** The windows that edit a ruleset's settings and a scene's surroundings. A change applies at once. */
import { filled, type ObjectField } from "../../../engine/fields.ts";
import { merged, readPath, same } from "../../../engine/json.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { RulesetTypes } from "../../../engine/state.ts";
import { Problem, text } from "../../../engine/text.ts";
import { tr } from "../../host/i18n.ts";
import { rulesetSettings, saveRulesetSettings } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { confirmed } from "../../ui/confirm.ts";
import type { Control } from "../../ui/form-view.ts";
import { FieldForm, listenToForms } from "../../ui/form.ts";
import { settingNaming } from "../../ui/naming.ts";
import { findText } from "../../ui/find-text.ts";
import { BaseWindow } from "../../ui/window.ts";
import { saveSurroundings, surroundingsOf } from "../../world/rules-world.ts";

type Settings = RulesetTypes["settings" | "surroundings"];

interface Values {
  title: string;
  /** Where the labels are. */
  scope: string;
  field: ObjectField;
  ordered?: Ruleset["orderedSettings"];
  read(): Settings;
  save(values: Settings): Promise<void>;
}

class ValuesWindow extends BaseWindow<{ controls?: Control[] }> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dw-framed", "dw-values"],
    position: { width: 640, height: "auto" },
    actions: { reset: this.#reset },
  };

  static override PARTS = { form: { template: templatePath("settings/window") } };

  readonly #values: Values;
  readonly #form: FieldForm;

  constructor(id: string, values: Values) {
    super({ id });
    this.#values = values;
    this.#form = new FieldForm({
      id,
      root: "values",
      field: values.field,
      naming: settingNaming(findText, values.scope),
      read: values.read,
      write: (patch) => this.#save(merged(values.read(), patch)),
      check: (wanted) => this.#checkOrder(wanted),
    });
  }

  /** A pair that was stored out of order does not stand in the way of other edits. */
  #checkOrder(wanted: unknown): void {
    for (const pair of this.#values.ordered ?? []) {
      const paths = pair.map((path) => path.split("."));
      const figures = (values: unknown): number[] => paths.map((path) => Number(readPath(values, path)));
      const [low = 0, high = 0] = figures(wanted);
      if (low <= high || same([low, high], figures(this.#values.read()))) continue;
      const [first = "", second = ""] = paths.map((path) => this.#form.source.naming(path).label);
      throw new Problem(text("ui.outOfOrder", { first, second, low, high }));
    }
  }

  override get title(): string {
    return this.#values.title;
  }

  protected view(): { controls?: Control[] } {
    return { controls: this.#form.view().children };
  }

  protected override listen(frame: HTMLElement): void {
    listenToForms(frame, () => this.#form);
  }

  async #save(values: unknown): Promise<void> {
    await this.#values.save(values as Settings);
    await this.render();
  }

  static async #reset(this: ValuesWindow): Promise<void> {
    if (await confirmed(tr("sheet.settings.resetQuestion"))) await this.#save(filled(this.#values.field));
  }
}

/** Foundry makes a menu's window itself, with no arguments, so each ruleset needs a class of its own. */
export function settingsWindowOf(ruleset: Ruleset): new () => BaseWindow {
  return class extends ValuesWindow {
    constructor() {
      super(`dw-settings-${ruleset.id}`, {
        title: tr(`sheet.settings.${ruleset.id}`),
        scope: `${ruleset.id}.setting`,
        field: ruleset.settings,
        ordered: ruleset.orderedSettings,
        read: () => rulesetSettings(ruleset),
        save: (values) => saveRulesetSettings(ruleset, values),
      });
    }
  };
}

export function openSurroundings(scene: Scene.Implementation, ruleset: Ruleset): void {
  const id = `dw-surroundings-${ruleset.id}-${scene.id}`;
  const window =
    foundry.applications.instances.get(id) ??
    new ValuesWindow(id, {
      title: tr("sheet.surroundings", { scene: scene.name }),
      scope: `${ruleset.id}.surroundings`,
      field: ruleset.surroundings,
      read: () => surroundingsOf(scene, ruleset),
      save: (values) => saveSurroundings(scene, ruleset, values),
    });
  void window.render({ force: true });
}
