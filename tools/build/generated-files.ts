import type { Files } from "./zip";

/** Pack files that code makes at build time, such as structures. Paths start inside the pack. */
export interface GeneratedFiles {
  readonly behavior?: Files;
  readonly resource?: Files;
}

/** Each one must be quick, and give the same bytes every time. */
export const FILE_GENERATORS: readonly (() => GeneratedFiles | Promise<GeneratedFiles>)[] = [];
