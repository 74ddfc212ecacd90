import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../input-error";
import type { Output } from "../io/output";
import { isNewer, type Pack, type PackKind } from "./pack";
import { copiesIn, type InstalledPack, type Server } from "./server-folder";
import { WorldPackList } from "./world-pack-list";

/** Works out what installing packs would write. It only reads the server's folder. */
export class Installation {
  /** What will have been done, a line for each step. */
  readonly summary: string[] = [];
  private readonly folders = new Map<string, Output>();
  private readonly lists = new Map<string, WorldPackList>();

  constructor(
    private readonly server: Server,
    private readonly allowDowngrade: boolean,
  ) {}

  add(pack: Pack): void {
    const { folder, world, otherWorlds } = this.server;
    const packs = `${pack.kind}_packs`;
    const copiesUnder = (parent: string): InstalledPack[] => copiesIn(join(parent, packs), pack.uuid);
    // A world that came from a player's device has its own copy, which the server reads before any shared one.
    const ownCopies = copiesUnder(world);
    const sharedCopies = [...copiesUnder(folder), ...copiesIn(join(folder, `development_${packs}`), pack.uuid)];
    const [replaced, ...surplus] = ownCopies.length > 0 ? ownCopies : sharedCopies;
    for (const copy of replaced ? [replaced, ...surplus] : []) this.refuseDowngrade(pack, copy);

    const target = replaced?.folder ?? this.freeFolder(join(folder, packs, pack.name));
    this.folders.set(target, pack.files);
    this.summary.push(
      `${target}: ${replaced ? `replaced ${replaced.version.join(".")} with` : "added"} ${pack.version.join(".")}`,
    );
    for (const copy of surplus) {
      this.folders.set(copy.folder, null);
      this.summary.push(`${copy.folder}: removed this second copy (${copy.version.join(".")})`);
    }
    this.listOf(world, pack.kind).enable(pack);
    if (ownCopies.length > 0) return;

    // Other worlds that use the shared copy name its version, and would open without the pack.
    for (const other of otherWorlds) {
      const list = this.listOf(other, pack.kind);
      if (list.mentions(pack.uuid) && copiesUnder(other).length === 0) list.enable(pack);
    }
  }

  outputs(): [path: string, output: Output][] {
    const lists = [...this.lists.values()].flatMap(({ file, edited }): [string, Output][] =>
      edited ? [[file, edited]] : [],
    );
    return [...this.folders, ...lists];
  }

  /** The worlds, besides the server's own, whose list of packs changes. */
  otherWorldsTouched(): string[] {
    const touched = [...this.lists.values()].filter(({ edited }) => edited).map(({ file }) => dirname(file));
    return this.server.otherWorlds.filter((world) => touched.includes(world));
  }

  private refuseDowngrade(pack: Pack, copy: InstalledPack): void {
    if (this.allowDowngrade || !isNewer(copy.version, pack.version)) return;
    throw new InputError({
      file: copy.folder,
      cause: `the server has version ${copy.version.join(".")}, which is newer than ${pack.version.join(".")}`,
      fix: "Install a newer one, or add --allow-downgrade",
    });
  }

  private freeFolder(wanted: string): string {
    let folder = wanted;
    for (let copy = 2; existsSync(folder) || this.folders.has(folder); copy++) folder = `${wanted}_${copy}`;
    return folder;
  }

  private listOf(world: string, kind: PackKind): WorldPackList {
    const key = join(world, kind);
    let list = this.lists.get(key);
    if (!list) this.lists.set(key, (list = new WorldPackList(world, kind)));
    return list;
  }
}
