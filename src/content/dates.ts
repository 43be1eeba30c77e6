/** Spreadsheets turn `5-7` and `3.5` into dates. What is left of the two numbers is read here. */

export interface DateParts {
  /** In the order of a Russian date where the cell tells it: the day, then the month. */
  numbers: [number, number];
  /** The year's last two digits. `11-13` becomes the first of November 2013. */
  year?: number;
}

const MONTHS = "jan|янв feb|фев mar|мар apr|апр may|ма[йя] jun|июн jul|июл aug|авг sep|сен oct|окт nov|ноя dec|дек"
  .split(" ")
  .map((names) => new RegExp(`^(?:${names})`));

/** Days from the spreadsheets' day 0 to 1970; a date shows as such a count once its format is cleared. */
const EPOCH = 25_569;
const DAY = 86_400_000;

const dateParts = (a: unknown, b: unknown, year?: string): DateParts => ({
  numbers: [Number(a), Number(b)],
  year: year === undefined ? undefined : Number(year) % 100,
});

export function readDate(cell: string): DateParts | undefined {
  if (cell.length > 40) return undefined;
  const date = cell.toLowerCase().replace(/[ t]\d\d?:\d\d.*| ?г\.?$/, "");
  const iso = /^(\d{4})[-./](\d\d?)[-./](\d\d?)$/.exec(date);
  if (iso) return dateParts(iso[3], iso[2], iso[1]);
  const digits = /^(\d\d?)[-./](\d\d?)[-./](\d{4}|\d\d)$/.exec(date);
  if (digits) return dateParts(digits[1], digits[2], digits[3]);
  const [, before, name = "", after, last] =
    /^(?:(\d\d?)\W*)?(\p{L}{3,})\W*(?:(\d{1,4})(?:\W+(\d{4}))?)?$/u.exec(date) ?? [];
  const month = MONTHS.findIndex((pattern) => pattern.test(name)) + 1;
  if (month && before) return dateParts(before, month, after);
  if (month && last) return dateParts(after, month, last);
  return month && after ? dateParts(month, Number(after) % 100) : undefined;
}

/** The date that a five-digit number stands for in a spreadsheet. */
export const readSerial = (cell: string): DateParts | undefined =>
  /^[45]\d{4}$/.test(cell) ? readDate(new Date((Number(cell) - EPOCH) * DAY).toISOString().slice(0, 10)) : undefined;
