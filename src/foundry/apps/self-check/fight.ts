/** A scripted fight through the writer, on a scene that nobody is viewing, with cards for this GM alone. */
import type { Command } from "../../../engine/command.ts";
import { readPath } from "../../../engine/json.ts";
import { actorTypes, type Ruleset } from "../../../engine/ruleset.ts";
import { answer, correct, exchangeById, submit, undo } from "../../authority/client.ts";
import type { Reply } from "../../authority/requests.ts";
import { say } from "../../host/i18n.ts";
import { gaugeNames } from "../../documents/models/models.ts";
import { statusId } from "../../world/statuses.ts";
import { demand, createTemporary } from "./temporary.ts";

/** A blow that lands, and harms without a wound. */
const BLOWS: Record<string, { action: string; dice: number[]; system: object; weapon: object }> = {
  d100: {
    action: "singleAttack",
    dice: [10, 55, 2],
    system: { attributes: { toughness: 40 }, pain: { homeland: 30 } },
    weapon: { hand: "right" },
  },
  d20: { action: "strike", dice: [15], system: {}, weapon: { size: "medium", held: "right" } },
};
const MOST_ANSWERS = 20;

export interface Arena {
  combat: Combat.Implementation;
  /** The token of an NPC, which is not linked and acts first. */
  token: TokenDocument.Implementation;
  base: Actor.Implementation;
  foe: Actor.Implementation;
  hero: Actor.Implementation;
}

/** Gives the result in a few words, or throws. */
export type Trial = (arena: Arena) => unknown;

export async function makeArena(ruleset: Ruleset): Promise<Arena> {
  const { system, weapon } = BLOWS[ruleset.id] ?? {};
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
  const drafts = [base, hero].map(async (actor, index) =>
    (await actor.getTokenDocument({ x: 200 + 300 * index, y: 200, actorLink: actor === hero })).toObject(),
  );
  await scene.createEmbeddedDocuments("Token", await Promise.all(drafts));
  const combatants = scene.tokens.map(({ id, actorId, actorLink }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    initiative: actorLink ? 1 : 99,
  }));
  const combat = await createTemporary<Combat.Implementation>(Combat.implementation, { scene: scene.id });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  const token = scene.tokens.find(({ actorLink }) => !actorLink);
  demand(token?.actor, "token.actor");
  return { combat, token, base, foe: token.actor, hero };
}

async function accepted(sent: Promise<Reply>): Promise<string> {
  const reply = await sent;
  if (!reply.ok) throw new Error(say(reply.reason));
  return reply.exchange;
}

/** Corrects the card until it shows `dice`, and declines whatever it offers. Gives its id and whether it asked. */
async function play({ combat }: Arena, command: Command, dice: number[] = []): Promise<[string, boolean]> {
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
  demand(exchangeById(id)?.status === "done", 'status === "done"');
  return [id, paused];
}

/** In order: each step builds on the one before. */
export function fightSteps(ruleset: Ruleset): Record<string, Trial> {
  const { action = "", dice } = BLOWS[ruleset.id] ?? {};
  const [gauge = ""] = gaugeNames(ruleset);
  const level = ({ hero }: Arena): unknown => readPath(hero._source.system, [gauge, "value"]);
  let [blow, before]: [string, unknown] = ["", undefined];
  return {
    async start(arena) {
      await play(arena, { action: "startFight" });
      demand(arena.combat.round === 1 && arena.combat.combatant?.actor === arena.foe, "combat.combatant");
    },
    async move(arena) {
      await play(arena, { action: "move", actor: arena.foe.uuid, path: [{ x: 4.5, y: 2.5 }] });
      demand(arena.token._source.x === 400, "token.x === 400");
    },
    async attack(arena) {
      before = level(arena);
      const [id, paused] = await play(arena, { action, actor: arena.foe.uuid, targets: [arena.hero.uuid] }, dice);
      blow = id;
      demand(paused, 'status === "paused"');
      demand(level(arena) !== before, `${gauge} !== ${before}`);
      demand((await game.messages.get(id)?.renderHTML())?.querySelector(".dw-card"), "renderHTML()");
      return `${gauge} ${before} → ${level(arena)}`;
    },
    async undo(arena) {
      await accepted(undo(blow));
      demand(level(arena) === before, `${gauge} === ${before}`);
    },
    async status(arena) {
      await play(arena, { action: "setStatus", targets: [arena.foe.uuid], options: { status: "prone", active: true } });
      const prone = statusId(ruleset, "prone");
      demand(arena.foe.statuses.has(prone) && !arena.base.statuses.has(prone), "token.actor.statuses");
    },
    async turn(arena) {
      await play(arena, { action: "nextTurn" });
      demand(arena.combat.combatant?.actor === arena.hero, "combat.combatant");
    },
    async end(arena) {
      await play(arena, { action: "endFight" });
      demand(!game.combats.has(arena.combat.id ?? ""), "combat.delete()");
    },
  };
}
