import { basename } from 'node:path';
import type { EvaluateResult } from '../pronouns/results/evaluation.ts';

/** Names each of these files without its folder, unless only the folder tells it from another. */
export function shortNames(files: readonly string[]): (file: string) => string {
  return (file) =>
    files.some((other) => other !== file && basename(other) === basename(file)) ? file : basename(file);
}

export function withShortNames(result: EvaluateResult): EvaluateResult {
  const nameOf = shortNames(result.systems.map(({ file }) => file));
  return { ...result, systems: result.systems.map((system) => ({ ...system, file: nameOf(system.file) })) };
}
