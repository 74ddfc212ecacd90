import type { KnownCode } from "../../core/rules/runes";

export interface ExitService {
  readonly isOpen: boolean;
  readonly known: KnownCode;
}
