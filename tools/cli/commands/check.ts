import type { Command } from "commander";
import { inspect } from "../../importers/inspect";
import { EXIT_CODES, type ExitCode } from "../exit-codes";
import { reportInspection } from "../inspection-report";
import { withMazeOptions, type MazeOptions } from "../maze-options";

export function declare(command: Command): Command {
  return withMazeOptions(command).description("read, validate and solve mazes and arcade layouts; writes nothing");
}

export function run(files: string[], options: MazeOptions): ExitCode {
  const results = files.map((file) => reportInspection(inspect(file, options), options.json));
  return results.every(Boolean) ? EXIT_CODES.success : EXIT_CODES.badInput;
}
