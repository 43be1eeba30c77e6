/** What each die of a rolled roll shows, the discarded ones too. */
export const facesOf = ({ dice }: Pick<Roll, "dice">): number[] =>
  dice.flatMap(({ results }) => results.map(({ result }) => result));
