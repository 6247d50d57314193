import { seededRandom, shuffled } from '../../support/random.ts';

/**
 * The batches of each epoch, shuffled. A file gives an epoch no more than its quota, so that a large one does not drown
 * the others; it goes on from there in the next epoch.
 */
export function epochsOf<Batch>(
  files: readonly (readonly Batch[])[],
  quotaOf: (file: number) => number,
  count: number,
  seed: number,
): Batch[][] {
  const random = seededRandom(seed);
  const waiting = files.map((): Batch[] => []);
  return Array.from({ length: count }, () => {
    const drawn = files.flatMap((batches, file) => {
      const share = Math.min(batches.length, Math.ceil(quotaOf(file)));
      if (waiting[file].length < share) waiting[file] = [...waiting[file], ...shuffled(batches, random)];
      return waiting[file].splice(0, share);
    });
    return shuffled(drawn, random);
  });
}
