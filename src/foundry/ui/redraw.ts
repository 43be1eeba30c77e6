import { morph } from "./morph.ts";

const TYPED = "data-dw-typed";
const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio])";
let redrawing = false;

/** Marks text that no change event has yet delivered, and sees that it is delivered once, when the user is done. */
export function watchTyping(frame: HTMLElement): void {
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

function mayUpdate(shown: Element, drawn: Element): boolean {
  if (shown.matches(`[${TYPED}], [data-dw-unbound]`)) return false;
  if (shown.localName === "details") drawn.toggleAttribute("open", shown.hasAttribute("open"));
  // Foundry's editor builds its own insides. It is swapped whole, by its key, when the stored text changes.
  return shown.localName !== "prose-mirror";
}

/**
 * Brings the parts on screen into line with newly drawn ones, in place: focus, scroll, half-typed text, an open menu
 * and a click in progress all survive. Returns the parts that are not on screen yet.
 */
export function redraw(parts: unknown, content: HTMLElement): Record<string, HTMLElement> {
  const focused = content.ownerDocument.activeElement as HTMLElement | null;
  const near: HTMLElement[] = [];
  for (let element = focused; element && content.contains(element); element = element.parentElement) near.push(element);

  const fresh: Record<string, HTMLElement> = {};
  redrawing = true;
  for (const [id, drawn] of Object.entries(parts as Record<string, HTMLElement>)) {
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    if (!shown) fresh[id] = drawn;
    else morph(shown, drawn, mayUpdate);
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
