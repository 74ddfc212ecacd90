import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package-root";
import { referencePages } from "./references";

for (const [path, page] of Object.entries(referencePages())) writeFileSync(join(PACKAGE_ROOT, path), page);
