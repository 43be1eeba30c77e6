/** What the manifest and template.json say about stored documents, derived from the rulesets' fields. */
import { CONTAINER, containerFields } from "../../src/engine/container.ts";
import { type FieldSpec, filled, type ObjectField } from "../../src/engine/fields.ts";
import { zoneMarks, zoneType } from "../../src/engine/scene-marks.ts";
import { actorTypes, type Ruleset } from "../../src/engine/ruleset.ts";

const MESSAGE_TYPES = ["exchange", "request", "waiting"];

type Types = Record<string, ObjectField>;

function typesOf(rulesets: readonly Ruleset[]): Record<"Actor" | "Item", Types> {
  return {
    Actor: {
      ...Object.fromEntries(rulesets.flatMap((one) => actorTypes(one).map((type) => [type, one.fighter]))),
      [CONTAINER]: containerFields,
    },
    Item: Object.fromEntries(rulesets.flatMap(({ items }) => Object.entries(items))),
  };
}

const mapped = <T>(types: Types, describe: (field: ObjectField) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(types).map(([type, field]) => [type, describe(field)]));

function htmlPaths(field: FieldSpec, path: string[] = []): string[] {
  switch (field.kind) {
    case "object":
      return Object.entries(field.shape).flatMap(([key, inner]) => htmlPaths(inner, [...path, key]));
    case "list":
      return htmlPaths(field.element, [...path, "*"]);
    case "nullable":
      return htmlPaths(field.inner, path);
    default:
      return field.kind === "string" && field.format === "html" ? [path.join(".")] : [];
  }
}

export function documentTypes(rulesets: readonly Ruleset[]): object {
  const { Actor, Item } = typesOf(rulesets);
  const entry = (field: ObjectField): object => ({ htmlFields: htmlPaths(field) });
  return {
    Actor: mapped(Actor, entry),
    Item: mapped(Item, entry),
    RegionBehavior: Object.fromEntries(rulesets.map((ruleset) => [zoneType(ruleset), {}])),
    ChatMessage: Object.fromEntries(MESSAGE_TYPES.map((type) => [type, {}])),
  };
}

/** Initial values hide what goes inside a list or in place of a null, and that is stored format too. */
function hiddenShapes(field: FieldSpec, path: string): [string, unknown][] {
  if (field.kind === "object") {
    return Object.entries(field.shape).flatMap(([key, inner]) => hiddenShapes(inner, `${path}.${key}`));
  }
  if (field.kind === "list") return [[`${path}[]`, filled(field.element)], ...hiddenShapes(field.element, `${path}[]`)];
  return field.kind === "nullable" ? [[`${path}?`, filled(field.inner)], ...hiddenShapes(field.inner, path)] : [];
}

export function template(rulesets: readonly Ruleset[]): object {
  const section = (types: Types): object => ({
    types: Object.keys(types),
    ...mapped(types, (field) => filled(field)),
    templates: {
      nested: Object.fromEntries(Object.entries(types).flatMap(([type, field]) => hiddenShapes(field, type))),
    },
  });
  const { Actor, Item } = typesOf(rulesets);
  const zones = Object.fromEntries(rulesets.map((ruleset) => [zoneType(ruleset), zoneMarks(ruleset)]));
  return { Actor: section(Actor), Item: section(Item), RegionBehavior: section(zones) };
}
