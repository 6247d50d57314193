import type { Head, HeadKind } from '../../learn/neural/head-file.ts';
import { CLAUSE_FEATURES } from './clauses.ts';
import { EDGE_FEATURES, WORD_FEATURES } from './mention-features.ts';
import { FURTHER_PAIR_FEATURES, PAIR_FEATURES } from './pair-features.ts';
import { MENTION_FEATURES, TRAITS } from './profile.ts';

const FIRST_FEATURES = [WORD_FEATURES, EDGE_FEATURES, MENTION_FEATURES, PAIR_FEATURES].flatMap(({ names }) => names);

/** Version 2 only adds inputs and outputs to the networks of version 1, so they run a file of either. */
export const RESOLVER_HEAD: HeadKind = {
  name: 'resolver',
  features: [...FIRST_FEATURES, ...[CLAUSE_FEATURES, TRAITS, FURTHER_PAIR_FEATURES].flatMap(({ names }) => names)],
  formerFeatures: [FIRST_FEATURES],
};

/** Such a head knows no zeros and no referents. */
export function isFirstVersion({ version }: Head): boolean {
  return version === 1;
}
