import type { Data, Loose } from "../../common/objects.ts";
import { CONFIG, host } from "../core/host.ts";
import { cleanHTML, escapeHTML, parseElement } from "../core/utils.ts";
import { INLINE_ROLLS } from "../dice/inline.ts";

async function contentLink([, uuid = "", hash, label]: RegExpMatchArray): Promise<HTMLElement> {
  const target = await host.fromUuid(uuid);
  const name = escapeHTML(label ?? target?.name ?? uuid);
  if (!target)
    return parseElement(`<a class="content-link broken"><i class="fa-solid fa-link-slash" inert></i>${name}</a>`);
  return parseElement(
    `<a class="content-link" draggable="true" data-link data-uuid="${escapeHTML(uuid)}" data-hash="${escapeHTML(hash ?? "")}"><i class="fa-solid fa-file-lines" inert></i>${name}</a>`,
  );
}

async function enrichText(root: HTMLElement, { pattern, enricher }: Data, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await enricher(match, options);
      if (!replacement) continue;
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(replacement);
    }
  }
}

export const TextEditor = {
  get implementation(): Loose {
    return TextEditor;
  },
  async enrichHTML(content: string, options: Data = {}): Promise<string> {
    const root = document.createElement("div");
    root.innerHTML = String(content ?? "");
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const links = { pattern: /@UUID\[([^#\]]+)(?:#([^\]]+))?\](?:\{([^}]+)\})?/g, enricher: contentLink };
    for (const config of [links, INLINE_ROLLS, ...CONFIG.TextEditor.enrichers]) await enrichText(root, config, options);
    return root.innerHTML;
  },
  getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    } catch {
      return {};
    }
  },
};

/** Stands in for the rich text editor with an editable block. It fires `change` when it saves. */
class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  readonly #internals = this.attachInternals();
  #value: string | undefined;
  #content = document.createElement("div");

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get open(): boolean {
    return this.#content.isContentEditable;
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }
  get value(): string {
    return this.open ? this.#content.innerHTML : (this.#value ?? this.getAttribute("value") ?? "");
  }
  set value(value: string) {
    this.#value = value;
    this.#content.innerHTML = cleanHTML(value);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.value;
    this.removeAttribute("value");
    this.#content.className = "editor-content";
    this.#content.append(...this.childNodes);
    const button = parseElement(`<button type="button" class="icon toggle fa-solid fa-pen-to-square"></button>`);
    button.ariaLabel = host.localize("EDITOR.Edit");
    button.addEventListener("click", () => (this.open ? this.#save() : this.#edit(true)));
    this.classList.add("editor", "prosemirror", "inactive");
    this.append(this.#content, button);
    if (!this.hasAttribute("toggled")) this.#edit(true);
  }

  #edit(open: boolean): void {
    if (open) this.#content.innerHTML = cleanHTML(this.value);
    this.#content.contentEditable = String(open);
    this.toggleAttribute("open", open);
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    if (open && this.hasAttribute("toggled")) this.#content.focus();
  }

  #save(): void {
    const { value } = this;
    if (this.hasAttribute("toggled")) this.#edit(false);
    this.value = value;
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
