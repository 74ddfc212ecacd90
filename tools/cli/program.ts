import { Command, CommanderError } from "commander";
import { InputError } from "../input-error";
import { report } from "../io/progress";
import { PACKAGE } from "../package-root";
import { COMMANDS } from "./command-list";
import { EXIT_CODES, type ExitCode } from "./exit-codes";

/** Runs the `maze-escape` command. It never throws, and shows a stack trace only if MAZE_ESCAPE_DEBUG is set. */
export async function runTool(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT_CODES.success;
  const program = new Command("maze-escape")
    .description("Builds and installs the Maze Escape add-on, and imports your own mazes into it.")
    .version(PACKAGE.version)
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride();
  try {
    // Help, and the suggestion for a misspelt name, need every command.
    const named = Object.entries(COMMANDS).filter(([name]) => name === args[0]);
    for (const [name, load] of named.length > 0 ? named : Object.entries(COMMANDS)) {
      const { declare, run } = await load();
      declare(program.command(name)).action(async (...parsed: unknown[]) => {
        exitCode = (await run(...(parsed as never[]))) ?? EXIT_CODES.success;
      });
    }
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODES.success : EXIT_CODES.badUsage;
    report(describeFailure(error));
    return EXIT_CODES.badInput;
  }
}

export function describeFailure(error: unknown): string {
  if (error instanceof InputError) return error.message.replace(/^/gm, "error: ");
  if (!(error instanceof Error)) return `error: ${String(error)}`;
  if (process.env.MAZE_ESCAPE_DEBUG) return String(error.stack);
  return `error: ${error.message}\nSet MAZE_ESCAPE_DEBUG=1 to see where this happened.`;
}
