/** Draws the choice or the dice that a paused exchange waits for. The card and the prompt both use it. */
import type { World } from "../../../engine/state.ts";
import { format, type Label, mention, text } from "../../../engine/text.ts";
import { answer } from "../../authority/client.ts";
import type { Exchange, WantedDice } from "../../host/exchange.ts";
import type { Reply } from "../../authority/requests.ts";
import { viewerOf } from "../../world/cards/viewer.ts";
import { tr } from "../../host/i18n.ts";
import { facesOf } from "../../rolls/faces.ts";
import { button, el, symbol } from "../../ui/elements.ts";
import { actorOf, fighterOf, rulesetById } from "../../world/fighters.ts";
import { mayRead } from "../../world/secrets.ts";
import { worldOn } from "../../world/rules-world.ts";
import { loadTables } from "../../world/tables.ts";

type Asking = NonNullable<Exchange["question"]>;
type Say = (label: Label) => string;

export const MOST_KEYS = 9;

/** The card and the prompt share one World for each exchange, so that its odds are calculated once. */
const worlds = new WeakMap<Exchange, World>();

async function fillOdds(slot: HTMLElement, exchange: Exchange, option: string): Promise<void> {
  const { command, answers, stage } = exchange;
  const ruleset = rulesetById(exchange.ruleset);
  if (!ruleset) return;
  const [{ showOdds }] = await Promise.all([import("../odds/show.ts"), loadTables(ruleset)]);
  const world = worlds.get(exchange) ?? worldOn(ruleset, stage);
  worlds.set(exchange, world);
  showOdds(slot, { ruleset, world, command, answers, option });
}

/** The odds follow from the dice so far, which a blind card keeps secret. */
function oddsSlot(exchange: Exchange, option: string): HTMLElement | undefined {
  if (exchange.question?.purpose !== "defence" || !mayRead(exchange)) return undefined;
  const slot = el("span.dw-odds");
  void fillOdds(slot, exchange, option);
  return slot;
}

async function setOrder({ who, purpose }: Asking, order: string): Promise<void> {
  const actor = actorOf(who);
  if (!actor) return;
  const others = fighterOf(actor).system.orders.filter(({ topic }) => topic !== purpose);
  await actor.update({ system: { orders: [...others, { topic: purpose, order }] } });
}

/** Disables the controls while the answer is sent, and enables them again if it is refused. */
async function sent(root: HTMLFieldSetElement, reply: Promise<Reply>): Promise<boolean> {
  root.disabled = true;
  const { ok } = await reply;
  root.disabled = ok;
  return ok;
}

function choiceParts(
  root: HTMLFieldSetElement,
  exchange: Exchange,
  question: Asking,
  say: Say,
  keys: boolean,
): HTMLElement[] {
  const always = el("input", { type: "checkbox" }) as HTMLInputElement;
  // The answer keys are off while the box has the focus.
  always.addEventListener("click", ({ detail }) => detail > 0 && always.blur());
  async function choose(option: string): Promise<void> {
    if ((await sent(root, answer(exchange.id, question.key, option))) && always.checked)
      await setOrder(question, option);
  }
  const options = question.options.map(({ id, label, hint }, index) =>
    button(
      "dw-option",
      { "data-option": id },
      () => choose(id),
      keys && index < MOST_KEYS && el("kbd", {}, String(index + 1)),
      el(
        "span",
        {},
        el("b", {}, say(label)),
        hint !== undefined && el("span.dw-hint", {}, say(hint)),
        id === question.best &&
          !question.gm &&
          el(
            "span.dw-push",
            { role: "img", "aria-label": tr("questions.best"), "data-dw-tip": tr("questions.best") },
            symbol("star"),
          ),
        oddsSlot(exchange, id),
      ),
    ),
  );
  const parts = [el("div.dw-question-options", {}, ...options)];
  if (!question.gm && rulesetById(exchange.ruleset)?.topics.some(({ id }) => id === question.purpose)) {
    parts.push(
      el("label.dw-question-always", { "data-dw-tip": tr("questions.alwaysHint") }, always, tr("questions.always")),
    );
  }
  return parts;
}

function diceForm(root: HTMLFieldSetElement, { id }: Exchange, { key, count, faces }: WantedDice): HTMLElement {
  const field = {
    type: "number",
    min: 1,
    max: faces,
    required: "",
    placeholder: `d${faces}`,
    "aria-label": `d${faces}`,
  };
  const inputs = Array.from({ length: count }, () => el("input", field) as HTMLInputElement);
  async function rollInstead(): Promise<void> {
    const roll = await new Roll(`${count}d${faces}`).evaluate({ allowInteractive: false });
    await sent(root, answer(id, key, facesOf(roll)));
  }
  const form = el(
    "form.dw-row.dw-question-dice",
    {},
    ...inputs,
    el("button.dw-primary", { type: "submit" }, tr("questions.enter")),
    button("dw-quiet", {}, rollInstead, symbol("dice"), tr("questions.roll")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    void sent(
      root,
      answer(
        id,
        key,
        inputs.map(({ valueAsNumber }) => valueAsNumber),
      ),
    );
  });
  return form;
}

/** `keys` numbers the options, for the one question that the number keys answer. */
export function drawQuestion(exchange: Exchange, keys = false): HTMLElement | undefined {
  const { question, dice } = exchange;
  const wanted = question ?? dice;
  if (!wanted) return undefined;
  const viewer = viewerOf(exchange);
  const say: Say = (label) => format(label, viewer);
  const root = el("fieldset.dw-question") as HTMLFieldSetElement;
  const named = JSON.stringify(wanted.label).includes(`"${wanted.who}"`);
  const label = say(
    named ? wanted.label : text("questions.of", { who: mention({ id: wanted.who }), question: wanted.label }),
  );
  root.setAttribute("aria-label", label);
  root.append(el("p.dw-question-label", {}, label));
  if (question) root.append(...choiceParts(root, exchange, question, say, keys));
  else if (dice) root.append(diceForm(root, exchange, dice));
  return root;
}
