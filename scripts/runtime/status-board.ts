import type { Message } from "../core/texts/message";
import type { Scope } from "./scope";

/** The lines that features add to `/mazeescape status`. */
export class StatusBoard {
  private readonly sources: { readonly scope: Scope; readonly line: () => Message | undefined }[] = [];

  add(scope: Scope, line: () => Message | undefined): void {
    this.sources.push({ scope, line });
  }

  lines(): Message[] {
    const lines: Message[] = [];
    for (const { scope, line } of this.sources.filter((source) => source.scope.isOpen)) {
      scope.run(() => {
        const message = line();
        if (message) lines.push(message);
      });
    }
    return lines;
  }
}
