/** A creature's body, named in a cell: a shipped one, or a definition in the catalogue. */
import { type Bodies, bodyChoices, bodyId, bodyName, type CommonAnatomy } from "../../engine/bodies.ts";
import { line } from "../../engine/fields.ts";
import { format, LANGUAGES } from "../../engine/text.ts";
import type { Mapping } from "../layout.ts";
import { refuse } from "../refuse.ts";
import { stemmed } from "../spelling.ts";

export function bodyColumn(bodies: Bodies): Mapping<CommonAnatomy | null> {
  return {
    id: "body",
    field: line(),
    label: "body.column",
    namesEntries: true,
    get: ({ system }) => (system.body as CommonAnatomy | undefined) ?? null,
    set({ system }, body) {
      const old = system.body as CommonAnatomy | null;
      // The cell cannot hold what was changed on the sheet, so naming the same shipped body again keeps that.
      if (!old || body?.key || bodyId(old) !== bodyId(body)) system.body = body;
    },
    read(cell, context) {
      const { catalogue, readers } = context;
      const word = stemmed(context.meant(cell));
      const choice = bodyChoices(bodies, catalogue?.ofType(bodies.type)).findLast(({ id, label }) =>
        [id, ...LANGUAGES.map((language) => format(label, readers[language]))].some((name) => stemmed(name) === word),
      );
      return choice || !catalogue ? (choice?.body ?? null) : refuse("body.unknown", cell);
    },
    write: (body, reader) => format(bodyName(body), reader),
  };
}
