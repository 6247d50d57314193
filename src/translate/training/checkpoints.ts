import { createHash } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Arrays } from '../../support/arrays/array-file.ts';
import { fileError } from '../../support/errors.ts';
import { VERSION } from '../../support/package.ts';
import type { Reporter } from '../../support/reporter.ts';
import { checkReplaceable, moveInto } from '../storage/folders.ts';
import { MODEL_FILES, type Part, partFile, readPart, writePart } from '../storage/model-folder.ts';

const KEY_LENGTH = 32;

/** Stands for arrays, and for anything that JSON can write. */
function fingerprint(inputs: readonly unknown[]): string {
  const hash = createHash('sha256').update(VERSION);
  for (const input of inputs) {
    if (ArrayBuffer.isView(input)) hash.update(`${input.byteLength}:`).update(input as Uint8Array);
    else hash.update(JSON.stringify([input]));
  }
  return hash.digest('hex').slice(0, KEY_LENGTH);
}

/** A folder beside the model's that keeps each finished stage, and at last becomes the model's. */
export class Checkpoints {
  readonly folder: string;

  constructor(
    private readonly output: string,
    private readonly reporter: Reporter,
  ) {
    this.folder = `${resolve(output)}.antecede-unfinished`;
  }

  /** The result of a stage: that of an earlier run if its `inputs` were the same, else a new one. */
  async stage<A extends Arrays>(
    name: string,
    inputs: readonly unknown[],
    make: () => A | Promise<A>,
  ): Promise<Part<A>> {
    await mkdir(this.folder, { recursive: true }).catch((error) => Promise.reject(fileError(error, this.output)));
    const file = join(this.folder, partFile(name));
    const key = fingerprint(inputs);
    const earlier = await readPart<A>(file).catch(() => undefined);
    if (earlier?.key === key) {
      this.reporter.info(`resuming: the stage "${name}" is already done`);
      return earlier;
    }
    const result = { key, arrays: await make() };
    await writePart(file, result);
    return result;
  }

  /** Drops all but the model's manifest and `parts`, and moves the folder into place. */
  async finish(parts: readonly string[]): Promise<void> {
    await checkReplaceable(this.output, MODEL_FILES);
    const [manifest] = MODEL_FILES;
    const wanted = [manifest, ...parts.map(partFile)];
    for (const name of await readdir(this.folder)) {
      if (!wanted.includes(name)) await rm(join(this.folder, name));
    }
    await moveInto(this.folder, this.output);
  }
}
