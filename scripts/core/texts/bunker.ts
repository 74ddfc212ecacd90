import type { TextTable } from "./text-table";

export const BUNKER_TEXTS = {} as const satisfies TextTable;
