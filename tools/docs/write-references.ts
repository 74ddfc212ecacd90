import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { referencePages } from "./references";

for (const [path, page] of Object.entries(referencePages())) writeFileSync(join(__dirname, "../..", path), page);
