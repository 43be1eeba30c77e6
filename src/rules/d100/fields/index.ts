import type { Occasion } from "../../../engine/abilities/vocabulary.ts";
import type { Action, Param, Use } from "../../../engine/action.ts";
import type { ValueOf } from "../../../engine/fields.ts";
import type { Fighter } from "../../../engine/state.ts";
import type { Context } from "../../../engine/context.ts";
import type { D100System } from "./fighter.ts";
import type { D100Item } from "./items.ts";
import type { settingsFields, surroundingsFields } from "./settings.ts";

export * from "./body.ts";
export * from "./fighter.ts";
export * from "./items.ts";
export * from "./terms.ts";
export * from "./settings.ts";

export type Settings = ValueOf<typeof settingsFields>;
export type Surroundings = ValueOf<typeof surroundingsFields>;

export interface D100 {
  system: D100System;
  item: D100Item;
  surroundings: Surroundings;
  settings: Settings;
}

export type D100Fighter = Fighter<D100>;
export type D100Context = Context<D100>;
export type D100Action = Action<D100>;
export type D100Param = Param<D100>;
export type D100Use = Use<D100>;
export type D100Occasion = Occasion<D100>;
