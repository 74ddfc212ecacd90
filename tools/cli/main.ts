import { runTool } from "./program";

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

void runTool(process.argv.slice(2)).then((code) => (process.exitCode = code));
