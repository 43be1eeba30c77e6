import AxeBuilder from "@axe-core/playwright";
import type { Locator } from "@playwright/test";

const MARK = "data-gallery";

/** Raw keys and ids, text that is cut off or spills, and a window off the screen. Only what is ours is read. */
export const layoutFaults = (what: Locator): Promise<string[]> =>
  what.evaluate((root) => {
    const RAW = /DOOMED\.[\w.]+|\b[A-Z]\w+\.\w{16}\b|\{\+?\w+(\|[^}]*)?\}|\bundefined\b|\bNaN\b|\[object/g;
    const ruler = document.createElement("canvas").getContext("2d");
    const ours = [...root.querySelectorAll(".doomed-world *:not(svg *, option, prose-mirror *)")];
    const visible = ours.filter((element) => element.checkVisibility() && element.clientWidth > 1);
    const spills = visible.filter((element) => {
      const style = getComputedStyle(element);
      if (element.matches("select")) {
        // A see-through list lies over an icon, and shows no text until it is opened.
        if (style.opacity === "0") return false;
        ruler.font = style.font || `${style.fontSize} ${style.fontFamily}`;
        const arrow = style.appearance === "none" ? 0 : 15;
        const room = element.clientWidth - arrow - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
        return ruler.measureText(element.selectedOptions[0]?.text ?? "").width > room;
      }
      // A spreadsheet's preview is meant to scroll sideways.
      if (element.matches(".dw-importer-grid")) return false;
      // An ellipsis is allowed where a tooltip has the whole text.
      if (element.matches("input, textarea") || (style.textOverflow === "ellipsis" && element.dataset.dwTip))
        return false;
      return element.scrollWidth > element.clientWidth + 2;
    });
    const hints = ours.flatMap((element) =>
      ["aria-label", "placeholder", "data-dw-tip", "data-dw-sum"].map((name) => element.getAttribute(name) ?? ""),
    );
    const { left, top, right, bottom } = root.getBoundingClientRect();
    const floats = root.matches(".application, .dw-questions");
    return [
      ...(floats && Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1 ? ["off the screen"] : []),
      ...spills.map(
        (element) =>
          `spills: ${element.tagName}.${element.className} ${(element.selectedOptions?.[0] ?? element).textContent.replace(/\s+/g, " ").slice(0, 60)}`,
      ),
      ...([root.textContent, ...hints].join("\n").match(RAW) ?? []),
    ];
  });

/** Axe's serious and critical findings in our own elements. A window's frame is Foundry's. */
export async function axeFaults(what: Locator): Promise<string[]> {
  await what.evaluate((root, mark) => root.setAttribute(mark, ""), MARK);
  const { violations } = await new AxeBuilder({ page: what.page() })
    .include(`[${MARK}].doomed-world, [${MARK}]:not(.doomed-world) .doomed-world`)
    .exclude(".window-header")
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  await what.evaluate((root, mark) => root.removeAttribute(mark), MARK);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
}
