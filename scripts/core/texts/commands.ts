import type { TextTable } from "./text-table";

export const COMMANDS_TEXTS = {} as const satisfies TextTable;
