/** `count` dice of `faces` sides plus `bonus`; a flat number has no dice. */
export interface Formula {
  count: number;
  faces: number;
  bonus: number;
}

export const MOST_DICE = 20;
export const MOST_FACES = 100;
const MOST_BONUS = 1000;

const parsed = new Map<string, Formula | null>();

function parse(written: string): Formula | null {
  const plain = written.toLowerCase().replace(/\s/g, "").replace(/[кд]/g, "d").replace(/[−–—]/g, "-");
  const match = /^(?:(\d*)d(\d+)([+-]\d+)?|([+-]?\d+))$/.exec(plain);
  if (!match) return null;
  const [, count, faces, bonus, flat] = match;
  const formula = faces
    ? { count: Number(count || 1), faces: Number(faces), bonus: Number(bonus ?? 0) }
    : { count: 0, faces: 0, bonus: Number(flat) };
  const diceFit = formula.count >= 1 && formula.count <= MOST_DICE && formula.faces >= 2 && formula.faces <= MOST_FACES;
  return (!faces || diceFit) && Math.abs(formula.bonus) <= MOST_BONUS ? formula : null;
}

/** Reads `2d10+3`, `1к10`, `д5 − 3` or `4`; null for anything else, or for too many dice. */
export function parseFormula(written: string): Readonly<Formula> | null {
  let formula = parsed.get(written);
  if (formula === undefined) {
    if (parsed.size > 1000) parsed.clear();
    parsed.set(written, (formula = parse(written)));
  }
  return formula;
}

export function writeFormula({ count, faces, bonus }: Formula): string {
  if (count === 0) return String(bonus);
  return `${count}d${faces}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

export interface SeededDice {
  rollDie(faces: number): number;
  roll(request: Pick<Formula, "count" | "faces">): number[];
}

export const diceOf = (die: SeededDice["rollDie"]): SeededDice => ({
  rollDie: die,
  roll({ count, faces }) {
    const values: number[] = [];
    while (values.length < count) values.push(die(faces));
    return values;
  },
});
