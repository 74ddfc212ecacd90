import type { TextTable } from "./text-table";

export const ELEVATOR_TEXTS = {} as const satisfies TextTable;
