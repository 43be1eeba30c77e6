/** Makes one element like another in place. A library for this would be a sixtieth of the start-up script. */

/** Not `instanceof`, which fails in a window that has been detached from the page. */
const isElement = (node: Node): node is HTMLInputElement => node.nodeType === Node.ELEMENT_NODE;

const keyOf = (node: Node): string => (isElement(node) ? (node.getAttribute("data-key") ?? node.id) : "");

/** The first node from `next` on that has no key and can become `drawn`. Text is not worth a search. */
function likeness(drawn: Node, next: Node | null): Node | null {
  while (next && (keyOf(next) || next.nodeName !== drawn.nodeName)) next = isElement(drawn) ? next.nextSibling : null;
  return next;
}

function copyAttributes(shown: Element, drawn: Element): void {
  for (const name of shown.getAttributeNames()) if (!drawn.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of drawn.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
}

/**
 * An element with a `data-key` or an id is kept wherever it has moved to; the others are matched in order. One that
 * `mayUpdate` turns down is left as it is, with all that it holds. `drawnRoot` is used up.
 */
export function morph(root: Element, drawnRoot: Element, mayUpdate: (shown: Element, drawn: Element) => boolean): void {
  const keyed = new Map([...root.querySelectorAll("[data-key], [id]")].map((element) => [keyOf(element), element]));

  function twinOf(drawn: Node, next: Node | null): Node {
    const key = keyOf(drawn);
    const twin = key ? keyed.get(key) : likeness(drawn, next);
    keyed.delete(key);
    if (twin?.nodeName === drawn.nodeName) return twin;
    // A new element starts empty, since what belongs in it may already be on the page.
    return isElement(drawn) && mayUpdate(drawn, drawn) ? drawn.cloneNode() : drawn;
  }

  function update(shown: Node, drawn: Node): void {
    if (shown.nodeValue !== drawn.nodeValue) shown.nodeValue = drawn.nodeValue;
    if (!isElement(shown) || !isElement(drawn) || !mayUpdate(shown, drawn)) return;
    const { value, checked } = drawn;
    copyAttributes(shown, drawn);
    let index = 0;
    const dropUpTo = (kept?: Node): void => {
      while (shown.childNodes[index] !== kept) shown.childNodes[index]?.remove();
    };
    for (const child of [...drawn.childNodes]) {
      const next = shown.childNodes[index] ?? null;
      const twin = twinOf(child, next);
      // Moving an element would cost it its focus and its scroll, so those before it go instead.
      if (twin.parentNode === shown) dropUpTo(twin);
      else shown.insertBefore(twin, next);
      update(twin, child);
      index++;
    }
    dropUpTo();
    // Once a control has been used, its attributes no longer decide what it shows.
    if (shown.matches("input, select, textarea") && shown.value !== value) shown.value = value;
    if (shown.checked !== checked) shown.checked = checked;
  }

  update(root, drawnRoot);
}
