/**
 * Elects the one GM tab that writes. The lease is a world setting, so the server puts rival claims in order and every
 * tab comes to see the same holder. A holder keeps it for as long as it answers a ping.
 */
import { saveSetting, setting } from "../host/settings.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { sleep } from "../host/sleep.ts";
import { broadcast, listen } from "../host/socket.ts";

const PING_PATIENCE = 2500;
/** Milliseconds to wait for another tab's claim, or the previous writer's last write, to arrive. */
const SETTLING = 200;
const RELEASED = `${SYSTEM_ID}.released`;

let tab = "";
let settled = false;
let contest: Promise<void> | null = null;
let heard: (() => void) | undefined;
let onElected: () => void;

const holder = (): string => setting("writer");

export const gmOnline = (): boolean => Boolean(game.users.activeGM);

export const isWriter = (): boolean => settled && holder() === tab;

async function holderAnswers(): Promise<boolean> {
  const [userId = ""] = holder().split(":");
  if (!game.users.get(userId)?.active || sessionStorage.getItem(RELEASED) === holder()) return false;
  const answer = new Promise<boolean>((resolve) => (heard = () => resolve(true)));
  for (let tries = 0; tries < 3; tries++) {
    broadcast("ping", {});
    if (await Promise.race([answer, sleep(PING_PATIENCE / 3)])) return true;
  }
  return false;
}

async function claim(): Promise<void> {
  const rival = holder();
  if ((await holderAnswers()) || holder() !== rival) return;
  settled = false;
  await saveSetting("writer", tab);
  await sleep(SETTLING);
  settled = true;
  if (isWriter()) onElected();
}

/** Takes the lease if this tab may hold it and its holder is gone. */
export function contend(): Promise<void> {
  if (!tab || isWriter() || !game.user.isGM) return Promise.resolve();
  return (contest ??= claim().finally(() => (contest = null)));
}

/** Resolves once a claim that this tab is making has been decided. */
export const electionOver = (): Promise<void> => contest ?? Promise.resolve();

export function joinElection(whenElected: () => void): void {
  if (!game.user.isGM) return;
  tab = `${game.user.id}:${foundry.utils.randomID()}`;
  onElected = whenElected;
  listen("ping", () => holder() === tab && broadcast("pong", { tab }));
  listen("pong", (body, sender) => sender.isGM && body.tab === holder() && heard?.());
  // Marks the lease as released, so that after a reload this tab does not wait for its old id to answer a ping.
  addEventListener("pagehide", () => sessionStorage.setItem(RELEASED, tab));
  const asActiveGm = (): void => void (game.user.isActiveGM && contend());
  Hooks.on("userConnected", asActiveGm);
  asActiveGm();
}
