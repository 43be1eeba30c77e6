/** The window for play by post. Its code is fetched on first use. */
import type { Exchange } from "../../host/exchange.ts";
import type { Source } from "./window.ts";

async function open(source: Source): Promise<void> {
  const { PostWindow } = await import("./window.ts");
  await new PostWindow(source).render({ force: true });
}

export const openPost = (exchange: Exchange): Promise<void> => open({ exchange });

export const openCharacterPost = (actor: Actor.Implementation): Promise<void> => open({ actor });
