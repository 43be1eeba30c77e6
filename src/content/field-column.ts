import { fieldAt, type FieldSpec, type ObjectField } from "../engine/fields.ts";
import { readPath, writePath } from "../engine/json.ts";
import type { Mapping } from "./layout.ts";

export function fitsInCell(field: FieldSpec): boolean {
  if (field.kind === "list") return fitsInCell(field.element);
  if (field.kind === "nullable") return fitsInCell(field.inner);
  return field.kind !== "object" && field.kind !== "variant";
}

/** A column for the field at a dotted path. */
export function fieldColumn(fields: ObjectField, id: string, more?: Partial<Mapping>): Mapping {
  const path = id.split(".");
  const field = fieldAt(fields, path);
  if (!field) throw new Error(`There is no field ${id}`);
  return {
    id,
    field,
    get: ({ system }) => readPath(system, path),
    set: ({ system }, value) => writePath(system, path, value),
    ...more,
  };
}

/** A column for each field within the group at `id`, such as a technique's cost. */
export function groupColumns(fields: ObjectField, id: string): Mapping[] {
  const group = fieldAt(fields, id.split("."));
  return Object.entries(group?.kind === "object" ? group.shape : {}).flatMap(([name, field]) =>
    fitsInCell(field) ? fieldColumn(fields, `${id}.${name}`) : groupColumns(fields, `${id}.${name}`),
  );
}
