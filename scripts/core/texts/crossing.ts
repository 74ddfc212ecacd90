import type { TextTable } from "./text-table";

export const CROSSING_TEXTS = {} as const satisfies TextTable;
