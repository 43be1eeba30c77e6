/** Polls the other tabs. It has its own socket listener, because the system's listener is under test. */
import { isRecord } from "../../../engine/json.ts";
import { sleep } from "../../host/sleep.ts";
import { SYSTEM_ID } from "../../host/system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const ANSWERS_WITHIN = 1500;

export interface Peer {
  /** Who the tab says that it is. */
  user: unknown;
  /** Who Foundry says that it is. */
  sender: unknown;
  running: boolean;
}

/** This tab: whether it is running the self-check, and who is online by `userConnected` alone. */
export const local = { running: false, online: new Set<string | null>(), sawConnection: false };

export function trackOnlineUsers(): void {
  for (const { id, active } of game.users) if (active) local.online.add(id);
  Hooks.on("userConnected", ({ id }, active) => {
    local.sawConnection = true;
    if (active) local.online.add(id);
    else local.online.delete(id);
  });
}

export function answerRollCalls(): void {
  game.socket.on(CHANNEL, (packet: unknown) => {
    if (isRecord(packet) && packet.topic === "rollCall")
      game.socket.emit(CHANNEL, { topic: "present", user: game.user.id, running: local.running });
  });
}

export async function rollCall(): Promise<Peer[]> {
  const peers: Peer[] = [];
  const receive = (packet: unknown, sender: unknown): void => {
    if (isRecord(packet) && packet.topic === "present")
      peers.push({ user: packet.user, sender, running: packet.running === true });
  };
  game.socket.on(CHANNEL, receive);
  game.socket.emit(CHANNEL, { topic: "rollCall" });
  await sleep(ANSWERS_WITHIN);
  game.socket.off(CHANNEL, receive);
  return peers;
}
