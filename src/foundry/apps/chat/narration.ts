/** Lets the sender of an action, or a GM, put a line of narration on its card. */
import { LONGEST_NARRATION } from "../../../engine/command.ts";
import { narrate } from "../../authority/client.ts";
import type { Exchange } from "../../host/exchange.ts";
import { tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { Popup } from "../../ui/popup.ts";

interface NarrationView {
  words: string;
  most: number;
}

export class NarrationForm extends Popup<NarrationView> {
  static override DEFAULT_OPTIONS = { classes: ["dw-narration-form"], position: { width: 400 } };
  static override PARTS = { body: { template: templatePath("chat/narration") } };

  constructor(private readonly exchange: Exchange) {
    super();
  }

  override get title(): string {
    return tr("narration.title");
  }

  protected override view(): NarrationView {
    return { words: this.exchange.command.narration ?? "", most: LONGEST_NARRATION };
  }

  protected override async send(form: HTMLFormElement): Promise<void> {
    if ((await narrate(this.exchange.id, form.querySelector("input")?.value ?? "")).ok) await this.dismiss();
  }
}
