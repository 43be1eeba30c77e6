/** What the rulesets' bodies share. A fighter bears a copy of its body, so a deleted definition breaks nothing. */
import { choice, line, type ValueOf, type object } from "./fields.ts";
import { copy, isRecord, readPath } from "./json.ts";
import { type Label, text } from "./text.ts";
import { problemAt } from "./validation.ts";

/** `body.figure`: the shipped bodies, each of which is also a drawing that a GM's own body can borrow. */
export const FIGURES = ["human", "fourLegged", "winged", "serpent", "shapeless"] as const;
export type Figure = (typeof FIGURES)[number];

export const figureField = choice("body.figure", FIGURES);

/** The definition that a fighter's body was copied from. A shipped body has neither key nor name, and goes by its figure. */
export const bodySourceFields = { key: line(), name: line() };

export type CommonAnatomy = ValueOf<ReturnType<typeof object<typeof bodySourceFields>>> & { figure: Figure };

/** A ruleset's bodies. */
export interface Bodies {
  /** The item type that defines one, in its own `body`. */
  type: string;
  shipped: Readonly<Record<Figure, CommonAnatomy>>;
  /** Warnings about a body, each with what the rules do about it. */
  warnings?(body: CommonAnatomy): Label[];
}

export interface BodyChoice {
  id: string;
  label: Label;
  /** What a fighter stores. Null is the human body. */
  body: CommonAnatomy | null;
}

interface Definition {
  type: string;
  name: string;
  system: { key: string };
}

/** What a body is chosen by: its definition's key, or else its figure. */
export const bodyId = (body: CommonAnatomy | null): string => body?.key || (body?.figure ?? "human");

export const bodyName = (body: CommonAnatomy | null): Label =>
  body?.name || text(`body.figure.${body?.figure ?? "human"}`);

/** The copy of a definition that a fighter bears. One made by hand has no key, and goes by its name. */
export const bodyFrom = ({ name, system }: Definition): CommonAnatomy => ({
  key: system.key || name,
  name,
  ...(copy(readPath(system, ["body"])) as { figure: Figure }),
});

/** The shipped bodies and then the defined ones. The first definition with a key wins, even over a shipped body. */
export function bodyChoices({ type, shipped }: Bodies, definitions: readonly Definition[] = []): BodyChoice[] {
  const own = definitions.filter((one) => one.type === type).map(bodyFrom);
  const all = [...FIGURES.map((figure) => (figure === "human" ? null : copy(shipped[figure]))), ...own];
  return [...new Set(all.map(bodyId))].map((id) => {
    const body = own.find(({ key }) => key === id) ?? all.find((one) => bodyId(one) === id) ?? null;
    return { id, label: bodyName(body), body };
  });
}

/** Written stats may name a body, as in `body: fourLegged`, in place of spelling it out. */
export function withNamedBody(
  bodies: Bodies | undefined,
  definitions: readonly Definition[] | undefined,
  stats: unknown,
  path: string[],
): unknown {
  if (!bodies || !isRecord(stats) || typeof stats.body !== "string") return stats;
  const choices = bodyChoices(bodies, definitions);
  const choice = choices.find(({ id }) => id === stats.body);
  if (choice) return { ...stats, body: choice.body };
  throw problemAt(
    [...path, "body"],
    text("invalid.choice", { value: stats.body, values: choices.map(({ id }) => id) }),
  );
}
