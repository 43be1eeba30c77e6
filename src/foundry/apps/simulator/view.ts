import { percent } from "../../../engine/odds/percent.ts";
import { type Estimate, type Report, RISKS } from "../../../engine/simulation/simulate.ts";
import { chanceOf, type Column, columnsOf, lengthOf, marginOf } from "../../../engine/simulation/wording.ts";
import { type Text, text } from "../../../engine/text.ts";

interface ChanceView {
  share: number;
  chance: Text;
  margin: Text;
}

export interface ReportView {
  wins: (ChanceView & { winner: keyof Report["wins"]; label: Text })[];
  length: Text;
  columns: (Column & { tip: Text })[];
  risks: { label: Text; hint: Text }[];
  fighters: (Report["fighters"][number] & { sideName: Text; risks: ChanceView[] })[];
}

const figure = (estimate: Estimate): ChanceView => ({
  share: estimate.chance,
  chance: chanceOf(estimate),
  margin: marginOf(estimate),
});

/** A report as the template shows it: the players' characters first, then their allies, then the rest. */
export function reportView(report: Report): ReportView {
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
