/** The size of a fight's chat log, and how much a long log slows the browser. */
import { openTab } from "../browser/support/board.ts";
import { seedDice } from "../browser/support/dice.ts";
import { createFight } from "../browser/support/world.ts";
import { rounded, stopwatch } from "./probes.ts";

const CASTS = {
  d100: { hero: "sellsword", foe: "bandit", attack: "singleAttack" },
  d20: { hero: "soldier", foe: "thug", attack: "strike" },
};

/** Runs in the page. */
async function shipped([ruleset, key]) {
  for (const pack of game.packs.filter(
    ({ documentName, collection }) =>
      documentName === "Actor" && collection.includes(ruleset) && collection.endsWith(game.i18n.lang),
  )) {
    const found = (await pack.getDocuments()).find((actor) =>
      JSON.stringify([actor.img, actor.system.key, actor.flags]).includes(key),
    );
    if (found) return found.toObject();
  }
  throw new Error(`No shipped ${key}.`);
}

/** The players' fighters against the GM's, with cards folded. */
export async function skirmish(harness, ruleset, heroes, foes, language = "ru") {
  const gm = await harness.join("gm", { language, folded: true });
  // tsx wraps each named inner function in this call, also in the functions that are sent to the page.
  await gm.evaluate("void (globalThis.__name = (named) => named)");
  const side = async (key, count, place, rest) => {
    const { name, type, system, items, img } = await gm.evaluate(shipped, [ruleset, key]);
    const token = { texture: { src: img } };
    return Array.from({ length: count }, (_, n) => {
      return { name: `${name} ${n + 1}`, type, system, items, token, at: place(n), ...rest };
    });
  };
  const { hero, foe, attack } = CASTS[ruleset];
  // Everyone starts within reach of an enemy.
  const gap = foes > heroes ? 2 : 1;
  const beside = (n) => (gap === 1 ? [n, 1] : [Math.min(n - (n % 2), heroes * 2 - 1), n % 2 ? 3 : 1]);
  await createFight(gm, [
    ...(await side(hero, heroes, (n) => [n * gap, 2], { owner: "player" })),
    ...(await side(foe, foes, beside, {})),
  ]);
  await openTab(gm, "chat");
  await seedDice(gm, 1);
  await gm.evaluate(() => game.combat.startCombat().then(() => true));
  return { gm, playRound: (undoing = false, turns = Infinity) => gm.evaluate(playRound, [attack, undoing, turns]) };
}

/** Runs in the page. Each fighter who can makes one attack on the nearest enemy, and every question gets its best answer. */
async function playRound([action, undoing, turns]) {
  const { api } = game.system;
  const { combat } = game;
  const isUp = ({ actor: { system } }) =>
    !system.dead && (system.down ?? "none") === "none" && !(system.health?.value <= 0);
  async function play(command, options) {
    const reply = await api.submit(command, { quiet: true, ...options });
    for (let open; (open = api.openExchanges().find(({ question }) => question));)
      await api.answer(open.id, open.question.key, open.question.best ?? open.question.options[0].id);
    return reply;
  }
  for (const { round } = combat; combat.round === round && turns-- > 0;) {
    const { token, actor } = combat.combatant;
    const foes = combat.turns.filter((one) => isUp(one) && one.token.disposition !== token.disposition);
    const away = (one) => Math.hypot(one.token.x - token.x, one.token.y - token.y);
    const [foe] = foes.sort((a, b) => away(a) - away(b));
    if (foe && isUp(token)) {
      const reply = await play({ action, actor: actor.uuid, targets: [foe.actor.uuid], force: true });
      if (reply.ok && undoing) await api.undo(reply.exchange);
    }
    const turn = await play({ action: "nextTurn" }, { combat });
    if (!turn.ok) throw new Error(api.say(turn.reason));
  }
}

/** Four against ten for three rounds, then the end of the fight. */
export async function playSkirmish(harness, ruleset, language) {
  const { gm, playRound } = await skirmish(harness, ruleset, 4, 10, language);
  for (let round = 0; round < 3; round++) await playRound();
  await gm.evaluate(() => game.combat.delete().then(() => true));
  await gm.waitForSelector(".dw-states");
  await harness.network.quiet(500);
  return gm;
}

export async function chatLog(open) {
  const gm = await playSkirmish(await open({ seed: true }), "d100");
  // Every card is laid out afresh, so that none is measured by an estimate.
  await gm.addStyleTag({ content: ".chat-message { content-visibility: visible !important }" });
  return gm.evaluate(() => {
    const cards = [...document.querySelectorAll("#sidebar .chat-message")].filter(
      ({ offsetHeight }) => offsetHeight > 0,
    );
    const stored = new Blob([JSON.stringify(game.messages.map((message) => message.toObject()))]).size;
    return {
      logHeightPx: Math.round(cards.at(-1).getBoundingClientRect().bottom - cards[0].getBoundingClientRect().top),
      tallestCardPx: Math.max(...cards.map(({ offsetHeight }) => offsetHeight)),
      storedMessagesKb: Math.round(stored / 1000),
    };
  });
}

/**
 * Every attack is undone at once, so that nobody falls and each round has the same 30 attacks. One fight's first round
 * and another's tenth are played five turns at a time, in turn, so that a passing load weighs on both alike.
 */
export async function longFight(open) {
  const begin = async () => {
    const harness = await open({ seed: true });
    const { gm, playRound } = await skirmish(harness, "d100", 15, 15);
    return { playRound, time: await stopwatch(harness, gm), spent: 0 };
  };
  const long = await begin();
  for (let round = 1; round < 10; round++) await long.playRound(true);
  const fresh = await begin();
  for (let turn = 0; turn < 30; turn += 5)
    for (const fight of [fresh, long]) fight.spent += await fight.time(() => fight.playRound(true, 5));
  const ratio = rounded(long.spent / fresh.spent, 2);
  return { tenthRound: { fromMs: rounded(fresh.spent), toMs: rounded(long.spent), ratio } };
}
