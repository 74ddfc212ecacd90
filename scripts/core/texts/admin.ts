import type { TextTable } from "./text-table";

export const ADMIN_TEXTS = {} as const satisfies TextTable;
