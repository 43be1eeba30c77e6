import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";
import ts from "typescript";

const source = ts
  .transpile(readFileSync("src/foundry/ui/redraw.ts", "utf8"), { target: ts.ScriptTarget.ES2023 })
  .replace(/^import .*|^export /gm, "");

test.beforeEach(async ({ page }) => {
  await page.setContent('<div id="window"><main data-application-part="body"></main></div>');
  await page.addScriptTag({ path: "node_modules/idiomorph/dist/idiomorph.js" });
  await page.addScriptTag({
    content: `${source}
      globalThis.show = (innerHTML) => {
        const body = Object.assign(document.createElement("main"), { innerHTML });
        body.dataset.applicationPart = "body";
        redraw({ body }, document.querySelector("#window"));
      };`,
  });
});

const show = (page, html) => page.evaluate((html) => globalThis.show(html), html);

test("a row with a key keeps its element when the rows are reordered @once", async ({ page }) => {
  const rows = (...keys) => keys.map((key) => `<p data-key="${key}">${key}</p>`).join("");
  await show(page, rows("a", "b", "c"));
  const kept = await page.getByText("b").elementHandle();
  await show(page, rows("d", "c", "b"));
  await expect(page.locator("p")).toHaveText(["d", "c", "b"]);
  expect(await kept.evaluate((row) => row === document.querySelector("p:last-child"))).toBe(true);
});

test("an editor is never copied, and is replaced only when its key changes @once", async ({ page }) => {
  await page.evaluate(() =>
    customElements.define(
      "prose-mirror",
      class extends HTMLElement {
        constructor() {
          super();
          this.value = this.getAttribute("value");
          this.removeAttribute("value");
        }
      },
    ),
  );
  const values = [];
  for (const [key, value] of [
    [1, "first"],
    [1, "ignored"],
    [2, "second"],
  ]) {
    await show(page, `<section><prose-mirror data-key="${key}" value="${value}"></prose-mirror></section>`);
    values.push(await page.locator("prose-mirror").evaluate((editor) => editor.value));
  }
  expect(values).toEqual(["first", "first", "second"]);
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
  const form = (
    chosen,
  ) => `<input value="1"><input type="checkbox"><textarea>a</textarea><input data-dw-unbound value="2">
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
