import type { Data, Loose } from "../../common/objects.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game, isV14 } from "../core/host.ts";
import { escapeHTML, parseElement } from "../core/utils.ts";
import {
  basics,
  DocumentIdField,
  flag,
  group,
  number,
  optionalText,
  ReferenceField,
  typed,
} from "../data/document-fields.ts";
import { ArrayField, HTMLField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { Document } from "./document.ts";

/** V14's names of the modes, by V13's. */
export const MODES: Record<string, string> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
};
export const modeSetting = (): string => (isV14() ? "messageMode" : "rollMode");

class RollField extends StringField {
  override _cast(value: Loose): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  override _validateType(value: string): void {
    if (!JSON.parse(value).evaluated) throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }
}

/** Sets `whisper` and `blind`. Each generation knows only its own names of the modes. */
export function applyMode(data: Data, given?: string): Data {
  const named = !given || given === "roll" ? game.settings.get("core", modeSetting()) : given;
  const mode = isV14() ? named : MODES[named];
  if (![...Object.values(MODES), "ic"].includes(mode))
    throw new Error(`"${named}" is not a ${modeSetting()} of this generation`);
  const gms = game.users.filter((user: Loose) => user.isGM).map((user: Loose) => user.id);
  if (mode === "self") data.whisper = [game.user.id];
  else if (mode === "gm" || mode === "blind") data.whisper = data.whisper?.length ? data.whisper : gms;
  else data.whisper = [];
  data.blind = mode === "blind";
  return data;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  static override defineSchema(): Data {
    return {
      ...basics(),
      ...typed("ChatMessage"),
      style: number(0),
      author: new ReferenceField("users", { initial: () => game.userId }),
      timestamp: number(0, { initial: Date.now }),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: group({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
      emote: flag(),
    };
  }

  static getSpeaker({ scene, actor, token, alias }: Data = {}): Data {
    const spoken =
      token?.document ??
      token ??
      (actor ? actor.getActiveTokens(false, true)[0] : canvas.tokens.controlled[0]?.document);
    const who = actor ?? spoken?.actor ?? game.user.character;
    return {
      scene: (spoken?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: spoken?.id ?? null,
      actor: who?.id ?? null,
      alias: alias ?? spoken?.name ?? who?.name ?? game.user.name,
    };
  }
  static getSpeakerActor(speaker: Data): Loose {
    return game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker.actor) ?? null;
  }
  static getWhisperRecipients(name: string): Loose[] {
    const groups: Data = { gm: (user: Loose) => user.isGM, players: (user: Loose) => !user.isGM };
    return game.users.filter(groups[name.toLowerCase()] ?? ((user: Loose) => user.name === name));
  }

  override prepareDerivedData(): void {
    this.rolls = this._source.rolls.map((json: string) => Roll.fromJSON(json));
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }
  get speakerActor(): Loose {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /** A whispered roll shows to everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }
  /** `blind` hides only a roll from its author. */
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }
  override getUserLevel(user: Loose): number {
    return this.author === user ? 3 : 0;
  }

  override async _preCreate(data: Data, options: Data, user: Loose): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = options[modeSetting()];
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return undefined;
  }

  /** A message's entry in the exported log: what is stored, and nothing that is drawn at render. */
  export(): string {
    const text = parseElement(`<div>${this.content}</div>`).textContent;
    const rolls = this.rolls.map((roll: Loose) => `${roll.formula} = ${roll.result} = ${roll.total}`);
    return [`[${new Date(this.timestamp).toLocaleString(game.i18n.lang)}] ${this.alias}`, text, ...rolls].join("\n");
  }

  async renderHTML({ canDelete = game.user.isGM }: Data = {}): Promise<HTMLElement> {
    const isPrivate = this.isRoll && !this.isContentVisible;
    let content = isPrivate ? "" : await TextEditor.enrichHTML(this.content, { secrets: game.user.isGM });
    if (this.isRoll && !content.includes("<")) {
      content = (await Promise.all(this.rolls.map((roll: Loose) => roll.render({ isPrivate, message: this })))).join(
        "",
      );
    }
    const { localize, format, lang } = game.i18n;
    const flavor = isPrivate ? escapeHTML(format("CHAT.PrivateRollContent", { user: this.author?.name })) : this.flavor;
    const recipients = this.whisper.map((id: string) => game.users.get(id)?.name).join(", ");
    // Foundry has these two in the message's context menu.
    const toggle = this.whisper.length ? "CHAT.RevealMessage" : "CHAT.ConcealMessage";
    const kinds = `${this.whisper.length ? "whisper" : ""} ${this.blind ? "blind" : ""}`;
    const element = parseElement(`<li class="chat-message message flexcol ${kinds}" data-message-id="${this.id}">
      <header class="message-header flexrow">
        <h4 class="message-sender">${escapeHTML(isPrivate ? this.author?.name : this.alias)}</h4>
        <span class="message-metadata">
          <time class="message-timestamp">${new Date(this.timestamp).toLocaleTimeString(lang, { timeStyle: "short" })}</time>
          ${game.user.isGM ? `<a role="button" aria-label="${localize(toggle)}" data-tooltip="${toggle}" data-action="toggleWhisper"><i class="fa-solid fa-eye" inert></i></a>` : ""}
          ${canDelete ? `<a class="message-delete" role="button" aria-label="${localize("Delete")}" data-action="deleteMessage"><i class="fa-solid fa-trash" inert></i></a>` : ""}
        </span>
        ${recipients && !isPrivate ? `<span class="whisper-to">${localize("CHAT.To")}: ${escapeHTML(recipients)}</span>` : ""}
        ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
      </header>
      <div class="message-content">${content}</div>
    </li>`);
    Hooks.callAll("renderChatMessageHTML", this, element, {
      message: this.toObject(),
      user: game.user,
      author: this.author,
    });
    return element;
  }
}

/** Adds the mode method and the table of modes that the generation has. */
export function configureModes(): void {
  const name = isV14() ? "applyMode" : "applyRollMode";
  Object.assign(ChatMessage, { [name]: applyMode });
  ChatMessage.prototype[name] = function (mode: string): void {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  };
  const icons: Data = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user" };
  const modes = Object.entries(MODES).map(([old, mode]) => [
    isV14() ? mode : old,
    { label: `CHAT.MODES.${mode}`, icon: `fa-solid fa-${icons[mode]}` },
  ]);
  if (isV14()) CONFIG.ChatMessage.modes = Object.fromEntries(modes);
  else CONFIG.Dice.rollModes = Object.fromEntries(modes);
}
