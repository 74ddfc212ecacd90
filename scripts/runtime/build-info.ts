import type { Settings } from "../core/rules/settings";

/** Filled in by the build. */
declare const BUILD_INFO: { readonly version: string; readonly settings: Partial<Settings> };

export const VERSION: string = BUILD_INFO.version;
/** The defaults that `maze-escape build --config` gave this pack. */
export const PACK_SETTINGS: Partial<Settings> = BUILD_INFO.settings;
