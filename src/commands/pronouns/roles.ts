import type { ParallelCorpus } from '../parallel.ts';

/** The files to read translations from. Without any named but references, the source's own file holds the systems. */
export function filesOf(source: string, translations: readonly string[], references: readonly string[]): string[] {
  return [...(translations.length === 0 && references.length > 0 ? [source] : translations), ...references];
}

/** References are the texts that a file calls so, and those of the last files, unless such a file names its own. */
export function placesByRole(
  corpora: readonly ParallelCorpus[],
  referenceFiles: number,
): Record<'systems' | 'references', number[]> {
  const files: number[][] = [];
  for (const [place, { target }] of corpora.entries()) {
    const last = files.at(-1) ?? [];
    const isSameFile =
      last.length > 0 &&
      last.every(
        (other) => corpora[other].target.path === target.path && corpora[other].target.textName !== target.textName,
      );
    if (isSameFile) last.push(place);
    else files.push([place]);
  }
  const stated = (places: number[]): number[] => places.filter((place) => corpora[place].isReference);
  const named = files
    .splice(files.length - referenceFiles)
    .flatMap((places) => (stated(places).length > 0 ? stated(places) : places));
  const given = files.flat();
  const systems = given.filter((place) => !corpora[place].isReference);
  if (systems.length === 0) return { systems: given, references: named };
  const isNamedToo = (place: number): boolean => named.some((other) => corpora[other].name === corpora[place].name);
  return { systems, references: [...stated(given).filter((place) => !isNamedToo(place)), ...named] };
}
