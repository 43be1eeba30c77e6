/** The data models of the system's chat messages. */
import { choice, count, integer, line, list, object, type ValueOf } from "../../../engine/fields.ts";
import { ROLL_MODES, STATUSES } from "../../host/exchange.ts";
import { FORMAT } from "../../world/migrations/format.ts";
import { schemaOf } from "./schema.ts";

type Schema = Record<never, never>;

const REQUEST = object({
  format: count(FORMAT),
  ruleset: line(),
  fighters: list(line()),
  /** The test's options, as JSON. */
  options: line("{}"),
  modifier: integer(),
  mode: choice("gm.mode", ROLL_MODES),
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
