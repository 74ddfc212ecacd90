import { report } from "../io/progress";
import { PACKAGE_ROOT } from "../package-root";
import { findImportCycles } from "./import-cycles";

const cycles = findImportCycles(PACKAGE_ROOT, ["scripts", "tools"]);
for (const cycle of cycles) report(`error: import cycle: ${cycle}`);
if (cycles.length > 0) process.exitCode = 1;
else report("No import cycles.");
