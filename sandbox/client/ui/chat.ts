import type { Data, Loose } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game, isV14, ui } from "../core/host.ts";
import { escapeHTML, parseElement, saveDataToFile } from "../core/utils.ts";
import { rollAsSpeaker } from "../dice/inline.ts";
import { modeSetting } from "../documents/message.ts";
import { AbstractSidebarTab } from "./tab.ts";

const BATCH = 100;

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static NOTIFY_DURATION = 5000;
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      deleteMessage: (_event: Event, target: Loose) =>
        game.messages.get(target.closest(".message").dataset.messageId).delete(),
      rollMode: (_event: Event, target: Loose) => game.settings.set("core", modeSetting(), target.dataset.mode),
      toggleWhisper(_event: Event, target: Loose) {
        const message = game.messages.get(target.closest(".message").dataset.messageId);
        const gms = message.constructor.getWhisperRecipients("gm").map((user: Loose) => user.id);
        return message.update({ whisper: message.whisper.length ? [] : gms, blind: false });
      },
      export() {
        const entries = game.messages.contents.map((message: Loose) => message.export());
        saveDataToFile(entries.join("\n\n"), "text/plain", "chat-log.txt");
      },
      async flush() {
        if (await DialogV2.confirm({ window: { title: "CHAT.Clear" } }))
          await CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true });
      },
    },
  };
  #queue: Promise<unknown> = Promise.resolve();
  #atBottom = true;
  #notifications = parseElement(`<ol id="chat-notifications" class="chat-log plain themed theme-light"></ol>`);

  override async _renderHTML(): Promise<string> {
    const { localize } = game.i18n;
    const button = (attributes: string, { icon, label }: Data): string =>
      `<button type="button" class="icon ${icon}" ${attributes} data-tooltip="${label}" aria-label="${localize(label)}"></button>`;
    const modes = Object.entries<Data>(isV14() ? CONFIG.ChatMessage.modes : CONFIG.Dice.rollModes);
    return `<div class="chat-scroll" tabindex="0"><ol class="chat-log plain themed theme-light"></ol></div>
      <div id="chat-controls">${modes.map(([mode, look]) => button(`data-action="rollMode" data-mode="${mode}"`, look)).join("")}
      ${game.user.isGM ? button(`data-action="export"`, { icon: "fa-solid fa-floppy-disk", label: "CHAT.Export" }) : ""}
      ${game.user.isGM ? button(`data-action="flush"`, { icon: "fa-solid fa-trash", label: "CHAT.Clear" }) : ""}</div>
      <textarea id="chat-message" rows="2" aria-label="${localize("CHAT.Message")}" placeholder="${localize("CHAT.Message")}"></textarea>`;
  }
  override _replaceHTML(html: string, content: HTMLElement, { isFirstRender }: Data): void {
    if (isFirstRender) content.innerHTML = html;
  }
  override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    this.log = this.element.querySelector(".chat-log");
    document.querySelector("#ui-right-column-1")?.append(this.#notifications);
    const scroll = this.log.parentElement;
    scroll.addEventListener("scroll", () => {
      this.#atBottom = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 40;
      if (!scroll.scrollTop && !this.#atBottom) void this.#inTurn(() => this.#renderOlder());
    });
    // The log follows its own size and each new message, but not a message that grows.
    new ResizeObserver(() => this.#atBottom && this.scrollBottom()).observe(scroll);
    this.element.querySelector("textarea").addEventListener("keydown", (event: Loose) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      this.processMessage(event.target.value.trim()).then(
        () => (event.target.value = ""),
        (error) => ui.notifications.error(escapeHTML(error.message), { console: false }),
      );
    });
    this.showMode();
    await this.#inTurn(() => this.#renderOlder());
    await this.scrollBottom();
  }

  get isAtBottom(): boolean {
    return this.#atBottom;
  }

  #inTurn(work: () => Promise<unknown>): Promise<unknown> {
    return (this.#queue = this.#queue.then(work).catch(console.error));
  }
  #row(id: string): HTMLElement | null {
    return this.log.querySelector(`:scope > [data-message-id="${id}"]`);
  }
  async #renderOlder(): Promise<void> {
    const all: Loose[] = game.messages.contents;
    const oldest = this.log.firstElementChild?.dataset.messageId;
    const older = all.slice(0, oldest ? all.findIndex((message) => message.id === oldest) : undefined).slice(-BATCH);
    this.log.prepend(
      ...(await Promise.all(older.filter((message) => message.visible).map((message) => message.renderHTML()))),
    );
  }

  /** Puts a message that has become visible in its place. */
  async #insert(message: Loose): Promise<void> {
    const element = await message.renderHTML();
    const later = [...this.log.children].find(
      (row) => game.messages.get(row.dataset.messageId)?.timestamp > message.timestamp,
    );
    this.log.insertBefore(element, later ?? null);
  }

  showMode(): void {
    const mode = game.settings.get("core", modeSetting());
    for (const button of this.element.querySelectorAll("[data-mode]"))
      button.ariaPressed = String(button.dataset.mode === mode);
  }
  async scrollBottom(): Promise<void> {
    this.#atBottom = true;
    this.log.parentElement.scrollTop = this.log.parentElement.scrollHeight;
  }
  async processMessage(text: string): Promise<Loose> {
    const messages = CONFIG.ChatMessage.documentClass;
    const data = { speaker: messages.getSpeaker() };
    if (!text || !Hooks.call("chatMessage", this, text, data)) return undefined;
    const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
    return formula ? rollAsSpeaker(formula) : messages.create({ ...data, content: text });
  }

  postOne(message: Loose): Promise<unknown> {
    return this.#inTurn(async () => {
      if (!message.visible || this.#row(message.id)) return;
      this.log.append(await message.renderHTML());
      if (message.isAuthor || this.#atBottom) await this.scrollBottom();
      this.notify(message, { newMessage: true });
    });
  }

  #popUp(id: string): HTMLElement | null {
    return this.#notifications.querySelector(`[data-message-id="${id}"]`);
  }
  /** Outside the Chat tab a new message pops up for a while. An update raises nothing by itself. */
  notify(message: Loose, { newMessage = false }: Data = {}): void {
    if (this.active || !newMessage) return;
    void this.#inTurn(async () => {
      const element = await message.renderHTML();
      this.#notifications.append(element);
      setTimeout(() => this.#popUp(message.id)?.remove(), ChatLog.NOTIFY_DURATION);
    });
  }
  updateMessage(message: Loose): Promise<unknown> {
    return this.#inTurn(async () => {
      const [row, popUp] = [this.#row(message.id), this.#popUp(message.id)];
      if (message.visible && game.messages.has(message.id)) popUp?.replaceWith(await message.renderHTML());
      else popUp?.remove();
      if (!message.visible || !game.messages.has(message.id)) row?.remove();
      else if (row) row.replaceWith(await message.renderHTML());
      else if (message.timestamp >= (game.messages.get(this.log.firstElementChild?.dataset.messageId)?.timestamp ?? 0))
        await this.#insert(message);
    });
  }
  onWrite({ action, type }: Operation, written: Loose[]): void {
    if (type !== "ChatMessage") return;
    const messages = action === "create" ? written.slice(-BATCH) : written;
    for (const message of messages) void (action === "create" ? this.postOne(message) : this.updateMessage(message));
  }
}
