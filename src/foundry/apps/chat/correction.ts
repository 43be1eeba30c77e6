/** Lets a GM change any die, choice or ruling of an exchange. */
import type { Answer, Asked } from "../../../engine/exchange.ts";
import { same } from "../../../engine/json.ts";
import { correct, exchangeById } from "../../authority/client.ts";
import type { Exchange } from "../../host/exchange.ts";
import { say, tr } from "../../host/i18n.ts";
import { Popup } from "../../ui/popup.ts";
import { templatePath } from "../../host/system.ts";
import { nameFor } from "../../world/secrets.ts";
import { UndoConflict } from "./undo.ts";
import { cardFor } from "../../world/cards/viewer.ts";

interface CorrectionView {
  rows: {
    key: string;
    label: string;
    who: string;
    faces?: number;
    options?: { id: string; label: string; selected: boolean }[];
    numbers: (string | number)[];
    min: number;
    max: number;
  }[];
}

const MOST_RULED = 1000;

function valueIn(form: FormData, { key, value, options }: Asked): Answer["value"] {
  const given = form.getAll(key).map(String);
  if (Array.isArray(value)) return given.map(Number);
  return options ? (given[0] ?? value) : Number(given[0]);
}

class Correction extends Popup<CorrectionView> {
  static override DEFAULT_OPTIONS = { classes: ["dw-correction"], position: { width: 440 } };
  static override PARTS = { form: { template: templatePath("chat/correction") } };

  constructor(private readonly exchange: Exchange) {
    super();
  }

  override get title(): string {
    return tr("chat.correction.title", { action: cardFor(this.exchange)?.title ?? "" });
  }

  protected override view(): CorrectionView {
    const nameOf = (fighter: string): string => nameFor(fighter, this.exchange.cast);
    const rows = this.exchange.asked.map(({ key, who, label, value, faces, options }) => ({
      key,
      label: say(label, nameOf),
      who: nameOf(who),
      faces,
      options: options?.map(({ id, label }) => ({ id, label: say(label, nameOf), selected: id === value })),
      numbers: [value].flat(),
      min: faces ? 1 : -MOST_RULED,
      max: faces ?? MOST_RULED,
    }));
    return { rows };
  }

  /** Sends the changes in the order they were asked, because an earlier change can remove a later die or choice. */
  protected override async send(element: HTMLFormElement): Promise<void> {
    const form = new FormData(element);
    const { id, asked } = this.exchange;
    for (const one of asked) {
      const value = valueIn(form, one);
      if (same(value, one.value) || !exchangeById(id)?.asked.some(({ key }) => key === one.key)) continue;
      const reply = await correct(id, one.key, value, "ask");
      if (!reply.ok) return reply.overtaken && new UndoConflict(this.exchange, reply.overtaken, false).open();
    }
    await this.dismiss();
  }
}

export async function openCorrection(id: string): Promise<void> {
  const exchange = exchangeById(id);
  if (exchange) await new Correction(exchange).open();
}
