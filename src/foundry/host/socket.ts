import { isRecord } from "../../engine/json.ts";
import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

type Topic = "request" | "reply" | "ping" | "pong";

/** Reaches every other tab, this user's own included. */
export function broadcast(topic: Topic, body: object): void {
  game.socket.emit(CHANNEL, { topic, body });
}

/** `sender` is the user whom the server vouches for. */
export function listen(topic: Topic, handler: (body: Record<string, unknown>, sender: User.Stored) => void): void {
  game.socket.on(CHANNEL, (packet: unknown, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (sender && isRecord(packet) && packet.topic === topic && isRecord(packet.body)) handler(packet.body, sender);
  });
}

export const pause = (milliseconds: number): Promise<void> => new Promise((done) => setTimeout(done, milliseconds));
