import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, rename, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { writeOutput } from '../../support/output.ts';
import { CHECKSUM, hasChecksum } from './checksum.ts';
import type { RemoteFile } from './client.ts';
import { hubCache } from './settings.ts';

/**
 * One model's folder in the cache that all the hub's clients share: `blobs/CHECKSUM` holds a file,
 * `snapshots/COMMIT/NAME` links to it, and `refs/BRANCH` holds a commit.
 */
export class ModelCache {
  readonly folder: string;
  /** Not a name of the Python client's, whose locks are of another kind. */
  readonly lock: string;

  constructor(model: string) {
    const name = `models--${model.replace('/', '--')}`;
    this.folder = join(hubCache(), name);
    this.lock = join(hubCache(), '.locks', name, 'antecede.lock');
  }

  /** The folder of a commit, or of the commit that a branch stood for at its last download. */
  async snapshot(revision: string): Promise<string> {
    const commit = await readFile(join(this.folder, 'refs', revision), 'utf8').catch(() => revision);
    return join(this.folder, 'snapshots', commit.trim());
  }

  async setBranch(branch: string, commit: string): Promise<void> {
    await mkdir(join(this.folder, 'refs'), { recursive: true });
    await writeOutput(join(this.folder, 'refs', branch), commit);
  }

  pathOf({ name, revision }: RemoteFile): string {
    return join(this.folder, 'snapshots', revision, name);
  }

  /** Where a file grows while it is downloaded. */
  partOf({ name, checksum }: RemoteFile): string {
    return join(this.folder, 'blobs', `${checksum ?? basename(name)}.antecede.incomplete`);
  }

  /** Whether a file is as it was downloaded. It is read whole only if it has changed since the last check. */
  async isIntact(path: string, expected?: string): Promise<boolean> {
    const checksum = expected ?? basename(await realpath(path));
    if (!CHECKSUM.test(checksum)) return true;
    const stamp = await readFile(this.stampFile(checksum), 'utf8').catch(() => undefined);
    if (stamp === (await stampOf(path))) return true;
    if (!(await hasChecksum(path, checksum))) return false;
    await this.markIntact(path, checksum);
    return true;
  }

  /** Whether the file is here, also where only another commit had it. */
  async adopt(file: RemoteFile): Promise<boolean> {
    const { checksum } = file;
    const path = this.pathOf(file);
    if (existsSync(path) && (await this.isIntact(path, checksum))) return true;
    if (!checksum) return false;
    const blob = join(this.folder, 'blobs', checksum);
    if (!existsSync(blob) || !(await this.isIntact(blob, checksum))) return false;
    await this.link(blob, path);
    return true;
  }

  /** Puts a downloaded and checked part in its place. */
  async complete(file: RemoteFile): Promise<void> {
    const path = this.pathOf(file);
    await mkdir(dirname(path), { recursive: true });
    if (!file.checksum) return rename(this.partOf(file), path);
    const blob = join(this.folder, 'blobs', file.checksum);
    await rename(this.partOf(file), blob);
    await this.markIntact(blob, file.checksum);
    await this.link(blob, path);
  }

  private async link(blob: string, path: string): Promise<void> {
    await mkdir(dirname(path), { recursive: true });
    await rm(path, { force: true });
    // Windows lets few users make links.
    await symlink(relative(dirname(path), blob), path).catch(() => rename(blob, path));
  }

  private stampFile(checksum: string): string {
    return join(this.folder, '.antecede', checksum);
  }

  private async markIntact(path: string, checksum: string): Promise<void> {
    try {
      await mkdir(dirname(this.stampFile(checksum)), { recursive: true });
      await writeFile(this.stampFile(checksum), await stampOf(path));
    } catch {
      // A read-only cache is checked in every run.
    }
  }
}

async function stampOf(path: string): Promise<string> {
  const { size, mtimeMs } = await stat(path);
  return `${size} ${mtimeMs}`;
}
