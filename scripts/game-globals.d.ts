/** The one host global that the game's script engine adds to the language. */
declare const console: Record<"log" | "info" | "warn" | "error", (...parts: unknown[]) => void>;
