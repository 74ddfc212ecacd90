import type { TextTable } from "./text-table";

export const MAZE_TEXTS = {} as const satisfies TextTable;
