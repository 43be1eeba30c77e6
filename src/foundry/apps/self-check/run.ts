import { CONTAINER } from "../../../engine/container.ts";
import { actorTypes } from "../../../engine/ruleset.ts";
import { RULESETS } from "../../../rules/index.ts";
import { sleep } from "../../host/sleep.ts";
import { tr } from "../../host/i18n.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { type TestFight, fightSteps, createTestFight } from "./fight.ts";
import { PROBES } from "./probes.ts";
import { assert, removeTemporary, createTemporary, NotTestable } from "./temporary.ts";

const TIMEOUT_MS = 60_000;

export interface Result {
  name: string;
  /** Passed, failed, or could not be tried. */
  mark: "✓" | "✗" | "?";
  /** A figure, the error, or what the check needs. */
  detail: string;
}

async function showSheet(document: Actor.Implementation | Item.Implementation): Promise<void> {
  const { sheet } = document;
  assert(sheet instanceof foundry.applications.api.ApplicationV2, "sheet");
  try {
    await sheet.render({ force: true });
    assert(sheet.element.querySelector("[data-application-part]"), "sheet.element");
  } finally {
    await sheet.close({ animate: false });
    // The document is deleted at once, because the rules would otherwise roll on an empty wound table.
    await document.delete();
  }
}

type Check = (kind: string, what: string, job: () => unknown) => Promise<boolean>;

const checker =
  (tell: (result: Result) => void): Check =>
  async (kind, what, job) => {
    const name = tr(`selfcheck.check.${kind}`, { what });
    try {
      const detail = await Promise.race([job(), sleep(TIMEOUT_MS).then(() => assert(false, `< ${TIMEOUT_MS} ms`))]);
      tell({ name, mark: "✓", detail: String(detail ?? "") });
      return true;
    } catch (error) {
      if (error instanceof NotTestable) tell({ name, mark: "?", detail: error.message });
      else {
        console.warn(error);
        tell({ name, mark: "✗", detail: String(error) });
      }
      return false;
    }
  };

async function checkContent(check: Check): Promise<void> {
  for (const ruleset of RULESETS) {
    for (const type of [...actorTypes(ruleset), ...Object.keys(ruleset.items)]) {
      const kind = type in ruleset.items ? Item : Actor;
      await check("sheet", type, async () =>
        showSheet(await createTemporary<Actor.Implementation | Item.Implementation>(kind.implementation, { type })),
      );
    }
  }
  await check("sheet", CONTAINER, async () =>
    showSheet(await createTemporary<Actor.Implementation>(Actor.implementation, { type: CONTAINER })),
  );
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID)) {
    await check("pack", pack.metadata.name, async () => {
      const { length } = await pack.getDocuments();
      assert(length > 0 && length === pack.index.size, `${length} === ${pack.index.size || "?"}`);
      return length;
    });
  }
}

/**
 * Reports each check as it ends. A failed fight step skips the rest of that fight. `only` limits the run to those
 * probes.
 */
export async function runSelfCheck(tell: (result: Result) => void, only?: readonly string[]): Promise<void> {
  const check = checker(tell);
  const probes = Object.entries(PROBES).filter(([name]) => only?.includes(name) ?? true);
  await check("leftovers", "", removeTemporary);
  if (!only) await checkContent(check);
  for (const ruleset of only ? RULESETS.slice(-1) : RULESETS) {
    let fight: TestFight | undefined;
    let going = await check("arena", ruleset.id, async () => void (fight = await createTestFight(ruleset)));
    // The probes run on the last ruleset's fight only. They change nothing that the fight reads.
    for (const [name, probe] of ruleset === RULESETS.at(-1) ? probes : [])
      await check("probe", name, async () => assert(fight && (await probe(fight)), name));
    for (const [kind, step] of only ? [] : Object.entries(fightSteps(ruleset)))
      going &&= await check(kind, ruleset.id, () => fight && step(fight));
  }
  await check("cleanup", "", removeTemporary);
}
