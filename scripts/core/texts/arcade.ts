import type { TextTable } from "./text-table";

export const ARCADE_TEXTS = {} as const satisfies TextTable;
