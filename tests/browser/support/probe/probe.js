/* global CONFIG, foundry, Hooks */
// The least of a system, so that the sandbox's own tests do not depend on Doomed World.
const { ArrayField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
const number = (initial) => new NumberField({ initial, min: 0, max: 10, integer: true, nullable: false });

class Person extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["PERSON"];

  static defineSchema() {
    return {
      health: new SchemaField({ value: number(10), max: number(10) }),
      might: number(3),
      mood: new StringField({ initial: "calm", choices: ["calm", "angry"] }),
      scars: new ArrayField(new SchemaField({ place: new StringField({ initial: "arm" }), depth: number(1) })),
      story: new HTMLField(),
      secret: new StringField(),
    };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.person = Person;
});
