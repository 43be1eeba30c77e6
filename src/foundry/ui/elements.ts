/**
 * Cards and tracker rows are drawn inside Foundry's synchronous render hooks, where a template cannot be awaited, so
 * they are built as elements. Every string becomes a text node or an attribute, never markup.
 */
import { glyphPath } from "../host/system.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { guardAllButtons } from "./click-guard.ts";

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | false | undefined>;

/** `selector` is a tag and its classes, such as `p.dw-notice.dw-bad`. */
export function el(selector: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag ?? "div");
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

export const symbol = (name: string): HTMLElement => el(`i.fa-solid.fa-${name}`, { "aria-hidden": "true" });

/** A button that ignores clicks while its last one is still being dealt with. */
export function button(
  classes: string,
  attributes: Attributes,
  onClick: () => unknown,
  ...children: Child[]
): HTMLElement {
  const element = el(`button.${classes}`, { type: "button", ...attributes }, ...children);
  const unlessBusy = oneAtATime();
  // A card may be in a window of Foundry's that is detached from the page.
  guardAllButtons(element);
  element.addEventListener("click", (event) => {
    // Foundry's chat messages and tracker rows have click actions of their own.
    event.stopPropagation();
    void unlessBusy(onClick);
  });
  element.addEventListener("dblclick", (event) => event.stopPropagation());
  return element;
}

export const iconButton = (
  name: string,
  label: string,
  onClick: () => unknown,
  attributes: Attributes = {},
): HTMLElement =>
  button("dw-icon-button", { "aria-label": label, "data-dw-tip": label, ...attributes }, onClick, symbol(name));

/** The URL is absolute: in a custom property, a relative one would be resolved against the stylesheet. */
export const glyph = (icon: string): HTMLElement =>
  el("span.dw-icon", { "aria-hidden": "true", style: `--dw-glyph:url(${foundry.utils.getRoute(glyphPath(icon))})` });
