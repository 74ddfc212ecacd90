import type { TextTable } from "./text-table";

export const WATCHERS_TEXTS = {} as const satisfies TextTable;
