import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";
import fc from "fast-check";
import ts from "typescript";

const source = ts.transpile(readFileSync("src/foundry/ui/morph.ts", "utf8"), { target: ts.ScriptTarget.ES2023 });

test.beforeEach(async ({ page }) => {
  await page.setContent("<main></main>");
  await page.addScriptTag({
    type: "module",
    content: `${source}
      const main = document.querySelector("main");
      globalThis.drawn = (innerHTML) => Object.assign(document.createElement("main"), { innerHTML });
      globalThis.show = (html) => morph(main, drawn(html), (shown) => !shown.hasAttribute("data-kept"));`,
  });
});

const show = (page, html) => page.evaluate((html) => globalThis.show(html), html);

test("any tree becomes any other, and a key keeps its element @once", async ({ page }) => {
  const { nodes } = fc.letrec((tie) => ({
    nodes: fc
      .array(
        fc.oneof(
          { depthSize: "small", maxDepth: 4 },
          fc.constantFrom(" ", "a", "<!--b-->"),
          tie("element"),
          tie("element"),
        ),
        { maxLength: 5 },
      )
      .map((all) => all.join("")),
    element: fc
      .tuple(
        fc.constantFrom("div", "span", "section"),
        fc.constantFrom("", "", ...[1, 2, 3, 4, 5].map((key) => `data-key="${key}"`), 'id="six"'),
        fc.subarray(["hidden", 'class="a"', 'title="b"', 'class="c"']),
        tie("nodes"),
      )
      .map(([tag, key, more, inside]) => `<${tag} ${key} ${more.join(" ")}>${inside}</${tag}>`),
  }));
  const faults = await page.evaluate(
    (trees) => {
      const main = document.querySelector("main");
      const only = (root, key) => root.querySelectorAll(key).length === 1 && root.querySelector(key);
      return trees.filter((html) => {
        const keys = ['[data-key="1"]', '[data-key="2"]', "#six"];
        const before = keys.map((key) => only(main, key));
        globalThis.show(html);
        const replaced = keys.some((key, index) => {
          const [was, is] = [before[index], only(main, key)];
          return was && is && was.localName === is.localName && was !== is;
        });
        return replaced || !main.isEqualNode(globalThis.drawn(html));
      });
    },
    fc.sample(nodes, { seed: 1, numRuns: 2000 }),
  );
  expect(faults).toEqual([]);
});

test("focus, the caret and scroll survive what comes and goes around them @once", async ({ page }) => {
  const box = '<div style="height: 40px; overflow: auto"><input value="word"><p style="height: 400px"></p></div>';
  await show(page, `\n${box}\n`);
  await page.locator("input").evaluate((input) => {
    input.focus();
    input.setSelectionRange(2, 2);
    input.parentElement.scrollTop = 90;
  });
  for (const before of ["<h1>New</h1>\n", '<div data-key="row"></div>\n<h1></h1>\n', ""]) {
    await show(page, `\n${before}${box}\n`);
    await expect(page.locator("input")).toBeFocused();
    expect(await page.locator("input").evaluate((one) => [one.selectionStart, one.parentElement.scrollTop])).toEqual([
      2, 90,
    ]);
  }
});

test("controls that have been used show what is drawn, unless they are kept @once", async ({ page }) => {
  const form = (chosen) => `<input value="1"><input type="checkbox"><textarea>a</textarea><input data-kept value="2">
    <select>${["x", "y", "z"].map((id) => `<option ${id === chosen ? "selected" : ""}>${id}</option>`).join("")}</select>
    <input type="radio" name="r" checked><input type="radio" name="r">`;
  await show(page, form("x"));
  for (const box of await page.locator("input:not([type]), textarea").all()) await box.fill("typed");
  await page.locator("[type=checkbox]").check();
  await page.locator("[type=radio]").last().check();
  await page.locator("select").selectOption("z");
  await show(page, form("y"));
  const states = await page
    .locator("input, textarea, select")
    .evaluateAll((all) => all.map((one) => (one.matches("input[type]") ? one.checked : one.value)));
  expect(states).toEqual(["1", false, "a", "typed", "y", true, false]);
});
