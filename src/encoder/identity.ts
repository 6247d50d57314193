import { createHash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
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
export function identityOf(weights: string): string {
  try {
    const file = openSync(weights, 'r');
    try {
      const { size } = fstatSync(file);
      const hash = createHash('sha256').update(`${size}\n`);
      const buffer = Buffer.alloc(HEAD_BYTES);
      const add = (start: number, length: number): void => {
        hash.update(buffer.subarray(0, readSync(file, buffer, 0, length, start)));
      };
      add(0, HEAD_BYTES);
      for (let sample = 1; sample <= SAMPLES; sample++) {
        add(Math.max(0, Math.floor((size * sample) / SAMPLES) - SAMPLE_BYTES), SAMPLE_BYTES);
      }
      return hash.digest('hex').slice(0, DIGITS);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw fileError(error, weights);
  }
}
