import { call } from "../duel.ts";
import { expect, openTab, queueDice } from "../support/index.ts";
import { type Scene, visit } from "./stage.ts";

const NARRATION = {
  ru: "Радомир отбивает топорище краем щита и рубит наотмашь.",
  en: "Radomir knocks the haft aside with his shield and swings.",
};

/** A few folded cards in a row, as a new user sees them. It needs a world in which nobody has fought. */
export const story: Scene = async ({ gm, show, language }) => {
  const { sellsword, bandit } = await visit(gm, "d100");
  await gm.evaluate(() => game.settings.set("doomed-world", "showWorking", false).then(() => true));
  await gm.setViewportSize({ width: 1366, height: 500 });
  await openTab(gm, "chat");
  const uuid = (name) => gm.evaluate((name) => canvas.scene.tokens.getName(name).actor.uuid, name);
  const [hero, foe] = [await uuid(sellsword), await uuid(bandit)];
  const blows = [
    [foe, hero, [78]],
    [hero, foe, [24, 12]],
    [foe, hero, [21, 93, 3]],
    [hero, foe, [18, 87, 45, 4], NARRATION[language]],
  ];
  for (const [actor, target, dice, narration] of blows) {
    await queueDice(gm, ...dice);
    const { exchange } = await call(gm, "submit", { action: "singleAttack", actor, targets: [target], narration });
    for (let question; (question = (await call(gm, "exchange", exchange)).question);)
      await call(gm, "answer", exchange, question.key, question.best ?? question.options[0].id);
    await expect(gm.locator(`#chat [data-exchange="${exchange}"]`)).toHaveAttribute("data-status", "done");
  }
  await show("story", gm.locator("#chat .chat-log"));
};
