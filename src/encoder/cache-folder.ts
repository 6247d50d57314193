import { join } from 'node:path';
import { AntecedeError } from '../support/errors.ts';
import { cacheHome } from './hub/settings.ts';

const DEFAULT_CACHE_MIB = 4096;

export function cacheFolder(): string {
  return join(cacheHome(), 'antecede');
}

export function vectorFolder(): string {
  return join(cacheFolder(), 'vectors');
}

/** Holds what is made from a model's files alone, and nothing of a user's text. */
export function preparedFolder(): string {
  return join(cacheFolder(), 'prepared');
}

/** The bound on the vectors on disk; 0 keeps none. */
export function mostVectorBytes(): number {
  const stated = process.env.ANTECEDE_CACHE_MIB?.trim() || `${DEFAULT_CACHE_MIB}`;
  if (/^\d+$/.test(stated)) return Number(stated) * 2 ** 20;
  throw new AntecedeError('BAD_CALL', `ANTECEDE_CACHE_MIB is ${JSON.stringify(stated)}, which is not a whole number`, {
    hint: `set it to the MiB that vectors may take on disk, or to 0 to keep none, or unset it for ${DEFAULT_CACHE_MIB}`,
  });
}
