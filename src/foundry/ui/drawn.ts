/** Elements that must be found again. A search of the page for them would get slower as the chat log grows. */
export class Drawn {
  readonly #known = new WeakSet<Element>();
  readonly #references = new Set<WeakRef<Element>>();

  add(element: Element): void {
    if (this.#known.has(element)) return;
    this.#known.add(element);
    this.#references.add(new WeakRef(element));
  }

  /** Includes those that are not on the page, because Foundry calls its render hooks before it inserts some. */
  all(): Element[] {
    for (const reference of this.#references) if (!reference.deref()) this.#references.delete(reference);
    return [...this.#references].flatMap((reference) => reference.deref() ?? []);
  }
}
