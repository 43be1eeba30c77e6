import type { Data, Loose } from "../../common/objects.ts";

/** Binds dragging and dropping to the elements that two selectors match. Without `dropSelector` the root takes drops. */
export class DragDrop {
  [option: string]: Loose;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: Data = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }
  can(action: string, selector: string | null): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, callbacks } = this;
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = this.can("dragstart", dragSelector);
      source.ondragstart = (event) => {
        callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const takes = this.can("drop", dropSelector);
    const handler = (action: string): Loose =>
      takes
        ? (event: DragEvent) => {
            event.preventDefault();
            callbacks[action]?.(event);
          }
        : null;
    const whole = !dropSelector || root.matches(dropSelector);
    for (const target of whole ? [root] : root.querySelectorAll<HTMLElement>(dropSelector))
      Object.assign(target, { ondragover: handler("dragover"), ondrop: handler("drop") });
    return this;
  }
}
