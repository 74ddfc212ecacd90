import type { TextTable } from "./text-table";

export const JOURNAL_TEXTS = {} as const satisfies TextTable;
