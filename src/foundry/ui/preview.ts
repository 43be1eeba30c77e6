import { text } from "../../engine/text.ts";
import { notify } from "../host/i18n.ts";

/** Copies the text that a window shows in its `pre`. */
export async function copyPreview(frame: HTMLElement): Promise<void> {
  await game.clipboard.copyPlainText(frame.querySelector("pre")?.textContent ?? "");
  notify("info", text("post.copied"));
}
