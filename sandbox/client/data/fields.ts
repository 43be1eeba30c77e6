import { bareKey, type Data, deepClone, isPlain, type Loose } from "../../common/objects.ts";

export class DataField {
  [option: string]: Loose;

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(options: Data = {}) {
    Object.assign(this, new.target._defaults, options, { options });
    // The option of this name must not hide the method.
    Reflect.deleteProperty(this, "validate");
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): Loose {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  _emptyValue(): Loose {
    return this.nullable ? null : undefined;
  }

  /** `options.partial` marks an update, which gets no defaults. `options.source` is the model's whole data. */
  clean(value: Loose, options: Data = {}): Loose {
    if (value === null && this.nullable) return null;
    if (value === undefined) return this.getInitialValue(options.source);
    return value === null ? value : this._cleanType(this._cast(value), options);
  }

  _cast(value: Loose): Loose {
    return value;
  }

  _cleanType(value: Loose, _options: Data): Loose {
    return value;
  }

  /** Returns the failure, if there is one. */
  validate(value: Loose, options: Data = {}): Error | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      this._validateType(value, options);
      if (this.options.validate?.(value, options) === false) throw new Error(this.validationError ?? "is not valid");
      return undefined;
    } catch (error) {
      return error as Error;
    }
  }

  _validateType(_value: Loose, _options: Data): void {}

  _validateChoice(value: Loose): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value))) return;
    throw new Error(`${value} is not a valid choice`);
  }

  initialize(value: Loose, _model?: Loose): Loose {
    return value;
  }

  _adopt<T extends DataField>(child: T, name: string): T {
    if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField`);
    if (child.parent) throw new Error(`The "${name}" field already belongs to some other parent and may not be reused`);
    return Object.assign(child, { name, parent: this });
  }
}

function check(field: DataField, name: string | number, value: Loose, options: Data): void {
  const failure = field.validate(value, options);
  if (failure) throw new Error(`${name}: ${failure.message}`);
}

export class BooleanField extends DataField {
  static hasFormSupport = true;
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }
  override _cast(value: Loose): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static hasFormSupport = true;
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }
  constructor(options: Data = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }
  override _cast(value: Loose): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }
  override _cleanType(value: number | null): number | null {
    if (value === null) return value;
    const whole = this.integer ? Math.round(value) : value;
    const stepped = this.step ? Number((Math.round(whole / this.step) * this.step).toFixed(8)) : whole;
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, stepped));
  }
  override _validateType(value: number): void {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    this._validateChoice(value);
  }
}

export class StringField extends DataField {
  static hasFormSupport = true;
  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true };
  }
  constructor(options: Data = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }
  override _emptyValue(): Loose {
    return this.blank ? "" : super._emptyValue();
  }
  override _cast(value: Loose): string | null {
    return this.trim ? String(value).trim() : String(value);
  }
  override _validateType(value: string): void {
    if (value !== "") this._validateChoice(value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override _emptyValue(): Data {
    return {};
  }
  override _cast(value: Loose): Data {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlain(value) ? value : {};
  }
  override initialize(value: Loose, _model?: Loose): Loose {
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.fields = fields;
    this._entries = Object.entries(fields).map(([name, field]) => [name, this._adopt(field, name)]);
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  entries(): [string, DataField][] {
    return this._entries;
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }
  getField(path: string): DataField | undefined {
    return path.split(".").reduce((field: Loose, name) => field?.fields?.[name] ?? field?.element, this);
  }
  override _emptyValue(): Data {
    return this._cleanType({}, {});
  }
  override _cleanType(value: Data, options: Data): Data {
    const cleaned: Data = {};
    const inner = { ...options, source: options.source ?? value };
    for (const key of options.partial ? Object.keys(value) : this.keys()) {
      const field = this.get(bareKey(key));
      if (!field || (options.partial && value[key] === undefined)) continue;
      const whole = key.startsWith("==") ? { ...inner, partial: false } : inner;
      const result = key.startsWith("-=") ? null : field.clean(value[key], whole);
      if (result !== undefined) cleaned[key] = result;
    }
    return cleaned;
  }
  override _validateType(value: Data, options: Data): void {
    const inner = { source: options.source ?? value };
    for (const [name, field] of this.entries()) check(field, name, value[name], inner);
  }
  override initialize(value: Loose, model?: Loose): Loose {
    if (!value) return value;
    const made: Data = {};
    for (const [name, field] of this.entries()) made[name] = field.initialize(value[name], model);
    return made;
  }
}

export class ArrayField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }
  override _emptyValue(): unknown[] {
    return [];
  }
  /** A form submits a list as an object with numeric keys. */
  override _cast(value: Loose): unknown[] {
    if (!isPlain(value)) return value instanceof Set || Array.isArray(value) ? [...value] : [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }
  override _cleanType(value: unknown[], options: Data): unknown[] {
    return value.map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }
  override _validateType(value: unknown[], options: Data): void {
    value.forEach((entry, index) => check(this.element, index, entry, options));
  }
  override initialize(value: Loose, model?: Loose): Loose {
    return value && value.map((entry: unknown) => this.element.initialize(entry, model));
  }
}

export class SetField extends ArrayField {
  override initialize(value: Loose, model?: Loose): Loose {
    return value && new Set(super.initialize(value, model));
  }
}
