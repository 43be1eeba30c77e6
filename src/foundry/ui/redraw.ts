/** Redraws a window in place, so that a change made by someone else does not interrupt the user. */
import { Idiomorph } from "idiomorph";

const TYPED = "data-dw-typed";
const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio])";
let redrawing = false;

/**
 * Marks a box with unsaved text, so that a redraw skips it, and makes sure that it fires one change event at the
 * end.
 */
export function trackUnsavedText(frame: HTMLElement): void {
  const on = (type: string, handle: (box: Element, event: Event) => void): void =>
    frame.addEventListener(
      type,
      (event) => (event.target as Element).matches(TEXT_BOX) && handle(event.target as Element, event),
      true,
    );
  on("input", (box) => box.setAttribute(TYPED, ""));
  // A redraw may move the focused box, and the browser then reports a change too early and not again.
  on("change", (box, event) => (redrawing ? event.stopImmediatePropagation() : box.removeAttribute(TYPED)));
  on("focusout", (box) => box.hasAttribute(TYPED) && box.dispatchEvent(new Event("change", { bubbles: true })));
}

/** Not `instanceof`, which fails in a window that V14 has detached from the page. */
const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

function mayUpdate(shown: Node, drawn: Node): boolean {
  if (!isElement(shown) || !isElement(drawn)) return true;
  if (shown.matches(`[${TYPED}], [data-dw-unbound], prose-mirror`)) return false;
  if (shown.localName === "details") drawn.toggleAttribute("open", shown.hasAttribute("open"));
  return true;
}

/** Idiomorph tells elements apart by id, and an id must be unique on the page, so each `data-key` gets a prefix. */
function giveIds(part: Element, prefix: string): void {
  for (const element of part.querySelectorAll("[data-key]:not([id])"))
    element.id = `${prefix}-key-${element.getAttribute("data-key")}`;
}

const idsIn = (root: Element): string[] => [...root.querySelectorAll("[id]")].map(({ id }) => id);

/**
 * A wholly new element is held back during the morph and then put in as it is. Idiomorph would otherwise reuse a
 * neighbour for it, which may have the focus, or insert a copy, in which Foundry's editor would lose its text.
 */
function morph(shown: Element, drawn: Element): void {
  const known = new Set(idsIn(shown));
  const added: Element[] = [];
  for (const element of drawn.querySelectorAll("[id]")) {
    if (known.has(element.id) || !drawn.contains(element)) continue;
    if (!element.matches("prose-mirror") && idsIn(element).some((id) => known.has(id))) continue;
    element.replaceWith(Object.assign(document.createElement("template"), { id: element.id }));
    added.push(element);
  }
  Idiomorph.morph(shown, drawn, { callbacks: { beforeNodeMorphed: mayUpdate } });
  for (const element of added) shown.querySelector(`template#${CSS.escape(element.id)}`)?.replaceWith(element);
}

/**
 * Updates the parts on screen to match newly rendered ones: focus, scroll, half-typed text, an open menu
 * and a click in progress all survive. Returns the parts that are not on screen yet.
 */
export function redraw(parts: unknown, content: HTMLElement): Record<string, HTMLElement> {
  const focused = content.ownerDocument.activeElement as HTMLElement | null;
  const near: HTMLElement[] = [];
  for (let element = focused; element && content.contains(element); element = element.parentElement) near.push(element);

  const fresh: Record<string, HTMLElement> = {};
  redrawing = true;
  for (const [id, drawn] of Object.entries(parts as Record<string, HTMLElement>)) {
    giveIds(drawn, `${content.closest("[id]")?.id}-${id}`);
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    if (!shown) fresh[id] = drawn;
    else morph(shown, drawn);
  }
  redrawing = false;

  // A moved element loses focus, and a removed one would send a keyboard user back to the top of the page.
  if (focused && near.length && !content.contains(content.ownerDocument.activeElement)) {
    const next = focused.isConnected
      ? focused
      : near.find((element) => element.isConnected)?.querySelector<HTMLElement>("button:enabled, input:enabled");
    next?.focus({ preventScroll: true });
  }
  return fresh;
}
