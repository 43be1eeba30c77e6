import type { AnyObject } from "fvtt-types/utils";

import type { ObjectField } from "../../../engine/fields.ts";
import type { Json } from "../../../engine/json.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { macrosOf } from "../../../rules/macros.ts";
import { migrationsFrom } from "../../world/migrations/format.ts";
import { rulesetSettings } from "../../host/settings.ts";
import { fighterOf, itemOf, rulesetOf } from "../../world/fighters.ts";
import { offerMaximums } from "./gauges.ts";
import { schemaOf } from "./schema.ts";

type Schema = Record<never, never>;

/** The schemas are built at run time, so `Data` tells the compiler what each subtype holds: see subtypes.ts. */
export class ItemModel<Data extends AnyObject = Schema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation,
  Data
> {}
export class FighterModel<Data extends AnyObject = Schema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation,
  Data
> {}

export function migrated(type: string, source: Record<string, unknown>): Record<string, unknown> {
  for (const step of migrationsFrom(1)) step.system?.(type, source);
  return source;
}

export function itemModel(type: string, ruleset: Ruleset, { shape }: ObjectField): typeof ItemModel<Schema> {
  return class extends ItemModel {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return schemaOf(shape);
    }

    static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
      return super.migrateData(migrated(type, source));
    }

    /** Worked out when read: an item is prepared before its bearer's effects. */
    get derived(): Record<string, Json> {
      const [item, actor] = [itemOf(ruleset, this.parent), this.parent.parent];
      const bearer = actor && rulesetOf(actor) === ruleset ? fighterOf(actor) : undefined;
      return item ? macrosOf(ruleset).itemDerived(item, rulesetSettings(ruleset), bearer) : {};
    }
  };
}

export const gaugeNames = (ruleset: Ruleset): string[] => Object.keys(macrosOf(ruleset).gauges);

export function fighterModel(type: string, ruleset: Ruleset): typeof FighterModel<Schema> {
  return class extends FighterModel {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return schemaOf(ruleset.fighter.shape);
    }

    static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
      return super.migrateData(migrated(type, source));
    }

    override prepareBaseData(): void {
      offerMaximums(ruleset, this.parent, this);
    }

    /** Worked out when read, so that a world of many actors starts no slower. */
    get derived(): Record<string, Json> {
      return macrosOf(ruleset).derived(fighterOf(this.parent), rulesetSettings(ruleset));
    }
  };
}
