const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";
let barShown = false;

/** A message for the user. Standard output is kept for results. */
export function report(message: string): void {
  process.stderr.write(`${barShown ? CLEAR_LINE : ""}${message}\n`);
  barShown = false;
}

/**
 * Returns a function to call with the work done so far. A terminal gets a bar that goes away at the end; a log gets a
 * line for each quarter, so that it stays short.
 */
export function progressBar(label: string, total: number): (done: number) => void {
  const steps = process.stderr.isTTY ? 100 : 4;
  let shownStep = 0;
  return (done) => {
    const step = Math.floor(Math.min(1, total > 0 ? done / total : 1) * steps);
    if (step === shownStep) return;
    shownStep = step;
    const bar = "#".repeat(Math.round((step / steps) * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    const line = `${label} [${bar}] ${(step * 100) / steps}%`;
    if (!process.stderr.isTTY) return report(line);
    barShown = step < steps;
    process.stderr.write(CLEAR_LINE + (barShown ? line : ""));
  };
}
