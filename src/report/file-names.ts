import { basename } from 'node:path';
import type { EvaluateResult } from '../pronouns/results/evaluation.ts';

/** Names each of these files without its folders, but for those that tell it from a namesake. */
export function shortNames(files: readonly string[]): (file: string) => string {
  return (file) => {
    const partsOf = (path: string): string[] => path.split(/[\\/]/);
    const namesakes = files.filter((other) => other !== file && basename(other) === basename(file)).map(partsOf);
    if (namesakes.length === 0) return basename(file);
    const parts = partsOf(file);
    const first = parts.findIndex((part, at) => namesakes.some((other) => other[at] !== part));
    return parts.slice(first).join('/');
  };
}

export function withShortNames(result: EvaluateResult): EvaluateResult {
  const nameOf = shortNames(result.systems.map(({ file }) => file));
  return { ...result, systems: result.systems.map((system) => ({ ...system, file: nameOf(system.file) })) };
}
