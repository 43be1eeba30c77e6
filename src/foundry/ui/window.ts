import { oneAtATime } from "./one-at-a-time.ts";
import { guardAllButtons } from "./click-guard.ts";
import { redraw, trackUnsavedText } from "./redraw.ts";
import { showTipsIn } from "./tips.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Api = foundry.applications.api.ApplicationV2.RenderContext;
export type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;

/** An argument that an override only hands to `super`. Spelling its type out overflows the compiler's stack. */
export type PassedOn = never;

/** Adds the listeners that every window needs. Call it once, when the frame is created. */
export function listenToFrame(frame: HTMLElement): void {
  guardAllButtons(frame);
  trackUnsavedText(frame);
  showTipsIn(frame);
}

/**
 * The base of every window that is no document's sheet. A redraw changes elements in place, so listeners go on the
 * frame, once, in `listen`. Give repeated rows a `data-key` that is unique in the part.
 */
export abstract class BaseWindow<Context extends object = object> extends HandlebarsApplicationMixin(ApplicationV2)<
  Context & Api
> {
  static override DEFAULT_OPTIONS: object = { classes: ["doomed-world"] };

  protected readonly unlessBusy = oneAtATime();

  /** What the templates see. */
  protected abstract view(): Context | Promise<Context>;

  protected listen?(frame: HTMLElement): void;

  protected override async _prepareContext(): Promise<Context & Api> {
    return this.view();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToFrame(this.element);
    this.listen?.(this.element);
  }

  protected override _replaceHTML(parts: unknown, content: HTMLElement, options: PassedOn): void {
    super._replaceHTML(redraw(parts, content), content, options);
  }
}
