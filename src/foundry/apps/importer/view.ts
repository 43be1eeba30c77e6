/** What templates/importer/window.hbs sees. */
import type { Preview } from "./preview.ts";
import type { TablePack } from "./table-packs.ts";

export interface SelectOption {
  value: string;
  label: string;
  on: boolean;
}

export interface DestinationView {
  /** The names of its two controls. */
  name: string;
  labelName: string;
  caption: string;
  choices: SelectOption[];
  /** Whether the import makes a new compendium, called `label`. */
  isNew: boolean;
  label: string;
}

export interface QuestionView {
  id: string;
  label: string;
  answer: string;
  /** Absent where the answer is typed. */
  choices?: SelectOption[];
}

export interface CopyView {
  uuid: string;
  owner: string;
  name: string;
  changes: string;
  /** The columns in which it keeps a value of its own. */
  kept: string;
  on: boolean;
}

export interface OutcomeView {
  packs: string;
  summary: string;
  canUndo: boolean;
  refreshed: number;
  copies: CopyView[];
  more: number;
  ticked: number;
  allTicked: boolean;
  hasOwn: boolean;
  overwritesOwn: boolean;
}

export interface ImportPage {
  fileName: string;
  pasted: string;
  kinds: SelectOption[];
  destinations: DestinationView[];
  /** Says which entries are updated in other compendiums than the chosen one. */
  elsewhere: string[];
  questions: QuestionView[];
  hasTables: boolean;
  usesTables: boolean;
  isSound: boolean;
  summary: string;
  preview?: Preview;
  outcome?: OutcomeView;
}

export interface ExportPage {
  sources: SelectOption[];
  kinds: SelectOption[];
  formats: SelectOption[];
  count: number;
}

/** Besides the tabs it has either the progress bar or one page. */
export interface ImporterView {
  pages: { id: string; label: string; on: boolean }[];
  progress?: { done: number; of: number };
  import?: ImportPage;
  export?: ExportPage;
  tables?: { packs: TablePack[] };
}
