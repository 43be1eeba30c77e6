/** Stands in a key for a part that is known only at run time. */
export const ANY = "*";

/** One place that names a text key. */
export interface Reference {
  key: string;
  /** The file and line, or the list that the key is composed from. */
  where: string;
  /** False where the string may be absent, or may not be a text key at all. It still counts as a use. */
  required: boolean;
}
