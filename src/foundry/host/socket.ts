import { isRecord } from "../../engine/json.ts";
import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

type Topic = "request" | "reply" | "ping" | "pong";

/** Sends a packet to every other tab, including this user's own. */
export function broadcast(topic: Topic, body: object): void {
  game.socket.emit(CHANNEL, { topic, body });
}

/** Handles a topic's packets. `sender` comes from the server, so a client cannot forge it. */
export function listen(topic: Topic, handler: (body: Record<string, unknown>, sender: User.Stored) => void): void {
  game.socket.on(CHANNEL, (packet: unknown, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (sender && isRecord(packet) && packet.topic === topic && isRecord(packet.body)) handler(packet.body, sender);
  });
}
