import { type Data, deepClone, type Loose, mergeObject, randomID } from "../../common/objects.ts";
import { CONFIG, game } from "../core/host.ts";
import { Collection } from "../core/utils.ts";
import { ArrayField, BooleanField, DataField, NumberField, ObjectField, SchemaField, StringField } from "./fields.ts";
import { SHARED } from "./model.ts";

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }
  override _cast(value: Loose): string | null {
    return value === "" ? null : String(value.id ?? value);
  }
  override _validateType(value: string): void {
    if (!/^[a-zA-Z0-9]{16}$/.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

/** Stored as an id, and read as the world's document. */
export class ReferenceField extends DocumentIdField {
  constructor(collection: string, options: Data = {}) {
    super({ ...options, collection, isReference: true });
  }
  override initialize(id: string | null): () => Loose {
    return () => game[this.collection].get(id) ?? null;
  }
}

export class ForeignDocumentField extends ReferenceField {
  constructor(model: Loose, options: Data = {}) {
    super(model.metadata.collection, options);
  }
}

/** A document's `system`, shaped by the model that is registered for its type. */
export class TypeDataField extends ObjectField {
  #model(source: Data | undefined): Loose {
    return CONFIG[this.documentName].dataModels[source?.type ?? "base"];
  }
  override getInitialValue(source?: Data): Data {
    return this._cleanType({}, { source });
  }
  override _cleanType(value: Data, { source, partial }: Data): Data {
    const model = this.#model(source);
    if (model) return model.cleanData(model.migrateData(value), { partial });
    const initial = game.system.model?.[this.documentName]?.[source?.type];
    return initial && !partial ? mergeObject(deepClone(initial), value) : value;
  }
  override _validateType(value: Data, { source }: Data): void {
    const model = this.#model(source);
    const failure = model?.schema.validate(value);
    if (failure) throw failure;
    model?.validateJoint(value);
  }
  override initialize(value: Data, parent: Loose): Loose {
    const model = this.#model(parent._source);
    return model ? new model(value, { parent, [SHARED]: "valid" }) : super.initialize(value);
  }
}

/** Holds documents, and the sources of those that failed validation. */
export class DocumentCollection extends Collection {
  readonly documentName: string;
  readonly invalid = new Map<string, Data>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }
  get documentClass(): Loose {
    return CONFIG[this.documentName].documentClass;
  }
  get invalidDocumentIds(): Set<string> {
    return new Set(this.invalid.keys());
  }
  getInvalid(id: string): Loose {
    const source = this.invalid.get(id);
    if (!source) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return new this.documentClass(this.documentClass.cleanData(source), { [SHARED]: "valid" });
  }
  /** Stored data that fails validation makes the document disappear. */
  load(source: Data, context: Data = {}): Loose {
    try {
      const document = new this.documentClass(source, context);
      this.set(source._id, document);
      this.invalid.delete(source._id);
      return document;
    } catch (error) {
      if (!this.invalid.has(source._id))
        console.error(`Failed to initialize ${this.documentName} [${source._id}]`, error);
      this.invalid.set(source._id, source);
      return undefined;
    }
  }
  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(documentName: string) {
    super(new DataField(), { documentName });
  }
  override _cleanType(value: Loose[], { partial }: Data): Data[] {
    const type = CONFIG[this.documentName].documentClass;
    return value.map((entry) => {
      const source = entry.toObject?.() ?? entry;
      return partial ? source : type.cleanData(type.migrateData({ ...source, _id: source._id ?? randomID() }));
    });
  }
  /** Keeps the instances that are already there, since sheets and callers hold them. */
  override initialize(sources: Data[], parent: Loose): DocumentCollection {
    const collection: DocumentCollection = parent[this.name] ?? new DocumentCollection(this.documentName);
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of sources) {
      const document = known.get(source._id);
      if (document) {
        document._source = source;
        document._initialize({ nested: true });
        collection.set(source._id, document);
      } else collection.load(source, { parent, pack: parent.pack, nested: true, [SHARED]: "clean" });
    }
    return collection;
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const optionalText = (initial: string | null = null): StringField =>
  new StringField({ required: true, nullable: true, initial });
export const name = (): StringField => new StringField({ required: true, blank: false });
export const number = (initial: number, options: Data = {}): NumberField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const optionalNumber = (): NumberField => new NumberField({ required: true, initial: null });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const group = (fields: Data): SchemaField => new SchemaField(fields);

export const basics = (): Data => ({ _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() });

/** The fields of a document that sits in a sidebar directory. */
export const listed = (): Data => ({
  ...basics(),
  name: name(),
  folder: new ReferenceField("folders"),
  sort: number(0),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

/** `type` and `system`. Actors and items must be given their type. */
export function typed(documentName: string): Data {
  const initial = ["Actor", "Item"].includes(documentName) ? undefined : "base";
  return {
    type: new StringField({ required: true, initial, choices: () => game.documentTypes[documentName] }),
    system: new TypeDataField({ documentName }),
  };
}
