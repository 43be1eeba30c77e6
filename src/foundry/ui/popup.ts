import { BaseWindow } from "./window.ts";

let shown: Popup | undefined;

/** A small form that is filled in and sent. One shows at a time, and the focus goes back to where it came from. */
export abstract class Popup<Context extends object = object> extends BaseWindow<Context> {
  #opener: Element | null = null;

  protected abstract send(form: HTMLFormElement): Promise<unknown>;

  async open(): Promise<void> {
    if (shown?.rendered) void shown.close();
    [shown, this.#opener] = [this, document.activeElement];
    await this.render({ force: true });
    this.element
      .querySelector<HTMLElement>("form :is([type=radio]:checked, select, input:not([type=radio]), button)")
      ?.focus();
  }

  protected async dismiss(): Promise<void> {
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
    await this.close();
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.unlessBusy(() => this.send(event.target as HTMLFormElement));
    });
    frame.addEventListener("reset", () => void this.dismiss());
    frame.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry's own Escape would close every window, the palette included.
      event.stopPropagation();
      void this.dismiss();
    });
  }
}
