import { call, duel, expectStatus } from "./duel.ts";
import { expect, test, userId } from "./support/index.ts";

/** Sends a packet as a faulty client would, and gives the key of the writer's refusal. */
const sendRaw = (page, body) =>
  page.evaluate(
    (body) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on(
          "system.doomed-world",
          (packet) => packet.body.id === id && resolve(packet.body.reply?.reason?.key),
        );
        game.socket.emit("system.doomed-world", { topic: "request", body: { ...body, id } });
      }),
    body,
  );

for (const id of ["d100", "d20"]) {
  test(`${id}: a player acts and answers only for their own, and bad requests change nothing @once`, async ({
    join,
    harness,
  }) => {
    const [gm, player, stranger] = [await join("gm"), await join("player"), await join("player2")];
    const fight = await duel(gm, id);
    const exchange = await fight.swing();
    const { question, stage, turn } = await call(gm, "exchange", exchange);
    const foreigner = await gm.evaluate(
      async (type) => (await Actor.create({ name: "X", type })).uuid,
      id === "d20" ? "d100Npc" : "d20Npc",
    );
    const asking = (command, more) => ({ kind: "command", ruleset: id, command, stage, turn, mode: "public", ...more });
    const own = fight.command("Ann", "Orc");
    await harness.network.quiet();
    harness.network.reset();

    const cases = [
      [player, asking(fight.command(), { sender: userId("gm"), userId: userId("gm") }), "request.notYours"],
      [player, asking({ ...own, force: true }), "request.gmOnly"],
      [player, asking({ action: "harm", targets: [fight.uuid("Orc")] }), "request.gmOnly"],
      [player, asking({ action: "nextTurn" }), "request.gmOnly"],
      [
        player,
        asking({ action: "setStatus", targets: [fight.uuid("Orc")], options: { status: "dead" } }),
        "request.notYours",
      ],
      [player, asking(own, { turn: "an earlier one" }), "request.stale"],
      [player, asking({ ...own, targets: [foreigner] }), "request.otherRuleset"],
      [player, asking({ ...own, targets: ["Actor.0000000000000000"] }), "refused.gone"],
      [player, asking({ ...own, modifier: "a lot" }), "invalid.at"],
      [player, asking({ ...own, action: "constructor" }), "refused.unknownAction"],
      [player, { kind: "command" }, "request.malformed"],
      [player, { kind: "answer", exchange, key: question.key, value: "fly" }, "request.badOption"],
      [player, { kind: "answer", exchange, key: "an earlier one", value: "none" }, "request.answered"],
      [player, { kind: "undo", exchange }, "request.gmOnly"],
      [player, { kind: "cancel", exchange }, "request.gmOnly"],
      [player, { kind: "correct", exchange, key: question.key, value: "none" }, "request.gmOnly"],
      [stranger, { kind: "answer", exchange, key: question.key, value: "none" }, "request.notYours"],
    ];
    for (const [page, body, reason] of cases) expect(await sendRaw(page, body), JSON.stringify(body)).toBe(reason);
    expect(harness.network.writes()).toEqual([]);

    const hushed = await call(player, "submit", own, { mode: "self" });
    expect((await call(gm, "exchange", hushed.exchange)).mode).toBe("gm");
    await call(player, "cancel", hushed.exchange);

    // A card that a player wrote is never carried out, whatever it claims.
    const subject = { kind: "system", fighter: fight.uuid("Orc") };
    const changes = [{ subject, path: ["money"], before: 0, after: 99 }];
    const record = JSON.stringify({
      ...(await call(gm, "exchange", exchange)),
      changes,
      plan: { changes, then: "done" },
    });
    await player.evaluate(
      (record) => ChatMessage.create({ type: "exchange", system: { status: "applying", record } }).then(() => true),
      record,
    );
    const paused = await player.evaluate(
      (record) => ChatMessage.create({ type: "exchange", system: { status: "paused", record } }).then(({ id }) => id),
      JSON.stringify({
        ...JSON.parse(record),
        command: { action: "setStatus", targets: [fight.uuid("Imp")], options: { status: "dead" } },
      }),
    );
    expect(await call(player, "answer", paused, question.key, "none")).toMatchObject({ ok: false });

    // Nor does a damaged card, even a GM's, stop the log or the table.
    for (const damage of [{ holds: null }, { stage: null }, { steps: [null], holds: [] }]) {
      await gm.evaluate(
        (record) => ChatMessage.create({ type: "exchange", system: { status: "paused", record } }).then(() => true),
        JSON.stringify({ ...JSON.parse(record), opened: 0, ...damage }),
      );
    }
    expect(await call(player, "submit", own)).toMatchObject({ ok: true });
    await call(player, "answer", exchange, question.key, "none");
    await expectStatus(gm, exchange, "done");
    await harness.network.quiet();
    expect((await call(gm, "fighter", fight.uuid("Orc"))).system.money).toBe(0);
  });
}
