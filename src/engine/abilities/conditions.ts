/** The conditions and quantities of both rulesets. */
import type { Written } from "../fields.ts";
import { isBehind } from "../map/facing.ts";
import { areAllies, areEnemies, type Fighter, type Item } from "../state.ts";
import {
  anyOf,
  between,
  type Condition,
  type Fact,
  isAmong,
  listed,
  METRES,
  optional,
  type Quantity,
  type Situation,
  term,
  type Words,
} from "./vocabulary.ts";
import { qualitiesOf, sourcesOf } from "./sources.ts";

type Named = "trait" | "purpose" | "action" | "range" | "damageKind" | "result" | "location" | "gauge" | "status";

const named = (id: Named, need: Fact): Condition => ({
  id,
  value: anyOf(id),
  needs: [need],
  reads: id === "location" ? [id] : [],
  holds: (written, _, { occasion }) => isAmong(written[id], occasion[id]),
});

const atLeast = (id: "face" | "degrees" | "dealt", need: Fact): Condition => ({
  id,
  value: between(1, 1000),
  needs: [need],
  reads: [id],
  holds: (written, _, { occasion }) => (occasion[id] ?? 0) >= Number(written[id]),
});

/** What a roll is made against, as in "advantage against poison". Each ruleset lists it among its own. */
export const threat: Condition = {
  id: "threat",
  value: anyOf("status"),
  needs: ["roll"],
  holds: ({ threat }, _, { occasion }) => isAmong(threat, occasion.status),
};

const personal = (
  id: string,
  set: string,
  is: (term: string, subject: Fighter, at: Situation) => boolean,
): Condition => ({
  id,
  value: anyOf(set),
  personal: true,
  holds: (written, subject, at) => listed(written[id]).some((one) => is(String(one), subject, at)),
});

/** Tags are typed by hand, so neither case nor «ё» tells two apart. */
const plain = (tag: unknown): string => String(tag).trim().toLowerCase().replaceAll("ё", "е");
const includes = (tags: readonly unknown[], tag: string): boolean => tags.some((one) => plain(one) === plain(tag));

/** Only unconditional grants count, so that conditions cannot form a cycle. */
export function hasTag(words: Words, fighter: Fighter, tag: string): boolean {
  if (includes(fighter.system.tags, tag) || fighter.system.borne.some(({ tags }) => includes(tags, tag))) return true;
  const gives = (grant: Written): boolean =>
    "tag" in grant && listed(grant.when).length === 0 && plain(grant.tag) === plain(tag);
  return sourcesOf(words, fighter, "grants").some(({ grants, scope }) => scope !== "used" && grants?.some(gives));
}

const itemTags = (words: Words, item: Item): string[] => [
  ...item.system.tags,
  item.system.key,
  ...qualitiesOf(item).flatMap(({ key, tags }) => [key, ...tags]),
  ...(words.tagsOf?.(item) ?? []),
];

/** Whether someone other than the bearer is still in the fight, and among the bearer's `allies`, `enemies` or `all`. */
export function isOnSide({ occasion: { ctx }, bearer }: Situation, one: Fighter, side: string): boolean {
  const fits = side === "allies" ? areAllies : side === "enemies" ? areEnemies : () => true;
  return one.id !== bearer.id && fits(bearer, one) && !ctx?.ruleset.isOut(one);
}

/** Those of a side within `metres` of `centre`. */
export const around = (at: Situation, centre: Fighter, side: string, metres: number): Fighter[] =>
  at.occasion.ctx?.near(centre, metres).filter((one) => isOnSide(at, one, side)) ?? [];

const share = (id: string, test: (value: number, max: number) => boolean): Condition => ({
  ...personal(id, "gauge", (gauge, subject, { words, occasion }) => {
    const { value, max } = words.gauge(subject, gauge, occasion);
    return test(value, max);
  }),
  reads: ["gauge"],
});

export const CONDITIONS: Condition[] = [
  named("trait", "trait"),
  named("purpose", "roll"),
  named("action", "blow"),
  named("range", "blow"),
  named("damageKind", "blow"),
  named("result", "outcome"),
  named("location", "outcome"),
  named("gauge", "gauge"),
  named("status", "status"),
  atLeast("face", "outcome"),
  atLeast("degrees", "outcome"),
  atLeast("dealt", "dealt"),
  {
    id: "faceAtMost",
    value: between(1, 100),
    needs: ["outcome"],
    reads: ["face"],
    holds: (written, _, { occasion }) => (occasion.face ?? Infinity) <= Number(written.faceAtMost),
  },
  {
    id: "critical",
    needs: ["outcome"],
    reads: ["critical"],
    holds: (_, __, { occasion }) => occasion.critical === true,
  },
  {
    ...personal("weapon", "tag", (tag, subject, { words, bearer, occasion }) => {
      const item = subject.id === bearer.id ? occasion.item : occasion.otherItem;
      return item !== undefined && includes(itemTags(words, item), tag);
    }),
    needs: ["blow"],
  },
  personal("equipped", "tag", (tag, subject, { words }) =>
    subject.items.some((item) => includes(itemTags(words, item), tag) && words.scopeOf(item, subject) !== "off"),
  ),
  personal(
    "has",
    "status",
    (status, subject, { words, occasion }) =>
      subject.system.borne.some(({ key }) => key === status) || words.is(subject, "status", status, occasion),
  ),
  personal("is", "tag", (tag, subject, { words }) => hasTag(words, subject, tag)),
  personal("armour", "armour", (armour, subject, { words, occasion }) => words.is(subject, "armour", armour, occasion)),
  personal("state", "state", (state, subject, { words, occasion }) => words.is(subject, "state", state, occasion)),
  share("below", (value, max) => value * 2 < max),
  share("full", (value, max) => value >= max),
  share("empty", (value) => value <= 0),
  {
    id: "reached",
    value: term("gauge"),
    fields: { count: between(1, 1000) },
    personal: true,
    reads: ["gauge"],
    holds: ({ reached, count }, subject, { words, occasion }) =>
      words.gauge(subject, String(reached), occasion).value >= Number(count),
  },
  { id: "resisted", needs: ["dealt"], holds: (_, __, { occasion }) => occasion.resisted === true },
  {
    // A mark or a taunt: the condition that carries this ability knows who applied it.
    id: "source",
    needs: ["other"],
    holds: (_, __, { source: { borne }, occasion: { other } }) => !!other && borne?.source === other.id,
  },
  {
    id: "within",
    value: METRES,
    needs: ["other"],
    holds: ({ within }, _, { bearer, occasion: { ctx, other } }) =>
      !!other && !!ctx?.inReach(bearer, other, Number(within)),
  },
  {
    // The sides are the bearer's even with `of: other`: "an ally of mine stands by my target".
    id: "near",
    value: term("side"),
    fields: { count: optional(between(1, 100)), metres: optional(METRES) },
    personal: true,
    holds: ({ near, count = 1, metres = 1 }, subject, at) =>
      around(at, subject, String(near), Number(metres)).length >= Number(count),
  },
  {
    id: "behind",
    needs: ["other"],
    personal: true,
    holds(_, subject, { bearer, occasion: { ctx, other } }) {
      // The attacker's own word goes before the map.
      const said = ctx?.command.actor === subject.id ? ctx.command.options?.behind : undefined;
      const opponent = subject.id === bearer.id ? other : bearer;
      return (said ?? (opponent && isBehind(subject, opponent))) === true;
    },
  },
  { id: "firstRound", holds: (_, __, { occasion }) => (occasion.ctx?.fight?.round ?? Infinity) <= 1 },
  {
    id: "round",
    value: between(1, 100),
    holds: ({ round }, _, { occasion }) => (occasion.ctx?.fight?.round ?? 0) >= Number(round),
  },
  { id: "ownTurn", holds: (_, subject, { occasion }) => occasion.ctx?.isTurnOf(subject) ?? false },
  {
    id: "yetToAct",
    personal: true,
    holds: (_, { id }, { occasion }) =>
      occasion.ctx?.fight?.seats.some((seat) => seat.id === id && seat.acted < 1) ?? false,
  },
  {
    id: "stacks",
    value: between(1, 100),
    holds: ({ stacks }, _, { source }) => (source.stacks ?? 1) >= Number(stacks),
  },
];

export const QUANTITIES: Quantity[] = [
  { id: "dealt", needs: ["dealt"], reads: ["dealt"], of: ({ occasion }) => occasion.dealt ?? 0 },
  { id: "degrees", needs: ["outcome"], reads: ["degrees"], of: ({ occasion }) => occasion.degrees ?? 0 },
  { id: "stacks", of: ({ source }) => source.stacks ?? 1 },
  { id: "value", of: ({ source }) => source.value ?? 0 },
  { id: "round", of: ({ occasion }) => occasion.ctx?.fight?.round ?? 0 },
  { id: "allies", of: (at) => around(at, at.occasion.other ?? at.bearer, "allies", 1).length },
  { id: "enemies", of: (at) => around(at, at.bearer, "enemies", 1).length },
];
