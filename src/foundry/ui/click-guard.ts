/** Stops a double click or a held Enter from acting twice, and returns the keyboard to Foundry after a click. */

const BUTTON = "button, [role=button], a[data-action]";

/** The roots in which every button is guarded. Elsewhere on the page, only our own are. */
const roots = new WeakSet<EventTarget>();

function buttonOf({ target, currentTarget }: Event): HTMLElement | null {
  const button = (target as Element).closest<HTMLElement>(BUTTON);
  return (currentTarget && roots.has(currentTarget)) || button?.closest(".doomed-world, .dw-roll-link") ? button : null;
}

function onClick(event: MouseEvent): void {
  const button = buttonOf(event);
  // A click made with the keyboard has a `detail` of 0, and keeps the focus.
  if (!button || event.detail === 0) return;
  // Foundry turns its keybindings off while a button has the focus.
  button.blur();
  if (event.detail === 1) return;
  // The second click is dropped, because another button, such as the next fighter's, may now be under the pointer.
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKey(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== "Enter" || !buttonOf(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Foundry takes Tab for cycling tokens unless the focus is in a form, which would strand a keyboard user on a button. */
function keepTab(event: KeyboardEvent): void {
  if (event.key === "Tab" && (event.target as Element).closest(".doomed-world")) event.stopPropagation();
}

export function guardOwnButtons(page: HTMLElement): void {
  page.addEventListener("click", onClick, true);
  page.addEventListener("keydown", onKey, true);
  page.addEventListener("keydown", keepTab);
}

/** The second click of a double click, or a later one. */
export const isRepeat = (event?: Event): boolean => event?.type === "click" && (event as MouseEvent).detail > 1;

/** Stops the commands that a macro sends at a repeated click on the hotbar. Whatever else the macro does is its own. */
export function guardHotbar(): void {
  let click: MouseEvent | undefined;
  document.addEventListener("click", (event) => (click = event), true);
  // A macro is not handed its click, but it starts while the click is still being dispatched.
  // Afterwards the path is empty.
  const isRepeating = (): boolean =>
    isRepeat(click) && Boolean(click?.composedPath().some((node) => node instanceof Element && node.id === "hotbar"));
  Hooks.on("doomed-world.preAction", () => !isRepeating());
}

/**
 * Guards every button in `root`, and may be called twice. Each window calls it, because V14 can detach it from the
 * page.
 */
export function guardAllButtons(root: HTMLElement): void {
  roots.add(root);
  guardOwnButtons(root);
}
