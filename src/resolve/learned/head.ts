import type { HeadKind } from '../../learn/neural/head-file.ts';
import { EDGE_FEATURES, WORD_FEATURES } from './mention-features.ts';
import { PAIR_FEATURES } from './pair-features.ts';
import { MENTION_FEATURES } from './profile.ts';

export const RESOLVER_HEAD: HeadKind = {
  name: 'resolver',
  features: [WORD_FEATURES, EDGE_FEATURES, MENTION_FEATURES, PAIR_FEATURES].flatMap(({ names }) => names),
};
