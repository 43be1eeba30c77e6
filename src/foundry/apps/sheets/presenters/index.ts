import { d20Presenter } from "./d20/presenter.ts";
import { d100Presenter } from "./d100/presenter.ts";
import type { Presenter } from "../common/presenter.ts";

const PRESENTERS: Record<string, Presenter> = { d100: d100Presenter, d20: d20Presenter };

export function presenterOf({ id }: { id: string }): Presenter {
  const presenter = PRESENTERS[id];
  if (!presenter) throw new Error(`No sheet is written for the ruleset ${id}.`);
  return presenter;
}
