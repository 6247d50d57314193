import { type Reporter, SILENT } from '../../support/reporter.ts';
import type { Corrector } from './corrector.ts';

export interface CorrectionOptions {
  /** Files that a report's page exported. They apply in their order. */
  corrections?: string | readonly string[];
  reporter?: Reporter;
}

/** Loads the code for corrections only where there are some. */
export async function openCorrector({
  corrections = [],
  reporter = SILENT,
}: CorrectionOptions): Promise<Corrector | undefined> {
  const files = [corrections].flat();
  if (files.length === 0) return undefined;
  const { readCorrections } = await import('./reader.ts');
  const { Corrector } = await import('./corrector.ts');
  return new Corrector(await readCorrections(files), reporter);
}
