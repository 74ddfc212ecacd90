import { basename, posix } from "node:path";
import { unzipSync } from "fflate";
import { filesUnder, unzipFiles, type Files } from "../build/zip";
import { InputError } from "../input-error";
import { identify, type Pack } from "./pack";

const MAX_UNPACKED_MEGABYTES = 1024;
const WHAT_TO_GIVE = "Give a .mcpack or .mcaddon file; maze-escape import makes one from a maze";

function unpack(file: string, bytes: Uint8Array): Files {
  let size = 0;
  try {
    unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 });
    if (size <= MAX_UNPACKED_MEGABYTES * 1024 * 1024) return unzipFiles(bytes);
  } catch {
    throw new InputError({ file, cause: "this is not a zip archive, or it is damaged", fix: WHAT_TO_GIVE });
  }
  throw new InputError({ file, cause: `it unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB`, fix: WHAT_TO_GIVE });
}

/** The packs in a `.mcpack` or `.mcaddon`: at its root, or one in each folder. */
export function packsInArchive(file: string, bytes: Uint8Array): Pack[] {
  // Some Windows programs write backslashes.
  const files: Files = new Map(
    [...unpack(file, bytes)].map(([path, content]) => [path.replaceAll("\\", "/"), content]),
  );
  const escaping = [...files.keys()].find((path) => /^\/|:|(^|\/)\.\.(\/|$)/.test(path));
  if (escaping)
    throw new InputError({ file, place: escaping, cause: "this path leaves the pack", fix: "Do not use this file" });

  const manifests = files.has("manifest.json")
    ? ["manifest.json"]
    : [...files.keys()].filter((path) => /^[^/]+\/manifest\.json$/.test(path));
  if (manifests.length === 0) throw new InputError({ file, cause: "it holds no manifest.json", fix: WHAT_TO_GIVE });
  return manifests.map((place) => {
    const identity = identify(files.get(place) as Uint8Array);
    if (!identity)
      throw new InputError({ file, place, cause: "this is not a behaviour or resource pack", fix: WHAT_TO_GIVE });
    const folder = posix.dirname(place);
    const name =
      (folder === "." ? basename(file).replace(/\.\w+$/, "") : folder).replace(/[^\w-]+/g, "_").slice(0, 40) || "pack";
    return { ...identity, name, files: folder === "." ? files : filesUnder(files, folder) };
  });
}
