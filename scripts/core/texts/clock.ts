import type { TextTable } from "./text-table";

export const CLOCK_TEXTS = {} as const satisfies TextTable;
