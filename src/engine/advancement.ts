/** Awarding experience and spending it. A ruleset says what is for sale and at what price. */
import type { Action, Use } from "./action.ts";
import { experienceLeft, isSameContent } from "./common-fields.ts";
import type { Context } from "./context.ts";
import { filled } from "./fields.ts";
import { isRecord } from "./json.ts";
import { hundredths } from "./numbers.ts";
import type { Advance } from "./ruleset.ts";
import type { Fighter, Item } from "./state.ts";
import { type Label, mention, text } from "./text.ts";
import { faultsIn } from "./validation.ts";

const MOST = 1e6;
/** Starts the `bought` of an item, and is followed by its id. */
const ITEM = "item:";

type Entry = Fighter["system"]["experience"][number];

const advancesOf = (ctx: Context, fighter: Fighter): Advance[] =>
  ctx.ruleset.advancement?.advances(fighter, ctx.settings) ?? [];

/** True if the fighter has this talent or technique already. */
export const hasLearnt = ({ items }: Pick<Fighter, "items">, { type, name, system }: Item): boolean =>
  items.some((own) => own.type === type && isSameContent({ ...own.system, name: own.name }, { ...system, name }));

/** What an entry of the log is called: what it bought, or else its note. */
export const entryName = (entry: Entry, advances: readonly Advance[]): Label =>
  advances.find(({ id }) => id === entry.bought)?.label ?? entry.note;

/** The positions of the purchases that can be refunded: of several steps in one thing, only the last. */
export const refundable = ({ system: { experience } }: Fighter): number[] =>
  experience.flatMap(({ bought }, index) =>
    bought && experience.findLastIndex((other) => other.bought === bought) === index ? index : [],
  );

function checkPrice({ ctx, self }: Use, price: number): void {
  const left = experienceLeft(self.system);
  if (price > left) ctx.refuse(text("advancement.short", { price, left }));
  if (ctx.isFighting(self)) ctx.limit(text("time.fighting"));
}

function spend({ ctx, self }: Use, what: Label, entry: Entry): void {
  self.system.experience.push(entry);
  const detail = text("advancement.spent", { price: -entry.amount, left: experienceLeft(self.system) });
  ctx.log({ text: text("advancement.bought", { who: mention(self), what }), of: self.id, detail });
}

function advanceOf(use: Use): Advance & { price: number } {
  const advance = advancesOf(use.ctx, use.self).find(({ id }) => id === use.pick("advance"));
  if (!advance || advance.price === null) return use.ctx.refuse(text("advancement.highest"));
  return { ...advance, price: advance.price };
}

/**
 * The item travels in the command as JSON, so that the card stays true when its compendium changes. The host puts it
 * there, and never takes it from a sender.
 */
function lessonOf(use: Use): { item: Item; price: number } {
  const { ctx } = use;
  const notForSale = (): never => ctx.refuse(text("advancement.notForSale"));
  let written: unknown;
  try {
    written = JSON.parse(use.pick("lesson"));
  } catch {
    notForSale();
  }
  if (!isRecord(written) || typeof written.name !== "string") return notForSale();
  const { name, host } = written;
  const type = String(written.type);
  const fields = Object.hasOwn(ctx.ruleset.items, type) ? ctx.ruleset.items[type] : undefined;
  if (!fields || faultsIn(fields, written.system).length > 0) return notForSale();
  const system = filled(fields, written.system) as Item["system"];
  const item = { id: ctx.newId({ id: name }), type, name, system, ...(isRecord(host) && { host }) };
  return { item, price: ctx.ruleset.advancement?.priceOf(item, ctx.settings) ?? notForSale() };
}

const award: Action = {
  id: "award",
  group: "gm",
  gm: true,
  impersonal: true,
  acrossRulesets: true,
  targets: [1, Infinity],
  params: [
    { name: "experience", kind: "number", prompt: true, min: 0, max: MOST },
    { name: "coins", kind: "number", min: 0, max: MOST, step: 0.01 },
    { name: "reason", kind: "text" },
  ],
  check(use) {
    if (use.number("experience") + use.number("coins") === 0) use.ctx.refuse(text("advancement.nothing"));
  },
  run(use) {
    const [amount, coins, note] = [use.number("experience"), use.number("coins"), use.pick("reason").trim()];
    if (note) use.ctx.log({ text: note, tone: "heading" });
    for (const fighter of use.targets) {
      const who = mention(fighter);
      if (amount > 0) {
        fighter.system.experience.push({ amount, note, bought: "", steps: 0 });
        use.ctx.log({ text: text("advancement.awarded", { who, amount }) });
      }
      if (coins > 0) {
        fighter.system.money = hundredths(fighter.system.money + coins);
        use.ctx.log({ text: text("handover.money", { who, amount: coins }) });
      }
    }
  },
};

const buyAdvance: Action = {
  id: "buyAdvance",
  params: [{ name: "advance", kind: "pick", options: ({ ctx, self }) => advancesOf(ctx, self) }],
  check: (use) => checkPrice(use, advanceOf(use).price),
  run(use) {
    const { id, label, now, next, price, steps, move } = advanceOf(use);
    move(steps);
    spend(use, text("advancement.step", { label, now, next }), { amount: -price, note: "", bought: id, steps });
  },
};

const learn: Action = {
  id: "learn",
  params: [{ name: "lesson", kind: "text" }],
  check(use) {
    const { item, price } = lessonOf(use);
    if (hasLearnt(use.self, item)) use.ctx.refuse(text("advancement.known", { name: item.name }));
    checkPrice(use, price);
  },
  run(use) {
    const { item, price } = lessonOf(use);
    use.self.items.push(item);
    spend(use, item.name, { amount: -price, note: item.name, bought: ITEM + item.id, steps: 1 });
  },
};

const refund: Action = {
  id: "refund",
  params: [
    {
      name: "purchase",
      kind: "pick",
      none: text("advancement.noPurchases"),
      options({ ctx, self }) {
        const [advances, open] = [advancesOf(ctx, self), refundable(self)];
        const entries = self.system.experience.filter((_, index) => open.includes(index));
        return entries.reverse().map((entry) => ({ id: entry.bought, label: entryName(entry, advances) }));
      },
    },
  ],
  check(use) {
    checkPrice(use, -Infinity);
    // Bought again, it would come with its uses whole.
    const item = use.self.items.find(({ id }) => ITEM + id === use.pick("purchase"));
    if (item?.system.usesSpent.length) use.ctx.limit(text("advancement.inUse", { name: item.name }));
  },
  run(use) {
    const { ctx, self } = use;
    const { experience } = self.system;
    const advances = advancesOf(ctx, self);
    const index = experience.findLastIndex(({ bought }) => bought === use.pick("purchase"));
    for (const entry of experience.splice(index, 1)) {
      advances.find(({ id }) => id === entry.bought)?.move(-entry.steps);
      self.items = self.items.filter(({ id }) => ITEM + id !== entry.bought);
      const detail = text("advancement.returned", { price: -entry.amount, left: experienceLeft(self.system) });
      const what = entryName(entry, advances);
      ctx.log({ text: text("advancement.refunded", { who: mention(self), what }), of: self.id, detail });
    }
  },
};

export const advancementActions: Action[] = [award, buyAdvance, learn, refund];
