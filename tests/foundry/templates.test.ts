import { existsSync, readdirSync, readFileSync } from "node:fs";

import { expect, test } from "vitest";

test("every template that the source names exists", () => {
  const named = readdirSync("src/foundry", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [...readFileSync(`src/foundry/${file}`, "utf8").matchAll(/templatePath\("([^"]+)"\)/g)])
    .map(([, name]) => `templates/${name}.hbs`);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((path) => !existsSync(path))).toEqual([]);
});
