import { type Data, deepClone, getProperty, type Loose, setProperty } from "../../common/objects.ts";
import { CONFIG, game, isV14 } from "../core/host.ts";
import {
  basics,
  flag,
  group,
  name,
  number,
  optionalNumber,
  optionalText,
  text,
  typed,
} from "../data/document-fields.ts";
import { ArrayField, DataField, HTMLField, ObjectField, SetField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { Document } from "./document.ts";
import { effectRegistry } from "./durations.ts";

/** V14's change types, at the index of V13's mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Record<string, (current: Loose, value: Loose) => unknown> = {
  multiply: (current, value) => current * value,
  add: (current, value) =>
    Array.isArray(current) ? [...current, value] : typeof current === "boolean" ? current || value : current + value,
  subtract: (current, value) => current - value,
  downgrade: (current, value) => (value < current ? value : current),
  upgrade: (current, value) => (value > current ? value : current),
  override: (_current, value) => value,
};

const typeOf = (change: Data): string => change.type ?? CHANGE_TYPES[change.mode];

export function changesOf(effect: Loose, phase: string | undefined): Data[] {
  const changes: Data[] = isV14()
    ? effect.system.changes.filter((change: Data) => change.phase === phase)
    : effect.changes;
  return changes
    .filter((change) => change.key)
    .map((change) => ({ ...change, effect, priority: change.priority ?? CHANGE_TYPES.indexOf(typeOf(change)) * 10 }));
}

/** V14 only. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Data {
    const value = new DataField({ initial: "" });
    const change = group({ key: text(), type: text("add"), value, phase: text("initial"), priority: optionalNumber() });
    return { changes: new ArrayField(change) };
  }
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  static override defineSchema(): Data {
    const change = group({ key: text(), mode: number(2), value: text(), priority: optionalNumber() });
    return {
      ...basics(),
      ...typed("ActiveEffect"),
      ...(isV14() ? { showIcon: number(1), start: new ObjectField() } : { changes: new ArrayField(change) }),
      name: name(),
      img: optionalText(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: optionalText(),
      duration: new ObjectField(),
      statuses: new SetField(text()),
      sort: number(0),
    };
  }

  static override migrateData(source: Data): Data {
    if (!isV14() || !Array.isArray(source.changes)) return source;
    const changes = source.changes.map((change: Data) => ({ ...change, type: typeOf(change) }));
    return { ...source, system: { ...source.system, changes } };
  }

  static async fromStatusEffect(statusId: string, options: Data = {}): Promise<Loose> {
    const status = CONFIG.statusEffects.find((entry: Data) => entry.id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, ...data } = deepClone(status);
    const statuses = [...new Set([id, ...(data.statuses ?? [])])];
    return new this.implementation({ showIcon: 2, ...data, name: game.i18n.localize(data.name), statuses }, options);
  }

  static get registry(): Loose {
    return isV14() ? effectRegistry : undefined;
  }

  override async _preCreate(data: Data, options: Data, user: Loose): Promise<unknown> {
    if (isV14() && this.duration.value && !data.start) this.updateSource({ start: { time: game.time.worldTime } });
    return super._preCreate(data, options, user);
  }

  get isSuppressed(): boolean {
    return this.system.isSuppressed ?? (isV14() && Boolean(this.duration.expired));
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return Boolean(isV14() ? value : seconds || rounds || turns || this.statuses.size);
  }
  /** Whether the token and the tracker show it. */
  get hasIcon(): boolean {
    if (!this.img) return false;
    return isV14() && this.showIcon !== 1 ? this.showIcon === 2 : this.isTemporary;
  }
  get target(): Loose {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** Returns the values that it set, by path. */
  apply(actor: Loose, change: Data): Data {
    const operation = OPERATIONS[typeOf(change)];
    if (!operation) return {};
    const current = getProperty(actor, change.key);
    const field = actor.system.schema?.getField(change.key.replace(/^system\./, ""));
    const cast = { number: Number, boolean: (raw: unknown) => String(raw) === "true" }[typeof current as string];
    const given = cast ? cast(change.value) : change.value;
    const result = current === undefined || current === null ? given : operation(current, given);
    const value = field ? field.clean(result) : result;
    if (field?.validate(value)) return {};
    setProperty(actor, change.key, value);
    return { [change.key]: value };
  }
}
