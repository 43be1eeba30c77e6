import { figureField } from "../../engine/bodies.ts";
import { choice, fieldAt, flag, line, list, object } from "../../engine/fields.ts";
import type { Role } from "../../rules/creation.ts";
import { mustBeUnique, sourceError, type Sources } from "./sources.ts";

const STRENGTHS = 3;

/** The roles that the creators offer. `items` are the shipped ones, which their kits name. */
export function readRoles(sources: Sources, items: readonly { id: string }[]): Role[] {
  const keysOf = (name: string): string[] => {
    const field = fieldAt(sources.ruleset.fighter, [name]);
    return field?.kind === "object" ? Object.keys(field.shape) : [];
  };
  const fields = object({
    wild: flag(),
    body: figureField,
    order: list(choice("", keysOf("attributes"))),
    skills: list(choice("", keysOf("skills"))),
    kits: list(list(line())),
  });
  return sources.read("roles").flatMap(([path, roles]) =>
    Object.entries(roles).map(([id, given]) => {
      const where = `${path}: ${id}`;
      const role = sources.checked(fields, given, where);
      mustBeUnique([...role.order, ...role.skills], where);
      const attribute = keysOf("attributes").find((key) => !role.order.includes(key));
      if (attribute) throw sourceError(where, `the order lacks ${attribute}`);
      if (role.kits.length !== STRENGTHS) throw sourceError(where, `${STRENGTHS} kits are needed`);
      const unknown = role.kits.flat().find((key) => !items.some((item) => item.id === key));
      if (unknown) throw sourceError(where, `no item has the key ${unknown}`);
      return { id, ...role };
    }),
  );
}
