import type { TextTable } from "./text-table";

export const STORY_TEXTS = {} as const satisfies TextTable;
