import type { TextTable } from "./text-table";

export const PROTECTION_TEXTS = {} as const satisfies TextTable;
