/** Plays a scripted fight with real commands, on an inactive scene, with cards that only this GM sees. */
import type { Command } from "../../../engine/command.ts";
import { readPath } from "../../../engine/json.ts";
import { actorTypes, type Ruleset } from "../../../engine/ruleset.ts";
import { answer, correct, exchangeById, submit, undo } from "../../authority/client.ts";
import type { Reply } from "../../authority/requests.ts";
import { say } from "../../host/i18n.ts";
import { gaugeNames } from "../../documents/models/models.ts";
import { statusId } from "../../world/statuses.ts";
import { assert, createTemporary } from "./temporary.ts";

/** For each ruleset, an attack that hits and does damage but causes no wound. */
const ATTACKS: Record<string, { action: string; dice: number[]; system: object; weapon: object }> = {
  d100: {
    action: "singleAttack",
    dice: [10, 55, 2],
    system: { attributes: { toughness: 40 }, pain: { homeland: 30 } },
    weapon: { hand: "right" },
  },
  d20: { action: "strike", dice: [15], system: {}, weapon: { size: "medium", held: "right" } },
};
const MOST_ANSWERS = 20;

export interface TestFight {
  combat: Combat.Implementation;
  /** The token of an NPC, which is not linked and acts first. */
  token: TokenDocument.Implementation;
  base: Actor.Implementation;
  foe: Actor.Implementation;
  hero: Actor.Implementation;
}

/** One check on the test fight. It returns a short result, or throws. */
export type FightCheck = (fight: TestFight) => unknown;

export async function createTestFight(ruleset: Ruleset): Promise<TestFight> {
  const { system, weapon } = ATTACKS[ruleset.id] ?? {};
  const items = [{ name: "Sword", type: `${ruleset.id}Weapon`, system: weapon }];
  const fighter = (type: string): Promise<Actor.Implementation> =>
    createTemporary(Actor.implementation, { type, system, items });
  const [character, npc] = actorTypes(ruleset);
  const [base, hero] = [await fighter(npc), await fighter(character)];
  const grid = { type: 1, size: 100, distance: 1, units: "m" };
  const scene = await createTemporary<Scene.Implementation>(Scene.implementation, {
    active: false,
    navigation: false,
    grid,
  });
  const tokens = [base, hero].map(async (actor, index) =>
    (await actor.getTokenDocument({ x: 200 + 300 * index, y: 200, actorLink: actor === hero })).toObject(),
  );
  await scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
  const combatants = scene.tokens.map(({ id, actorId, actorLink }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    initiative: actorLink ? 1 : 99,
  }));
  const combat = await createTemporary<Combat.Implementation>(Combat.implementation, { scene: scene.id });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  const token = scene.tokens.find(({ actorLink }) => !actorLink);
  assert(token?.actor, "token.actor");
  return { combat, token, base, foe: token.actor, hero };
}

async function accepted(sent: Promise<Reply>): Promise<string> {
  const reply = await sent;
  if (!reply.ok) throw new Error(say(reply.reason));
  return reply.exchange;
}

/** Runs a command, forces `dice` and declines every offer. Returns the exchange's id and whether it paused. */
async function play({ combat }: TestFight, command: Command, dice: number[] = []): Promise<[string, boolean]> {
  const id = await accepted(submit({ ...command, force: true }, { combat, mode: "self", quiet: true }));
  let paused = false;
  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    const { asked = [], question, dice: wanted } = exchangeById(id) ?? {};
    const thrown = asked.filter(({ kind }) => kind === "dice");
    const wrong = dice.findIndex((face, index) => String(thrown[index]?.value ?? face) !== String(face));
    const [key, face] = [thrown[wrong]?.key, dice[wrong]];
    if (key && face) await accepted(correct(id, key, [face]));
    else if (wanted) await accepted(answer(id, wanted.key, Array<number>(wanted.count).fill(1)));
    else if (question) {
      paused = true;
      const option = question.options.find((one) => one.id === "none" || one.id === "no") ?? question.options[0];
      await accepted(answer(id, question.key, option?.id ?? ""));
    } else break;
  }
  assert(exchangeById(id)?.status === "done", 'status === "done"');
  return [id, paused];
}

/** The steps of the fight. They run in order, because each builds on the one before. */
export function fightSteps(ruleset: Ruleset): Record<string, FightCheck> {
  const { action = "", dice } = ATTACKS[ruleset.id] ?? {};
  const [gauge = ""] = gaugeNames(ruleset);
  const level = ({ hero }: TestFight): unknown => readPath(hero._source.system, [gauge, "value"]);
  let [attackId, before]: [string, unknown] = ["", undefined];
  return {
    async start(fight) {
      await play(fight, { action: "startFight" });
      assert(fight.combat.round === 1 && fight.combat.combatant?.actor === fight.foe, "combat.combatant");
    },
    async move(fight) {
      await play(fight, { action: "move", actor: fight.foe.uuid, path: [{ x: 4.5, y: 2.5 }] });
      assert(fight.token._source.x === 400, "token.x === 400");
    },
    async attack(fight) {
      before = level(fight);
      const [id, paused] = await play(fight, { action, actor: fight.foe.uuid, targets: [fight.hero.uuid] }, dice);
      attackId = id;
      assert(paused, 'status === "paused"');
      assert(level(fight) !== before, `${gauge} !== ${before}`);
      assert((await game.messages.get(id)?.renderHTML())?.querySelector(".dw-card"), "renderHTML()");
      return `${gauge} ${before} → ${level(fight)}`;
    },
    async undo(fight) {
      await accepted(undo(attackId));
      assert(level(fight) === before, `${gauge} === ${before}`);
    },
    async status(fight) {
      await play(fight, { action: "setStatus", targets: [fight.foe.uuid], options: { status: "prone", active: true } });
      const prone = statusId(ruleset, "prone");
      assert(fight.foe.statuses.has(prone) && !fight.base.statuses.has(prone), "token.actor.statuses");
    },
    async turn(fight) {
      await play(fight, { action: "nextTurn" });
      assert(fight.combat.combatant?.actor === fight.hero, "combat.combatant");
    },
    async end(fight) {
      await play(fight, { action: "endFight" });
      assert(!game.combats.has(fight.combat.id ?? ""), "combat.delete()");
    },
  };
}
