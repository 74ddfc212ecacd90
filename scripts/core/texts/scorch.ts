import type { TextTable } from "./text-table";

export const SCORCH_TEXTS = {} as const satisfies TextTable;
