/** Undoes an exchange, and shows the GM any values that have changed since. */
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

interface ConflictView {
  /** What has changed since the exchange. */
  rows: string[];
  mayRestore: boolean;
  /** Titles of the later exchanges that would have to be undone first. */
  later: string[];
}

type Conflicts = UndoPlan["overtaken"];

function whatChanged({ ruleset, cast }: Exchange, { subject, path, before, after }: Change): Label {
  if (!("fighter" in subject)) return text(`chat.overtaken.${subject.kind}`);
  const of = (what: Argument): Label => text("chat.overtaken.of", { who: nameFor(subject.fighter, cast), what });
  const field = (steps: string[], type?: string): string[] => {
    const naming = fieldNaming(findText, ruleset, type);
    const paths = steps.map((_, index) => steps.slice(0, index + 1));
    // An inner field that no sheet shows has no label, and goes by the name of the field that holds it.
    const named = paths.filter((path) => path.length === 1 || naming(path).label !== path.join("."));
    return [...new Set(named.map((path) => naming(path).label))];
  };
  if (subject.kind === "system") return of(field(path.at(-1) === "value" ? path.slice(0, -1) : path));
  if (subject.kind !== "item") return of(text(`chat.overtaken.${subject.kind}`));
  const item = actorOf(subject.fighter)?.items.get(subject.item);
  const name = item?.name ?? readPath(before ?? after, ["name"]);
  return of([typeof name === "string" ? name : text("chat.overtaken.item"), ...field(path.slice(1), item?.type)]);
}

/** Describes one conflict. Numbers are shown with their values; a list or a position is only named. */
function describe(exchange: Exchange, { change, now }: Conflicts[number]): string {
  const what = whatChanged(exchange, change);
  const { before, after } = change;
  return typeof before === "number" && typeof after === "number" && typeof now === "number"
    ? tr("chat.overtaken.row", { what, before, after, now })
    : say(what);
}

/** Lists the values that a partial undo did not restore. It can name any fighter's fields, so only a GM sees it. */
export function describeNotUndone(exchange: Exchange): string | undefined {
  const values = new Set(exchange.left?.map((change) => say(whatChanged(exchange, change))));
  return values.size > 0 ? tr("undo.left", { values: [...values].join("; ") }) : undefined;
}

function caption(id: string): string[] {
  const card = exchangeById(id);
  const ruleset = card && rulesetById(card.ruleset);
  return ruleset ? [say(captionOf(ruleset, card), (fighter) => nameFor(fighter, card.cast))] : [];
}

/** Lists the values changed since an exchange. An undo may restore the rest; a correction may not. */
export class UndoConflict extends Popup<ConflictView> {
  static override DEFAULT_OPTIONS = { classes: ["dw-overtaken"], position: { width: 440 } };
  static override PARTS = { body: { template: templatePath("chat/overtaken") } };

  constructor(
    private readonly exchange: Exchange,
    private readonly overtaken: Conflicts,
    private readonly mayRestore: boolean,
    private readonly later: readonly string[] = [],
  ) {
    super();
  }

  override get title(): string {
    return tr("chat.overtaken.title");
  }

  protected override view(): ConflictView {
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
  if (!reply.ok && reply.overtaken) await new UndoConflict(exchange, reply.overtaken, true, reply.later).open();
}
