import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readArrayFile, writeArrayFile } from '../../src/support/arrays/array-file.ts';
import { scratch } from '../support/run.ts';

const FORMAT = { name: 'toy', version: 2, noun: 'toy model', remedy: 'make it again' };
const content = {
  header: { labels: ['žena'] },
  arrays: { weights: Float32Array.of(0.5, -1), halves: Uint16Array.of(65_535), bytes: Int8Array.of(-128, 0, 127) },
};

describe('a file of arrays', () => {
  it.each(['toy.bin', 'toy.bin.gz'])('gives back its header and arrays: %s', async (name) => {
    const file = scratch(name);
    await writeArrayFile(file, FORMAT, content);
    expect(await readArrayFile(file, { ...FORMAT, version: 3 })).toEqual({ version: 2, ...content });
  });

  it('is refused when it is newer or of another kind', async () => {
    const file = scratch('toy.bin');
    await writeArrayFile(file, FORMAT, content);
    await expect(readArrayFile(file, { ...FORMAT, version: 1 })).rejects.toThrow('version 2, newer');
    await expect(readArrayFile(file, { ...FORMAT, name: 'other' })).rejects.toThrow('its format is toy');
  });

  it('is refused with any byte changed, and when cut anywhere', async () => {
    const file = scratch('toy.bin');
    await writeArrayFile(file, FORMAT, content);
    const bytes = readFileSync(file);
    for (let at = 0; at < bytes.length; at++) {
      for (const damaged of [bytes.subarray(0, at), bytes.with(at, bytes[at] ^ 1)]) {
        await expect(readArrayFile(scratch('bad.bin', damaged), FORMAT)).rejects.toMatchObject({
          name: 'AntecedeError',
        });
      }
    }
  });
});
