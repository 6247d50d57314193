import { AntecedeError } from '../../../support/errors.ts';
import type { ReadOptions } from '../format.ts';

/** Faults of one document or file, after which the next may still be read. */
const PASSABLE = ['BAD_FORMAT', 'BAD_ENCODING', 'FILE_ACCESS', 'LIMIT'];

export type BrokenDocument = Parameters<Required<ReadOptions>['onBroken']>[0];

/** Throws the error again, unless the caller asked to pass over broken documents. */
export function brokenDocument(id: string, error: unknown, { onBroken }: ReadOptions): BrokenDocument {
  if (onBroken && error instanceof AntecedeError && PASSABLE.includes(error.code)) return { id, error };
  throw error;
}

/** Tells the caller of a broken document, or throws its error again. */
export function passOver(id: string, error: unknown, options: ReadOptions): void {
  const broken = brokenDocument(id, error, options);
  options.onBroken?.(broken);
}
