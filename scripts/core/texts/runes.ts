import type { TextTable } from "./text-table";

export const RUNES_TEXTS = {} as const satisfies TextTable;
