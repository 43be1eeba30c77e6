/** The columns of a spreadsheet that defines bodies. A row starts as the shipped body of its figure. */
import type { Figure } from "../engine/bodies.ts";
import { filled } from "../engine/fields.ts";
import { readPath } from "../engine/json.ts";
import { RULESETS } from "../rules/index.ts";
import { fieldColumn, groupColumns } from "./field-column.ts";
import type { Kind } from "./kinds.ts";
import type { Mapping } from "./layout.ts";

const FIGURE = "body.figure";

export function bodyColumns({ id, ruleset, fields }: Kind): Mapping[] {
  const shipped = RULESETS.find(({ bodies }) => bodies?.type === id)?.bodies?.shipped;
  const figure = fieldColumn(fields, FIGURE, {
    set({ system }, value) {
      if (value === readPath(system, FIGURE.split("."))) return;
      system.body = readPath(filled(fields, { body: shipped?.[value as Figure] }), ["body"]);
    },
  });
  const others = groupColumns(fields, "body").filter((column) => column.id !== FIGURE);
  return [
    figure,
    ...others.map((column) => {
      const [, location, field] = column.id.split(".");
      return field ? { ...column, group: `${ruleset}.field.body.${location}.label` } : column;
    }),
  ];
}
