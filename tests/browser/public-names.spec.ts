import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

import { actionsOf } from "../../src/engine/perform.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { call, duel, expectStatus, standStill } from "./duel.ts";
import { expect, test } from "./support/index.ts";

const PINNED = "tests/fixtures/public-names.txt";

const GLOBAL = ["--help", "-h", "--lang", "--version", "-V"];

const actionNames = () =>
  RULESETS.flatMap((ruleset) =>
    [...actionsOf(ruleset).values()].flatMap(({ id, params = [] }) => [
      `action ${ruleset.id} ${id}`,
      ...params.map(({ name }) => `action ${ruleset.id} ${id} ${name}`),
    ]),
  );

/** Stored documents and macros point at these by path. */
const pictureNames = () =>
  ["icons", "art"]
    .flatMap((folder) => readdirSync(`dist/${folder}`, { recursive: true }).map((file) => `picture ${folder}/${file}`))
    .filter((name) => name.endsWith(".svg") && !name.includes("/mask/"));

/** Each command and flag that the help lists. */
function commandNames(path = []) {
  const args = ["bin/doomed-world.js", "--lang=en", ...path, "--help"];
  const [flags, commands = ""] = execFileSync(process.execPath, args, { encoding: "utf8" }).split("\nCommands:");
  const listed = flags.match(/(?<=^ {2}(?:-\w, )?)--?[\w-]+/gm) ?? [];
  const inner = (commands.match(/(?<=^ {2})[a-z][\w-]*/gm) ?? []).filter((name) => name !== "help");
  return [
    ...listed
      .filter((flag) => path.length === 0 || !GLOBAL.includes(flag))
      .map((flag) => ["command", ...path, flag].join(" ")),
    ...inner.flatMap((name) => commandNames([...path, name])),
  ];
}

function namesInFoundry() {
  const named = (kind, names) => [...names].map((name) => `${kind} ${name}`);
  const ours = (keys) => [...keys].filter((key) => key.startsWith("doomed-world."));
  return [
    ...named("api", Object.keys(game.system.api)),
    ...named("hook", ours(globalThis.called)),
    ...named(
      "roll",
      CONFIG.Dice.rolls.map(({ name }) => name),
    ),
    ...named(
      "status",
      CONFIG.statusEffects.map(({ id }) => id),
    ),
    ...named("setting", ours(game.settings.settings.keys())),
    ...named("key", ours(game.keybindings.actions.keys())),
    ...["Actor", "Item"].flatMap((kind) =>
      Object.entries(CONFIG[kind].sheetClasses).flatMap(([type, sheets]) =>
        named(`sheet ${type}`, ours(Object.keys(sheets))),
      ),
    ),
  ];
}

test("every name that has been made public is still there @once", async ({ join }) => {
  const gm = await join("gm");
  await gm.evaluate(() => {
    globalThis.called = new Set();
    for (const method of ["call", "callAll"]) {
      const original = Hooks[method];
      Hooks[method] = (name, ...args) => globalThis.called.add(name) && original.call(Hooks, name, ...args);
    }
  });
  const blow = await (await duel(gm, "d20")).swing();
  await standStill(gm, blow);
  await expectStatus(gm, blow, "done");
  await call(gm, "undo", blow);
  await gm.evaluate(() => game.settings.set("doomed-world", "limits", "off"));
  const present = new Set([
    ...(await gm.evaluate(namesInFoundry)),
    ...actionNames(),
    ...commandNames(),
    ...pictureNames(),
  ]);

  // Saving only adds, so that it cannot hide a removal.
  const read = () => readFileSync(PINNED, "utf8").trim().split("\n");
  if (process.env.SAVE_FIXTURES) {
    const all = new Set([...(existsSync(PINNED) ? read() : []), ...present]);
    writeFileSync(PINNED, `${[...all].sort().join("\n")}\n`);
  }
  expect(read().filter((name) => !present.has(name))).toEqual([]);
});
