import type { TextTable } from "./text-table";

export const DUEL_TEXTS = {} as const satisfies TextTable;
