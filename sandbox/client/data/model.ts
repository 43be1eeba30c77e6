import { embeddedIn, patchDocument } from "../../common/hierarchy.ts";
import {
  bareKey,
  type Data,
  deepClone,
  diffObject,
  expandObject,
  isPlain,
  type Loose,
  randomID,
} from "../../common/objects.ts";
import { isV14 } from "../core/host.ts";
import { SchemaField } from "./fields.ts";

/** Marks a source that its parent has already cleaned and goes on sharing. */
export const SHARED = Symbol("shared source");

/** V14's `_del` and `_replace(value)`. */
export class Operator {
  readonly prefix: string;
  readonly value: unknown;
  constructor(prefix: "-=" | "==", value: unknown = null) {
    this.prefix = prefix;
    this.value = value;
  }
}

/** Writes V14's operators as the prefixes that both generations store alike. */
function withPrefixes(changes: Data): Data {
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (isV14() && key !== bareKey(key)) console.warn(`The update key "${key}" is deprecated since Version 14`);
      if (value instanceof Operator) return [value.prefix + key, value.value];
      return [key, isPlain(value) ? withPrefixes(value) : value];
    }),
  );
}

export class DataModel {
  [field: string]: Loose;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, { parent = null, ...options }: Data = {}) {
    const shared = options[SHARED as Loose];
    Object.defineProperty(this, "parent", { value: parent });
    this._configure(options);
    Object.defineProperty(this, "_source", {
      value: shared ? data : this._initializeSource(data, options),
      writable: true,
    });
    if (shared !== "valid") this.validate();
    this._initialize(options);
  }

  static defineSchema(): Data {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema`);
  }

  static get schema(): SchemaField {
    if (!Object.hasOwn(this, "_schema"))
      Object.defineProperty(this, "_schema", { value: new SchemaField(this.defineSchema()) });
    return (this as Loose)._schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}, options: Data = {}): Data {
    return this.schema.clean(source, options);
  }

  static validateJoint(_data: Data): void {}

  static fromSource(source: Data, options: Data = {}): Loose {
    return new this(source, options);
  }

  get schema(): SchemaField {
    return (this.constructor as Loose).schema;
  }

  _configure(_options: Data): void {}

  _initializeSource(data: Data, _options?: Data): Data {
    const type: Loose = this.constructor;
    const source = data instanceof DataModel ? data.toObject() : expandObject(data);
    return type.cleanData(type.migrateData(source));
  }

  _initialize(_options: Data = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (field.isReference) Object.defineProperty(this, name, { get: value, configurable: true });
      else this[name] = value;
    }
  }

  reset(): void {
    this._initialize();
  }

  #refuse(message: string): never {
    throw new Error(`${this.constructor.name} [${this._source._id ?? ""}] validation errors: ${message}`);
  }

  validate(): boolean {
    const failure = this.schema.validate(this._source);
    if (failure) this.#refuse(failure.message);
    (this.constructor as Loose).validateJoint(this._source);
    return true;
  }

  /** Checks the changes, applies them unless `dryRun` is set, and returns those that make a difference. */
  updateSource(changes: Data = {}, options: Data = {}): Data {
    const type: Loose = this.constructor;
    let wanted = withPrefixes(expandObject(changes));
    if (options.recursive === false) {
      wanted = Object.fromEntries(
        Object.entries(wanted).map(([key, value]) => [
          typeof value === "object" && key === bareKey(key) ? `==${key}` : key,
          value,
        ]),
      );
    }
    const source = { ...this._source, type: wanted.type ?? this._source.type };
    wanted = type.cleanData(type.migrateData(wanted), { partial: true, source });
    for (const [field] of embeddedIn(type.documentName))
      for (const entry of wanted[field] ?? []) entry._id ??= randomID();
    const diff = options.diff === false ? wanted : diffObject(this._source, wanted);
    const next = this._patched(diff);
    for (const [name, value] of Object.entries(next)) {
      const failure = this.schema.get(name)?.validate(value, { source });
      if (failure) this.#refuse(`${name}: ${failure.message}`);
    }
    type.validateJoint({ ...this._source, ...next });
    if (!options.dryRun) {
      Object.assign(this._source, next);
      this._initialize();
    }
    return diff;
  }

  /** The new values of the top-level fields that the changes touch. */
  _patched(changes: Data): Data {
    const names = Object.keys(changes).map(bareKey);
    const next = Object.fromEntries(names.map((name) => [name, deepClone(this._source[name])]));
    patchDocument((this.constructor as Loose).documentName, next, changes);
    const source = { ...this._source, ...next };
    return Object.fromEntries(names.map((name) => [name, this.schema.get(name)?.clean(next[name], { source })]));
  }

  clone(changes: Data = {}, context: Data = {}): Loose {
    const type: Loose = this.constructor;
    const source = patchDocument(type.documentName, this.toObject(), expandObject(changes));
    return new type(source, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const plain = (value: Loose): Loose => {
      if (value instanceof DataModel) return value.toObject(false);
      if (Array.isArray(value) || value instanceof Set || value instanceof Map) return [...value].map(plain);
      return deepClone(value);
    };
    const entries = this.schema.entries();
    return Object.fromEntries(
      entries.map(([name, field]) => [name, field.isReference ? this._source[name] : plain(this[name])]),
    );
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  /** Its fields' paths begin with `system`, as a form names them. */
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(): Promise<unknown> {
    return undefined;
  }
  async _preDelete(): Promise<unknown> {
    return undefined;
  }
  _onCreate(): void {}
  _onUpdate(): void {}
  _onDelete(): void {}
}
