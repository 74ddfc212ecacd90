import type { TextTable } from "./text-table";

export const SELFTEST_TEXTS = {} as const satisfies TextTable;
