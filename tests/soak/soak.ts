/** Seeded random fights through several clients, over a network that delays, repeats and drops, with reloads. */
import { seededDice } from "../../src/engine/random.ts";
import { newFight, newSeat } from "../../src/engine/state.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { call } from "../browser/duel.ts";
import { createFight, seedDice } from "../browser/support/index.ts";
import { absence } from "./absence.ts";
import { differences, HEIGHT, muster, WIDTH } from "./referee.ts";

/** Chances in a thousand. */
const ODDS = {
  dropped: 6,
  repeated: 150,
  delayed: 100,
  rival: 300,
  undo: 50,
  revise: 150,
  reload: 6,
  cut: 4,
  away: 40,
  withdraw: 200,
  cutAlone: 200,
};
const FIGHT_LENGTH = 100;

/** Reads documents' stored data directly, so that it does not depend on the code under test. */
function storedWorld(ids) {
  const { combat } = game;
  const fighters = ids.map((id) => {
    const actor = fromUuidSync(id);
    const { x, y } = (actor.token ?? canvas.scene.tokens.find(({ actorId }) => actorId === actor.id))._source;
    const { system, items } = actor.toObject();
    return {
      id,
      place: { x: x / 100 + 0.5, y: y / 100 + 0.5 },
      system,
      items: items.map(({ _id, type, name, system }) => ({ id: _id, type, name, system })),
    };
  });
  const seats = combat?.combatants.map(({ actor, initiative, flags }) => ({
    id: actor.uuid,
    band: 0,
    ties: [],
    acted: -1,
    side: null,
    ...flags["doomed-world"]?.seat,
    initiative,
  }));
  const fight = combat
    ? { phase: "gathering", round: 0, current: null, detours: [], ...combat.flags["doomed-world"]?.fight, seats }
    : null;
  return { fighters, fight };
}

async function shipped(ruleset) {
  const read = async (kind) =>
    (await game.packs.get(`doomed-world.${ruleset}-${kind}-en`).getDocuments()).map((one) => one.toObject());
  const item = ({ _id, type, name, system }) => ({ id: _id, type, name, system });
  const fighter = ({ name, type, system, items }) => ({
    name,
    player: type.endsWith("Character"),
    system,
    items: items.map(item),
  });
  const fighters = (await read("actors")).filter(({ type }) => type !== "container");
  return { items: (await read("tables")).map(item), fighters: fighters.map(fighter) };
}

export class Soak {
  counts = {
    exchanges: 0,
    fights: 0,
    refused: 0,
    undone: 0,
    corrected: 0,
    reloads: 0,
    cuts: 0,
    absences: 0,
    alone: 0,
    waited: 0,
    withdrawn: 0,
    delayed: 0,
    repeated: 0,
    dropped: 0,
  };
  differences = [];
  accepted = new Set();

  constructor(harness, seed) {
    this.harness = harness;
    this.seed = seed;
    this.dice = seededDice(seed);
    this.weather = seededDice(seed + 1);
  }

  chance = (name, dice = this.dice) => dice.rollDie(1000) <= ODDS[name];
  pick = (list) => list[this.dice.rollDie(list.length) - 1];

  async seat() {
    const viewport = { width: 1024, height: 700 };
    this.gms = [await this.harness.join("gm", { viewport }), await this.harness.join("gm2", { viewport })];
    this.player = await this.harness.join("player", { viewport });
    this.pages = [...this.gms, this.player];
    for (const page of this.pages) await this.prepare(page);
    this.harness.allowErrors(/WebSocket|connection/i);
  }

  fate = (message, direction) => {
    const happens = (name) => this.chance(name, this.weather) && ++this.counts[name];
    const copies =
      message.kind !== "emit" || direction === "up" ? 1 : happens("dropped") ? 0 : happens("repeated") ? 2 : 1;
    return { copies, delay: happens("delayed") ? this.weather.rollDie(30) : 0 };
  };

  /** A page that is reloading gives no reply, and its request may or may not have gone through. */
  async ask(page, name, ...args) {
    const reply = await Promise.race([call(page, name, ...args).catch(() => undefined), this.cut]);
    if (reply?.ok) this.accepted.add(reply.exchange);
    if (reply?.ok === false) this.counts.refused++;
    return reply;
  }

  sender = ({ player }) => this.pick(player ? [this.player, this.player, ...this.gms] : this.gms);

  async someCommand(fighter, fighters, page = this.sender(fighter)) {
    const target = this.pick(
      fighters.filter((other) => other.player !== fighter.player || this.dice.rollDie(6) === 1),
    ).id;
    if (this.dice.rollDie(10) === 1) {
      const path = [{ x: WIDTH / 2 + this.dice.rollDie(4) - 2.5, y: HEIGHT / 2 + this.dice.rollDie(4) - 2.5 }];
      return [page, "submit", { action: "move", actor: fighter.id, path }, { quiet: true }];
    }
    const rows = (await call(page, "actions", fighter.id, [target])).filter(({ refusal }) => refusal === null);
    const aimed = rows.filter(({ action }) => this.actions.get(action)?.attack);
    const { action, options } = this.pick(aimed.length > 0 && this.dice.rollDie(2) === 1 ? aimed : rows) ?? {
      action: "test",
    };
    const targets = (this.actions.get(action)?.targets ?? ["give", "pay", "loot"].includes(action)) ? [target] : [];
    return [page, "submit", { action, actor: fighter.id, targets, options }, { quiet: true }];
  }

  async reload(page) {
    await this.harness.reload(page);
    this.counts.reloads++;
    await this.prepare(page);
  }

  /** Nobody looks at these pages, and painting them and their odds would take most of the time. */
  async prepare(page) {
    await seedDice(page, this.seed + this.counts.reloads);
    await page.evaluate(() => {
      document.documentElement.style.display = "none";
      globalThis.requestAnimationFrame = () => 0;
    });
  }

  /** Sends requests side by side, with perhaps a reload or a cut-off writer in the middle of them. */
  async volley(requests) {
    const writer = await this.player.evaluate(() => game.settings.get("doomed-world", "writer"));
    const victim =
      this.chance("cut") && this.gms[(await this.gms[0].evaluate(() => game.user.id)) === writer.split(":")[0] ? 0 : 1];
    let recovering;
    this.cut = new Promise((resolve) => {
      if (!victim) return;
      void this.harness.network.cutAfter(victim, this.dice.rollDie(3)).then(() => {
        this.counts.cuts++;
        recovering = this.reload(victim).then(resolve);
      });
    });
    const replies = Promise.all(requests.map((request) => this.ask(...request)));
    if (!victim && this.chance("reload")) await this.reload(this.pick(this.pages));
    await replies;
    if (victim) this.harness.network.spare(victim);
    await recovering;
  }

  /** Answers every question, at times from two clients at once. */
  async settle(fighters) {
    for (let idle = 0; idle < 300;) {
      const open = await call(this.player, "openExchanges");
      if (open.length === 0) return;
      const { id, question } = open.find((one) => one.question) ?? {};
      if (!question) {
        await new Promise((resolve) => setTimeout(resolve, 20 + idle++));
        continue;
      }
      const chooser = question.gm ? {} : fighters.find((fighter) => fighter.id === question.who);
      const answer = () => [this.sender(chooser), "answer", id, question.key, this.pick(question.options).id];
      await this.volley(this.chance("rival") ? [answer(), answer()] : [answer()]);
    }
    this.differences.push("An exchange never finished");
  }

  async quiet(fighters) {
    do {
      await this.settle(fighters);
      await this.harness.network.quiet(150);
    } while ((await call(this.player, "openExchanges")).length > 0 && this.differences.length === 0);
  }

  exchanges = () =>
    this.player.evaluate(() => game.messages.contents.flatMap(({ id }) => game.system.api.exchange(id) ?? []));

  /** Corrects a die of one of the last few cards, or undoes it, with whatever depends on it. */
  async revise(fighters) {
    await this.quiet(fighters);
    const done = (await this.exchanges()).filter(
      ({ status, command }) => status === "done" && command.action !== "startFight",
    );
    const { id, asked } = this.pick(done.sort((a, b) => a.closed - b.closed).slice(-6)) ?? {};
    if (!id) return;
    const thrown = this.pick(asked.filter(({ kind }) => kind === "dice"));
    const later = this.pick(["ask", "undo"]);
    const request = thrown
      ? ["correct", id, thrown.key, thrown.value.map(() => this.dice.rollDie(thrown.faces)), later]
      : ["undo", id, false, later];
    await this.volley([[this.pick(this.gms), ...request]]);
    await this.quiet(fighters);
  }

  async setUp(ruleset) {
    const state = muster(ruleset, await this.gms[0].evaluate(shipped, ruleset.id), this.pick);
    const drafts = state.fighters.map(({ id, player, place, system, items }) => ({
      name: id,
      type: `${ruleset.id}${player ? "Character" : "Npc"}`,
      owner: player ? "player" : undefined,
      at: [place.x - 0.5, place.y - 0.5],
      system,
      items: items.map(({ type, name, system }) => ({ type, name, system })),
    }));
    const placed = await createFight(this.gms[0], drafts);
    const ids = state.fighters.map(({ id }) => placed[id].uuid);
    const { fighters } = await this.gms[0].evaluate(storedWorld, ids);
    await this.harness.network.quiet(100);
    return {
      ...state,
      fight: newFight(ids.map(newSeat)),
      fighters: state.fighters.map((one, i) => ({ ...one, ...fighters[i], place: one.place })),
    };
  }

  async fight(ruleset, length) {
    const state = await this.setUp(ruleset);
    const { fighters } = state;
    const [gm] = this.gms;
    this.actions = new Map(ruleset.actions.map((action) => [action.id, action]));
    this.accepted.clear();
    await gm.evaluate(() => game.combat.startCombat().then(() => true));
    this.harness.network.disturb = this.fate;
    const absences = this.counts.absences;
    for (let tries = 0; this.accepted.size < length && tries < length * 2 && this.differences.length === 0; tries++) {
      const current = await this.player.evaluate(() => game.combat.combatant?.actor.uuid);
      const acting = fighters.find(({ id }) => id === current);
      if (!acting) break;
      // The GMs leave at least once in a fight, so that a short run covers it too.
      if (acting.player && (this.counts.absences === absences || this.chance("away"))) {
        await absence(this, fighters);
        continue;
      }
      const passes = this.dice.rollDie(3) === 1;
      const requests = [
        passes
          ? [this.sender(acting), "submit", { action: "endTurn", actor: current }, { quiet: true }]
          : await this.someCommand(acting, fighters),
      ];
      if (this.chance("rival")) requests.push(await this.someCommand(this.pick(fighters), fighters));
      await this.volley(requests);
      await this.settle(fighters);
      if (this.chance("revise")) await this.revise(fighters);
      if (!this.chance("undo")) continue;
      await this.quiet(fighters);
      const last = (await this.exchanges()).filter(({ closed }) => closed).sort((a, b) => b.closed - a.closed)[0];
      if (last?.status === "done") await this.volley(this.gms.map((page) => [page, "undo", last.id]));
      await this.quiet(fighters);
    }
    await this.quiet(fighters);
    this.harness.network.disturb = undefined;
    if (this.counts.fights % 4 > 1)
      await gm.evaluate(() => game.system.api.submit({ action: "endFight" }, { combat: game.combat }));
    await this.quiet(fighters);
    await this.judge(ruleset, state);
  }

  async judge(ruleset, state) {
    // One client reloads, so that what the server holds is compared too.
    await this.reload(this.player);
    const exchanges = await this.exchanges();
    const ids = state.fighters.map(({ id }) => id);
    const copies = await Promise.all(this.pages.map((page) => page.evaluate(storedWorld, ids)));
    this.differences.push(
      ...differences(ruleset, state, exchanges, this.accepted, copies),
      ...this.harness.errors.splice(0),
    );
    this.counts.fights++;
    this.counts.exchanges += exchanges.filter(({ status }) => status === "done" || status === "undone").length;
    this.counts.undone += exchanges.filter(({ status }) => status === "undone").length;
    this.counts.corrected += exchanges.filter(({ corrected }) => corrected).length;
    await this.gms[0].evaluate(async () => {
      for (const collection of [game.actors, game.scenes, game.combats, game.messages]) {
        await collection.documentClass.deleteDocuments(collection.map(({ id }) => id));
      }
    });
  }

  async run(exchanges, afterFight = () => {}) {
    await this.seat();
    while (this.counts.exchanges < exchanges && this.differences.length === 0) {
      const left = RULESETS.length - (this.counts.fights % RULESETS.length);
      await this.fight(
        RULESETS[this.counts.fights % RULESETS.length],
        Math.min(FIGHT_LENGTH, Math.ceil((exchanges - this.counts.exchanges) / left)),
      );
      afterFight();
    }
    return this;
  }
}
