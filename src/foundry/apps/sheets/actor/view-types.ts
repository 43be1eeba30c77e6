/** What templates/sheets/actor.hbs and its partials see. */
import type { Option } from "../../../../engine/answers.ts";
import type { Pips } from "../../../../engine/ruleset.ts";
import type { Control } from "../../../ui/form-view.ts";
import type { AbilitiesView } from "../common/abilities.ts";
import type { FighterView, Stat } from "../common/presenter.ts";
import type { ItemLists } from "./items.ts";

export interface ConditionsView {
  conditions: { status?: string; icon?: string; img?: string; tip?: string; label: string; tone: string }[];
  /** The statuses that can still be added. */
  statuses: { id: string; label: string; icon?: string; img?: string }[];
}

export interface StandingOrderRow {
  topic: string;
  given: string | undefined;
  options: Option[];
}

export interface ExperienceView {
  totals: Stat[];
  log: { amount: number; name: string; index: number }[];
  mayAward: boolean;
  mayAdvance: boolean;
}

/** The fields of the presenter's `own` are spread into it as well. */
export interface ActorView extends FighterView, ConditionsView, ItemLists {
  ruleset: string;
  fields: Record<string, Control>;
  abilities: AbilitiesView | undefined;
  mayJoin: boolean;
  /** Nothing is filled in, so the sheet offers the creator. */
  blank: boolean;
  tabs: { key: string; on: boolean }[];
  budget: (Pips & { pips: boolean[] })[];
  warnings: string[] | undefined;
  gauges: (FighterView["gauges"][number] & {
    control: Omit<Partial<Control>, "value"> & { value: number };
    share: number;
  })[];
  load: FighterView["load"] & { share: number; over: boolean };
  player: boolean;
  orders: StandingOrderRow[];
  experience: ExperienceView;
}
