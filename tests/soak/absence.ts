/** A spell with no GM online: the player goes on alone, and the GMs come back to what has waited. */
import { call } from "../browser/duel.ts";

const MOST_COMMANDS = 6;
/** Commands that are likely to touch only the one who gives them. */
const OWN = /^(equip|wear|draw|stow|wield|use|drink)/i;

async function ownCommand(soak, { id }) {
  const rows = (await call(soak.player, "actions", id, [])).filter((row) => row.refusal === null && !row.needsTarget);
  const own = rows.filter(({ action }) => OWN.test(action));
  const { action, options } = soak.pick(own.length > 0 ? own : rows) ?? { action: "test" };
  return { action, actor: id, options };
}

async function nextCommand(soak, fighters) {
  const mine = fighters.filter(({ player }) => player);
  const current = await soak.player.evaluate(() => game.combat?.combatant?.actor.uuid);
  const acting = mine.find(({ id }) => id === current) ?? soak.pick(mine);
  const kind = soak.dice.rollDie(6);
  if (kind <= 2) return ownCommand(soak, acting);
  if (kind === 3) return { action: "endTurn", actor: acting.id };
  return (await soak.someCommand(acting, fighters, soak.player))[2];
}

/** Sends a command, and at times cuts the player off while their tab is writing it. */
async function send(soak, command) {
  const { network } = soak.harness;
  let recovering;
  const cut = new Promise((resolve) => {
    if (!soak.chance("cutAlone")) return;
    void network.cutAfter(soak.player, soak.dice.rollDie(3)).then(() => {
      soak.counts.cuts++;
      recovering = soak.reload(soak.player).then(resolve);
    });
  });
  const reply = await Promise.race([call(soak.player, "submit", command, { quiet: true }).catch(() => undefined), cut]);
  network.spare(soak.player);
  await recovering;
  return reply;
}

/** The first GM back may be cut off while working through the line, and the other then takes over. */
async function comeBack(soak, addresses) {
  const { network } = soak.harness;
  const [first] = soak.gms;
  await soak.harness.enter(first, addresses[0]);
  await soak.prepare(first);
  let wasCut = false;
  if (soak.chance("cutAlone")) void network.cutAfter(first, soak.dice.rollDie(6)).then(() => (wasCut = true));
  await soak.harness.enter(soak.gms[1], addresses[1]);
  await soak.prepare(soak.gms[1]);
  network.spare(first);
  if (!wasCut) return;
  soak.counts.cuts++;
  await soak.reload(first);
}

const stillWaiting = () => game.messages.some(({ type, system }) => type === "waiting" && system.status === "queued");

/** What went wrong with the commands that waited. `kept` is their ids in the order in which they were sent. */
async function faultsOf(soak, kept, withdrawn) {
  const cards = new Map((await soak.exchanges()).map((one) => [one.id, one]));
  const faults = [...withdrawn].filter((id) => cards.has(id)).map((id) => `${id}: withdrawn, and carried out`);
  for (const id of kept.filter((one) => !cards.has(one) && !withdrawn.has(one))) {
    const status = (await call(soak.player, "exchange", id))?.status;
    if (status !== "refused") faults.push(`${id}: waited, and is ${status ?? "lost"}`);
  }
  const begun = kept.flatMap((id) => cards.get(id) ?? []);
  for (const [index, { id, opened }] of begun.entries())
    if (index > 0 && opened < begun[index - 1].closed) faults.push(`${id}: began before the one ahead of it ended`);
  for (const { id } of begun) soak.accepted.add(id);
  soak.counts.waited += begun.length;
  return faults;
}

export async function absence(soak, fighters) {
  await soak.quiet(fighters);
  const addresses = soak.gms.map((page) => page.url());
  await Promise.all(soak.gms.map((page) => page.goto("about:blank")));
  await soak.player.waitForFunction(() => !game.users.activeGM, null, { polling: 20 });
  soak.counts.absences++;

  const [kept, withdrawn] = [[], new Set()];
  for (let left = 1 + soak.dice.rollDie(MOST_COMMANDS - 1); left > 0; left--) {
    const reply = await send(soak, await nextCommand(soak, fighters));
    if (reply?.ok === false) soak.counts.refused++;
    if (!reply?.ok) continue;
    if (reply.waiting) {
      kept.push(reply.exchange);
      const id = soak.chance("withdraw") && soak.pick(kept);
      if (id && (await call(soak.player, "cancel", id)).ok) withdrawn.add(id);
    } else {
      soak.accepted.add(reply.exchange);
      soak.counts.alone++;
      if (soak.chance("withdraw")) await call(soak.player, "undo", reply.exchange);
    }
  }
  soak.counts.withdrawn += withdrawn.size;

  await comeBack(soak, addresses);
  for (let looks = 0; looks < 200; looks++) {
    await soak.quiet(fighters);
    if (soak.differences.length > 0 || !(await soak.player.evaluate(stillWaiting))) break;
  }
  await soak.quiet(fighters);
  soak.differences.push(...(await faultsOf(soak, kept, withdrawn)));
}
