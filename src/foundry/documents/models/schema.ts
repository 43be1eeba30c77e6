import { type Field, type Shape } from "../../../engine/fields.ts";
import { parseFormula } from "../../../engine/dice.ts";

type DataField = foundry.data.fields.DataField.Any;

/** The Foundry field that stores what `field` describes. */
function dataField(field: Field, nullable = false): DataField {
  const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } =
    foundry.data.fields;
  const common = { required: true, nullable, ...(nullable && { initial: null }) };
  switch (field.kind) {
    case "number":
      return new NumberField({
        initial: field.initial,
        min: field.min,
        max: field.max,
        integer: field.integer,
        ...common,
      });
    case "string": {
      // Untrimmed, so that what is stored is exactly what undo expects to find.
      const options = { initial: field.initial, blank: true, trim: false, ...common };
      if (field.format === "html") return new HTMLField(options);
      if (field.format === "line") return new StringField(options);
      return new StringField({ ...options, validate: (value: unknown) => parseFormula(String(value)) !== null });
    }
    case "key":
      return new StringField({ initial: field.initial, blank: true, trim: false, ...common });
    case "variant":
      return new ObjectField(common);
    case "boolean":
      return new BooleanField({ initial: field.initial, ...common });
    case "choice":
      return new StringField({
        initial: field.initial,
        ...(!field.definitions && { choices: [...field.values] }),
        blank: field.values.includes(""),
        ...common,
      });
    case "object":
      return new SchemaField(schemaOf(field.shape), common);
    case "list":
      return new ArrayField(dataField(field.element), common);
    case "nullable":
      return dataField(field.inner, true);
  }
}

export const schemaOf = (shape: Shape): foundry.data.fields.DataSchema =>
  Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, dataField(field)]));
