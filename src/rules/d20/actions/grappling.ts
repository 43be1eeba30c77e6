import { optionsOf } from "../../../engine/oracle.ts";
import { mention, text } from "../../../engine/text.ts";
import { checkOther, checkReach } from "../attack/reach.ts";
import { hasNoticed } from "../awareness.ts";
import { endGrapple, grapplePartner } from "../bonds.ts";
import { isStanding } from "../derived/index.ts";
import { canGrip, GRIPS, gripsOf, keepHold, seize, strikeHeld, struggle } from "../grapple.ts";
import { checkArms } from "../hands.ts";
import type { D20Action, D20Fighter, D20Use } from "../shapes/index.ts";
import { deed, type Deed, inFight, picked } from "./define.ts";

const grappling = (definition: Omit<Deed, "rule">): D20Action =>
  deed({ group: "grapple", rule: "grapple", ...definition });

const holds = ({ self }: D20Use): boolean => self.system.grapple?.role === "holder";

const partnerOf = ({ t, self }: D20Use): D20Fighter =>
  grapplePartner(t, self) ?? t.refuse(text("d20.refused.noGrapple"));

export const grapples = [
  grappling({
    id: "grapple",
    attack: true,
    price: "attack",
    targets: [1, 1],
    params: [
      {
        name: "grip",
        kind: "pick",
        prompt: true,
        options: ({ t, self }) =>
          optionsOf(
            "d20.grip",
            gripsOf(t, self).toSorted((a, b) => Number(canGrip(t, self, b)) - Number(canGrip(t, self, a))),
          ),
      },
      { name: "stealth", kind: "flag" },
    ],
    offered: ({ t, self }) => !grapplePartner(t, self),
    check(use) {
      const { t, self } = use;
      const grip = picked(use, "grip", GRIPS);
      checkArms(t, self);
      if (!canGrip(t, self, grip)) t.limit(text(`d20.refused.grip.${grip}`));
      if (inFight(use) && self.system.bout.grappleWait > 0 && !use.flag("stealth"))
        t.limit(text("d20.refused.grappleWait"));
      const { target } = use;
      checkOther(t, self, target);
      if (!isStanding(target)) t.refuse(text("d20.refused.down", { who: mention(target) }));
      if (grapplePartner(t, target)) t.refuse(text("d20.refused.inGrapple", { who: mention(target) }));
      if (use.flag("stealth") && hasNoticed(t, target, self))
        t.limit(text("d20.refused.noticed", { who: mention(target) }));
      checkReach(t, self, target, t.settings.reach.melee);
    },
    run: (use) => seize(use.t, use.self, use.target, picked(use, "grip", GRIPS), use.flag("stealth")),
  }),
  grappling({
    id: "breakFree",
    price: "attack",
    offered: ({ self }) => self.system.grapple?.role === "held",
    run: ({ t, self }) => struggle(t, self, true),
  }),
  grappling({
    id: "strikeHeld",
    price: "attack",
    offered: holds,
    check: (use) => void partnerOf(use),
    run: (use) => strikeHeld(use.t, use.self, partnerOf(use)),
  }),
  grappling({
    id: "keepHold",
    price: "attack",
    offered: (use) => holds(use) && inFight(use) && !use.self.system.grapple?.kept,
    run: ({ t, self }) => keepHold(t, self),
  }),
  grappling({
    id: "letGo",
    price: "free",
    offered: holds,
    run: ({ t, self }) => endGrapple(t, self),
  }),
];
