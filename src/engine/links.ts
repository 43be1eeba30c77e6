/** Links between fighters, such as a grapple, when one of the two is copied or gone. */
import type { Action } from "./action.ts";
import { type Change, draftOf } from "./changes.ts";
import { copy } from "./json.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Fighter, World } from "./state.ts";
import { mention, text } from "./text.ts";

/** Everyone to whom a fighter is linked. */
export function linksOf(ruleset: Ruleset, fighter: Fighter): string[] {
  const others = new Set<string>();
  ruleset.unlink?.(copy(fighter), (other) => {
    others.add(other);
    return false;
  });
  return [...others];
}

/** The changes that end all of a fighter's own links, and leave the other sides alone. */
export function unlinking(ruleset: Ruleset, world: World, id: string): Change[] {
  const draft = draftOf(world);
  const fighter = draft.fighter(id);
  if (fighter) ruleset.unlink?.(fighter, () => true);
  return draft.changes();
}

/** Ends the targets' links to anyone who is gone and, if `mutual`, to each other. */
export const endLinks: Action = {
  id: "endLinks",
  gm: true,
  impersonal: true,
  targets: [1, Infinity],
  params: [{ name: "mutual", kind: "flag" }],
  run(use) {
    const { ctx, targets } = use;
    const ends = (other: string): boolean =>
      !ctx.find(other) || (use.flag("mutual") && targets.some(({ id }) => id === other));
    for (const fighter of targets) ctx.ruleset.unlink?.(fighter, ends);
    ctx.log({ text: text("table.action.endLinks.ended", { who: targets.map(mention) }) });
  },
};
