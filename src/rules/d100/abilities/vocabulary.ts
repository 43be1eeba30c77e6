import type { Vocabulary } from "../../../engine/abilities/vocabulary.ts";
import { words } from "../derived/words.ts";
import type { D100 } from "../fields/index.ts";
import { operations } from "./operations.ts";
import { procedures } from "./procedures.ts";

export const vocabulary: Vocabulary<D100> = { ...words, operations, procedures };
