/** What templates/importer/window.hbs sees. */
import type { Preview } from "./preview.ts";
import type { TablePack } from "./table-packs.ts";

export interface SelectOption {
  value: string;
  label: string;
  on: boolean;
}

export interface ImportPage {
  fileName: string;
  pasted: string;
  kinds: SelectOption[];
  targets: SelectOption[];
  /** Whether the import makes a new compendium, called `label`. */
  isNew: boolean;
  label: string;
  hasTables: boolean;
  usesTables: boolean;
  isSound: boolean;
  summary: string;
  preview?: Preview;
  outcome?: { pack: string; summary: string; carriers: { name: string; items: string[] }[]; more: number };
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
