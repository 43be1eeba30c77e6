/** Explanations on hover and on focus; Foundry's own tooltip ignores the keyboard. Everything is set as text. */
import { el } from "./elements.ts";
import type { SumLine } from "./sum-lines.ts";

const ID = "dw-tip";
let open: { owner: HTMLElement; tip: HTMLElement } | undefined;

function hide(): void {
  open?.owner.removeAttribute("aria-describedby");
  open?.tip.remove();
  open = undefined;
}

function build({ dataset: { dwSum, dwTip } }: HTMLElement): HTMLElement {
  const lines = (JSON.parse(dwSum || "[]") as SumLine[]).map(([label, value]) =>
    el("div", {}, el("span", {}, label), el("b", {}, value)),
  );
  lines.at(-1)?.classList.add("dw-total");
  return el("aside.doomed-world.dw-tip.dw-dark", { id: ID, role: "tooltip" }, ...lines, dwTip && el("p", {}, dwTip));
}

function show({ target }: Event): void {
  const owner = (target as Element).closest?.<HTMLElement>("[data-dw-sum], [data-dw-tip]");
  if (owner === open?.owner) return;
  hide();
  if (!owner?.dataset.dwSum && !owner?.dataset.dwTip) return;
  const { body, documentElement: view } = owner.ownerDocument;
  const tip = body.appendChild(build(owner));
  const box = owner.getBoundingClientRect();
  const left = box.left + (box.width - tip.offsetWidth) / 2;
  const below = box.bottom + 6;
  const top = below + tip.offsetHeight < view.clientHeight ? below : box.top - 6 - tip.offsetHeight;
  tip.style.left = `${Math.max(4, Math.min(left, view.clientWidth - tip.offsetWidth - 4))}px`;
  tip.style.top = `${Math.max(4, top)}px`;
  owner.setAttribute("aria-describedby", ID);
  open = { owner, tip };
}

function showForKeyboard(event: Event): void {
  if ((event.target as Element).matches(":focus-visible")) show(event);
}

/** Listening twice is harmless, so a window that may be detached from the page listens for itself too. */
export function showTipsIn(root: HTMLElement): void {
  root.addEventListener("pointerover", show);
  root.addEventListener("focusin", showForKeyboard);
  for (const type of ["pointerleave", "pointerdown", "focusout", "keydown", "dragstart"]) {
    root.addEventListener(type, hide);
  }
}
