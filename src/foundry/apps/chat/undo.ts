/** Undo, and what the GM is told when the world has moved on since. */
import type { Change, UndoPlan } from "../../../engine/changes.ts";
import { readPath } from "../../../engine/json.ts";
import { type Argument, type Label, text } from "../../../engine/text.ts";
import { exchangeById, undo } from "../../authority/client.ts";
import type { Exchange, Later } from "../../host/exchange.ts";
import { captionOf } from "../../authority/correction.ts";
import { say, tr } from "../../host/i18n.ts";
import { Popup } from "../../ui/popup.ts";
import { templatePath } from "../../host/system.ts";
import { fieldNaming } from "../../ui/naming.ts";
import { findText } from "../../ui/find-text.ts";
import { actorOf, rulesetById } from "../../world/fighters.ts";
import { nameFor } from "../../world/secrets.ts";

type Findings = UndoPlan["overtaken"];

function whatChanged({ ruleset, cast }: Exchange, { subject, path, before, after }: Change): Label {
  if (!("fighter" in subject)) return text(`chat.overtaken.${subject.kind}`);
  const of = (what: Argument): Label => text("chat.overtaken.of", { who: nameFor(subject.fighter, cast), what });
  const field = (steps: string[], type?: string): string[] => [
    ...new Set(steps.map((_, index) => fieldNaming(findText, ruleset, type)(steps.slice(0, index + 1)).label)),
  ];
  if (subject.kind === "system") return of(field(path.at(-1) === "value" ? path.slice(0, -1) : path));
  if (subject.kind !== "item") return of(text(`chat.overtaken.${subject.kind}`));
  const item = actorOf(subject.fighter)?.items.get(subject.item);
  const name = item?.name ?? readPath(before ?? after, ["name"]);
  return of([typeof name === "string" ? name : text("chat.overtaken.item"), ...field(path.slice(1), item?.type)]);
}

/** Only plain figures are worth showing; a list or a place is just named. */
function describe(exchange: Exchange, { change, now }: Findings[number]): string {
  const what = whatChanged(exchange, change);
  const { before, after } = change;
  return typeof before === "number" && typeof after === "number" && typeof now === "number"
    ? tr("chat.overtaken.row", { what, before, after, now })
    : say(what);
}

/** What a card's undo had to leave, in words. It can name anyone's fields, so it is for the GM. */
export function leftOf(exchange: Exchange): string | undefined {
  const values = new Set(exchange.left?.map((change) => say(whatChanged(exchange, change))));
  return values.size > 0 ? tr("undo.left", { values: [...values].join("; ") }) : undefined;
}

function caption(id: string): string[] {
  const card = exchangeById(id);
  const ruleset = card && rulesetById(card.ruleset);
  return ruleset ? [say(captionOf(ruleset, card), (fighter) => nameFor(fighter, card.cast))] : [];
}

/** A correction needs everything back as it was, so it cannot offer to restore a part. */
export class Overtaken extends Popup {
  static override DEFAULT_OPTIONS = { classes: ["dw-overtaken"], position: { width: 440 } };
  static override PARTS = { body: { template: templatePath("chat/overtaken") } };

  constructor(
    private readonly exchange: Exchange,
    private readonly overtaken: Findings,
    private readonly mayRestore: boolean,
    private readonly later: readonly string[] = [],
  ) {
    super();
  }

  override get title(): string {
    return tr("chat.overtaken.title");
  }

  protected override view(): object {
    return {
      rows: [...new Set(this.overtaken.map((one) => describe(this.exchange, one)))],
      mayRestore: this.mayRestore,
      later: this.later.flatMap(caption),
    };
  }

  protected override listen(frame: HTMLElement): void {
    super.listen(frame);
    frame.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[data-later]")) void this.undoAll();
    });
  }

  private async undoAll(): Promise<void> {
    await this.dismiss();
    await takeBack(this.exchange, "undo");
  }

  protected override async send(): Promise<void> {
    if ((await undo(this.exchange.id, true)).ok) await this.dismiss();
  }
}

export async function takeBack(exchange: Exchange, later: Later = "ask"): Promise<void> {
  const reply = await undo(exchange.id, false, later);
  if (!reply.ok && reply.overtaken) await new Overtaken(exchange, reply.overtaken, true, reply.later).open();
}
