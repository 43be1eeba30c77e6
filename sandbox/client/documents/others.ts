import { ADVENTURE_TYPES, COLLECTIONS } from "../../common/hierarchy.ts";
import type { Data, Loose } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game, isV14, ui } from "../core/host.ts";
import {
  basics,
  EmbeddedCollectionField,
  flag,
  group,
  listed,
  name,
  number,
  optionalText,
  ReferenceField,
  text,
} from "../data/document-fields.ts";
import { ArrayField, HTMLField, ObjectField } from "../data/fields.ts";
import { Document } from "./document.ts";

/** The permissions that a player has in a new world. */
const PLAYER_PERMISSIONS = ["MACRO_SCRIPT", "MANUAL_ROLLS", "MESSAGE_WHISPER", "QUERY_USER", "TOKEN_CONFIGURE"];

export class User extends Document {
  static override documentName = "User";

  static override defineSchema(): Data {
    const avatar = optionalText("icons/svg/mystery-man.svg");
    const character = new ReferenceField("actors");
    return {
      ...basics(),
      name: name(),
      role: number(1),
      color: text("#888888"),
      avatar,
      character,
      hotbar: new ObjectField(),
    };
  }
  override _configure(options: Data): void {
    super._configure(options);
    const targets = new Set<Loose>();
    Object.defineProperty(targets, "ids", { get: () => [...targets].map((token) => token.id) });
    Object.assign(this, { active: false, targets, viewedScene: null });
  }
  get isGM(): boolean {
    return this.role >= 3;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }
  can(permission: string): boolean {
    return this.hasPermission(permission);
  }
  hasPermission(permission: string): boolean {
    return this.isGM || PLAYER_PERMISSIONS.includes(permission);
  }
  override getUserLevel(user: Loose): number {
    return user === this ? 3 : 0;
  }
  async assignHotbarMacro(macro: Loose, slot?: number | string): Promise<Loose> {
    const place = slot ?? Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !this.hotbar[free]);
    return this.update({ hotbar: { [String(place)]: macro?.id ?? null } });
  }
}

export class Setting extends Document {
  static override documentName = "Setting";

  static override defineSchema(): Data {
    return { ...basics(), key: name(), value: text() };
  }
  override _onCreate(_data: Data, options: Data, userId: string): void {
    game.settings._changed(this.key, options, userId);
  }
  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    game.settings._changed(this.key, options, userId);
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Data {
    return { ...listed(), type: name(), color: optionalText(), sorting: text("a") };
  }
  get contents(): Loose[] {
    return game[COLLECTIONS[this.type] ?? this.type].filter((document: Loose) => document.folder === this);
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  static override defineSchema(): Data {
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): Data {
    return {
      ...basics(),
      name: name(),
      type: text("text"),
      title: group({ show: flag(true), level: number(1) }),
      text: group({ content: new HTMLField(), format: number(1) }),
      src: optionalText(),
      sort: number(0),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";

  static override defineSchema(): Data {
    return {
      ...listed(),
      ...{ img: optionalText(), description: new HTMLField(), formula: text() },
      ...{ replacement: flag(true), displayRoll: flag(true) },
      results: new EmbeddedCollectionField("TableResult"),
    };
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";

  static override defineSchema(): Data {
    return {
      ...basics(),
      ...{ type: text("text"), name: text(), img: optionalText(), description: new HTMLField() },
      ...{ documentUuid: optionalText(), weight: number(1), range: new ArrayField(number(0)), drawn: flag() },
    };
  }
}

export class Macro extends Document {
  static override documentName = "Macro";

  static override defineSchema(): Data {
    const author = new ReferenceField("users", { initial: () => game.userId });
    const img = optionalText("icons/svg/d20-grey.svg");
    return { ...listed(), type: text("chat"), author, img, scope: text("global"), command: text() };
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  async execute(scope: Data = {}): Promise<unknown> {
    const messages = CONFIG.ChatMessage.documentClass;
    const speaker = messages.getSpeaker();
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const token = game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.object ?? null;
    const names = {
      speaker,
      actor: messages.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    const AsyncFunction: Loose = (async () => {}).constructor;
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): Data {
    const contents = ADVENTURE_TYPES.map((type) => [COLLECTIONS[type], new ArrayField(new ObjectField())]);
    const about = { img: optionalText(), caption: new HTMLField(), description: new HTMLField() };
    return { ...listed(), ...about, ...Object.fromEntries(contents) };
  }

  /** On V14 a packed V13 scene gets a level with its background. The board goes on reading the scene's own. */
  static override migrateData(source: Data): Data {
    for (const scene of isV14() ? (source.scenes ?? []) : [])
      scene.levels ??= [{ _id: "defaultLevel0000", background: { ...scene.background } }];
    return source;
  }

  /** Keeps ids, and overwrites the documents that the world already has. */
  async import(options: Data = {}): Promise<Data> {
    const [created, updated]: [Data, Data] = [{}, {}];
    for (const type of ADVENTURE_TYPES) {
      const field = COLLECTIONS[type] ?? type;
      const sources: Data[] = this._source[field];
      const known = sources.filter((source) => game[field].has(source._id));
      const fresh = sources.filter((source) => !known.includes(source));
      const { documentClass } = CONFIG[type];
      if (fresh.length) created[type] = await documentClass.createDocuments(fresh, { keepId: true });
      if (known.length) updated[type] = await documentClass.updateDocuments(known, { diff: false, recursive: false });
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
