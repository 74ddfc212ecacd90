import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { runTool } from "../../tools/cli/program";

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder with these files, which is removed after the tests. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "maze-escape-"));
  folders.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Every file and folder below a folder, hidden ones too. */
export function snapshot(folder: string): Record<string, string> {
  const read = (path: string) => (statSync(path).isDirectory() ? "folder" : readFileSync(path, "latin1"));
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(paths.map((path) => [path.replaceAll("\\", "/"), read(join(folder, path))]));
}

/** Runs the tool in this process, and returns its exit code and standard error. */
export async function tool(...args: string[]): Promise<{ code: number; messages: string }> {
  let messages = "";
  const stderr = jest.spyOn(process.stderr, "write").mockImplementation((text) => Boolean((messages += String(text))));
  try {
    return { code: await runTool(args), messages };
  } finally {
    stderr.mockRestore();
  }
}
