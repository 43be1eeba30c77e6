import { percent } from "../../../engine/odds/percent.ts";
import { type Estimate, type Report, RISKS } from "../../../engine/simulation/simulate.ts";
import { chanceOf, columnsOf, lengthOf, marginOf } from "../../../engine/simulation/wording.ts";
import { type Text, text } from "../../../engine/text.ts";

const figure = (estimate: Estimate): { share: number; chance: Text; margin: Text } => ({
  share: estimate.chance,
  chance: chanceOf(estimate),
  margin: marginOf(estimate),
});

/** A report as the template shows it: the players' characters first, then their allies, then the rest. */
export function reportView(report: Report): object {
  const { wins } = report;
  const rank = ({ player, side }: Report["fighters"][number]): number => (player ? 0 : side === "friendly" ? 1 : 2);
  return {
    wins: (["friendly", "nobody", "hostile"] as const)
      .filter((winner) => winner !== "nobody" || wins.nobody.chance > 0)
      .map((winner) => ({ winner, label: text(`simulator.wins.${winner}`), ...figure(wins[winner]) })),
    length: lengthOf(report),
    columns: columnsOf(report).map((column) => ({
      ...column,
      tip: text("simulator.column", { round: column.label, chance: percent(column.chance, 1) }),
    })),
    risks: RISKS.map((risk) => ({ label: text(`simulator.risk.${risk}`), hint: text(`simulator.riskHint.${risk}`) })),
    fighters: report.fighters
      .toSorted((a, b) => rank(a) - rank(b))
      .map((fighter) => ({
        ...fighter,
        sideName: text(`side.${fighter.side}`),
        risks: RISKS.map((risk) => figure(fighter[risk])),
      })),
  };
}
