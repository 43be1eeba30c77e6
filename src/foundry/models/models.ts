import {
  choice,
  count,
  filled,
  integer,
  line,
  list,
  object,
  type ObjectField,
  type ValueOf,
} from "../../engine/fields.ts";
import { isRecord, readPath } from "../../engine/json.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { MODES, STATUSES } from "../authority/record.ts";
import { FORMAT, migrationsFrom } from "../migrations/format.ts";
import { rulesetSettings } from "../settings.ts";
import { blankFighter, fighterOf } from "../world/fighters.ts";
import { schemaOf } from "./schema.ts";

type Schema = Record<never, never>;

/** The rules read a document's data through `fighterOf` and `itemOf`, which give it its ruleset's types. */
export class ItemModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {}
export class FighterModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {}

function migrated(type: string, source: Record<string, unknown>): Record<string, unknown> {
  for (const step of migrationsFrom(1)) step.system?.(type, source);
  return source;
}

export function itemModel(type: string, { shape }: ObjectField): typeof ItemModel {
  return class extends ItemModel {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return schemaOf(shape);
    }

    static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
      return super.migrateData(migrated(type, source));
    }
  };
}

export const gaugeNames = (ruleset: Ruleset): string[] =>
  Object.keys(ruleset.gauges(blankFighter(ruleset, true), filled(ruleset.settings)));

export function fighterModel(type: string, ruleset: Ruleset): typeof FighterModel {
  const gauges = gaugeNames(ruleset);
  return class extends FighterModel {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return schemaOf(ruleset.fighter.shape);
    }

    static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
      return super.migrateData(migrated(type, source));
    }

    /** A token bar needs a `max`. It is worked out when read, so that a world of many actors starts no slower. */
    override prepareDerivedData(): void {
      for (const name of gauges) {
        const gauge = readPath(this, [name]);
        const get = (): number | undefined =>
          ruleset.gauges(fighterOf(this.parent), rulesetSettings(ruleset))[name]?.max;
        if (isRecord(gauge))
          Object.defineProperty(gauge, "max", { get, set() {}, enumerable: true, configurable: true });
      }
    }
  };
}

const REQUEST = object({
  format: count(FORMAT),
  ruleset: line(),
  fighters: list(line()),
  /** The test's options, as JSON. */
  options: line("{}"),
  modifier: integer(),
  mode: choice("gm.mode", MODES),
});

/** A GM's call for a test. Each result is an exchange of its own, which the card looks up. */
export class RequestModel extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation,
  ValueOf<typeof REQUEST>
> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return schemaOf(REQUEST.shape);
  }
}

const EXCHANGE = object({ format: count(FORMAT), status: choice("card.status", STATUSES), record: line("null") });

export class ExchangeModel extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation,
  ValueOf<typeof EXCHANGE>
> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return schemaOf(EXCHANGE.shape);
  }
}
