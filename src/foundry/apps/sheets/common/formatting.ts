/** Small pieces of wording that every sheet needs. */
import { type FieldSpec, filled } from "../../../../engine/fields.ts";
import { same } from "../../../../engine/json.ts";
import type { Sum } from "../../../../engine/modifiers.ts";
import { signed } from "../../../../engine/text.ts";
import { language, say, tr } from "../../../host/i18n.ts";
import { byKey, type Control } from "../../../ui/form-view.ts";
import type { Stat, Tone } from "./presenter.ts";

export const plus = (value: number): string => signed(value, language());

export const figure = (label: string, sum: Sum, write: (total: number) => string = say): Stat => ({
  label,
  value: write(sum.total),
  sum,
});

export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n");
export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const pipsOf = (on: number, of: number): boolean[] => Array.from({ length: of }, (_, index) => index < on);

export const share = (value: number, of: number): number => (of > 0 ? value / of : Math.sign(value));

/** The controls of `group` whose values differ from the field's initial values. */
export function notable(
  group: Control | undefined,
  field: FieldSpec,
  value: object,
  skip: readonly string[],
): Control[] {
  const [initial, actual] = [filled(field), value] as Record<string, unknown>[];
  return (group?.children ?? []).filter(
    ({ key, shown }) => shown && !skip.includes(key) && !same(initial?.[key], actual?.[key]),
  );
}

export const pick = (controls: Record<string, Control>, ...keys: string[]): Control[] =>
  keys.flatMap((key) => controls[key] ?? []);

/** A group with only some of its controls. */
export const only = (group: Control | undefined, ...keys: string[]): Control[] =>
  group ? [{ ...group, children: pick(byKey(group), ...keys) }] : [];

export const toneOf = (change: number): Tone | undefined => (change < 0 ? "bad" : change > 0 ? "good" : undefined);

export const outOf = (label: string, n: number, of: number): Stat => ({
  label,
  value: tr("sheet.outOf", { n, of }),
  tone: n > of ? "bad" : undefined,
});

/** A stat that runs down, such as durability: one number while full, and "n of m" after that. */
export function worn(label: string, left: number, full: number, broken: boolean): Stat {
  if (broken) return { label, value: tr("sheet.broken"), tone: "bad" };
  return left < full ? { ...outOf(label, left, full), tone: "warning" } : { label, value: say(full) };
}

export const inMetres = (n: number): string => tr("sheet.metres", { n });

export const metres = (label: string, n: number): Stat => ({ label: tr(label), value: inMetres(n) });

export const ammunitionStat = (left: number): Stat => ({
  label: tr("sheet.ammunition"),
  value: say(left),
  tip: tr("sheet.ammunitionHint"),
  tone: left ? undefined : "bad",
});

export const handStat = (hand: string, held: readonly { name: string }[], sound = true): Stat => ({
  label: tr(`sheet.${hand}Hand`),
  value: held.map(({ name }) => name).join(", ") || tr(sound ? "sheet.emptyHand" : "sheet.uselessHand"),
  tone: held.length > 1 || !sound ? "bad" : undefined,
});
