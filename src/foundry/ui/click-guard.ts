/** What holds for every button that we draw: one press acts once, and a click leaves the keyboard to Foundry. */

const BUTTON = "button, [role=button], a[data-action]";

/** The roots in which every button is guarded. Elsewhere on the page, only our own are. */
const roots = new WeakSet<EventTarget>();

function buttonOf({ target, currentTarget }: Event): HTMLElement | null {
  const button = (target as Element).closest<HTMLElement>(BUTTON);
  return (currentTarget && roots.has(currentTarget)) || button?.closest(".doomed-world, .dw-roll-link") ? button : null;
}

function onClick(event: MouseEvent): void {
  const button = buttonOf(event);
  // A click made by a key has no count, and keeps the focus.
  if (!button || event.detail === 0) return;
  // Foundry turns its keybindings off while a button has the focus.
  button.blur();
  if (event.detail === 1) return;
  // By now another button may be under the pointer, such as the next fighter's.
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKey(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== "Enter" || !buttonOf(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardOwnPresses(page: HTMLElement): void {
  page.addEventListener("click", onClick, true);
  page.addEventListener("keydown", onKey, true);
}

/** Guarding twice is harmless. A window guards itself, since it may be detached from the page. */
export function guardPresses(root: HTMLElement): void {
  roots.add(root);
  guardOwnPresses(root);
}
