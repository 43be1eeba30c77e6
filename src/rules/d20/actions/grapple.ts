import { optionsOf } from "../../../engine/answers.ts";
import { isBehind } from "../../../engine/map/facing.ts";
import { inFight, ONE_TARGET, picked } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { checkOther, checkReach } from "../combat/targets.ts";
import { hasNoticed } from "../awareness.ts";
import { endGrapple, grapplePartner } from "../links.ts";
import { isStanding } from "../derived/index.ts";
import { canGrip, GRIPS, gripsOf, keepHold, seize, strikeHeld, struggle } from "../combat/grapple.ts";
import { checkLimbs } from "../hands.ts";
import type { D20Action, D20Fighter, D20Use } from "../fields/index.ts";
import { defineAction, type ActionDefinition } from "./define.ts";

const grappleAction = (definition: Omit<ActionDefinition, "rule">): D20Action =>
  defineAction({ group: "grapple", rule: "grapple", ...definition });

const holds = ({ self }: D20Use): boolean => self.system.grapple?.role === "holder";

const partnerOf = ({ ctx, self }: D20Use): D20Fighter =>
  grapplePartner(ctx, self) ?? ctx.refuse(text("d20.refused.noGrapple"));

export const grappleActions = [
  grappleAction({
    id: "grapple",
    attack: true,
    price: "attack",
    targets: ONE_TARGET,
    params: [
      {
        name: "grip",
        kind: "pick",
        prompt: true,
        options: ({ ctx, self }) =>
          optionsOf(
            "d20.grip",
            gripsOf(ctx, self).toSorted((a, b) => Number(canGrip(ctx, self, b)) - Number(canGrip(ctx, self, a))),
          ),
      },
      {
        name: "stealth",
        kind: "flag",
        initial: ({ ctx, self, targets: [target] }) =>
          !!target && isBehind(self, target) === true && !hasNoticed(ctx, target, self),
      },
    ],
    offered: ({ ctx, self }) => !grapplePartner(ctx, self),
    check(use) {
      const { ctx, self } = use;
      const grip = picked(use, "grip", GRIPS);
      checkLimbs(ctx, self);
      if (!canGrip(ctx, self, grip)) ctx.limit(text(`d20.refused.grip.${grip}`));
      if (inFight(use) && self.system.bout.grappleWait > 0 && !use.flag("stealth"))
        ctx.limit(text("d20.refused.grappleWait"));
      const { target } = use;
      checkOther(ctx, self, target);
      if (!isStanding(target)) ctx.refuse(about("d20.refused.down", target));
      if (grapplePartner(ctx, target)) ctx.refuse(about("d20.refused.inGrapple", target));
      if (use.flag("stealth") && hasNoticed(ctx, target, self)) ctx.limit(about("d20.refused.noticed", target));
      checkReach(ctx, self, target, ctx.settings.reach.melee);
    },
    run: (use) => seize(use.ctx, use.self, use.target, picked(use, "grip", GRIPS), use.flag("stealth")),
  }),
  grappleAction({
    id: "breakFree",
    price: "attack",
    offered: ({ self }) => self.system.grapple?.role === "held",
    run: ({ ctx, self }) => struggle(ctx, self, true),
  }),
  grappleAction({
    id: "strikeHeld",
    price: "attack",
    offered: holds,
    check: (use) => void partnerOf(use),
    run: (use) => strikeHeld(use.ctx, use.self, partnerOf(use)),
  }),
  grappleAction({
    id: "keepHold",
    price: "attack",
    offered: (use) => holds(use) && inFight(use) && !use.self.system.grapple?.kept,
    run: ({ ctx, self }) => keepHold(ctx, self),
  }),
  grappleAction({
    id: "letGo",
    price: "free",
    offered: holds,
    run: ({ ctx, self }) => endGrapple(ctx, self),
  }),
];
