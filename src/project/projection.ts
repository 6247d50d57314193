import type { DocumentPair } from '../document/alignment.ts';
import { withoutCoreference } from '../document/coreference.ts';
import { withInferredHeads } from '../languages/heads.ts';
import type { Projection } from './outcome.ts';
import { projectByPaper } from './paper-method.ts';
import { withZeroLinks } from './zeros/pairing.ts';

export type Method = 'refined' | 'paper' | 'treex';

export interface ProjectionSettings {
  method?: Method;
}

/** Annotates the target of a pair from its source. Whatever annotation the target has is hidden first. */
export function projectPair(given: DocumentPair, _settings: ProjectionSettings = {}): Projection {
  const pair = withZeroLinks({
    ...given,
    source: withInferredHeads(given.source),
    target: withoutCoreference(given.target),
  });
  return { pairs: [pair], ...projectByPaper(pair) };
}
