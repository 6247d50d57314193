import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { fileError } from '../support/errors.ts';

// Trained heads store the identity, so a change to these numbers would disown every one of them.
const HEAD_BYTES = 65_536;
const SAMPLES = 256;
const SAMPLE_BYTES = 4096;
const DIGITS = 16;

/**
 * Names a file of weights by its content, wherever it lies. Hashing a gigabyte would take seconds in every run, so
 * this reads the size, the start, which lists the tensors, and evenly spaced samples, which any training changes.
 */
export async function identityOf(weights: string): Promise<string> {
  try {
    const file = await open(weights);
    try {
      const { size } = await file.stat();
      const hash = createHash('sha256').update(`${size}\n`);
      const add = async (start: number, length: number): Promise<void> => {
        const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, start);
        hash.update(buffer.subarray(0, bytesRead));
      };
      await add(0, HEAD_BYTES);
      for (let sample = 1; sample <= SAMPLES; sample++) {
        await add(Math.max(0, Math.floor((size * sample) / SAMPLES) - SAMPLE_BYTES), SAMPLE_BYTES);
      }
      return hash.digest('hex').slice(0, DIGITS);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw fileError(error, weights);
  }
}
