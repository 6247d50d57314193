import { entitiesFrom } from '../../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../../document/model.ts';
import type { MentionCandidate } from '../../../document/resolution.ts';
import type { EntityOptions } from '../../resolver.ts';
import { describes } from '../predicates.ts';
import { chainsOf } from './clustering.ts';

/** A model file of version 1 gives the entities that it gave when it was made. */
export function decodeFirstVersion(
  document: Document,
  candidates: readonly MentionCandidate[],
  { singletons, predicates }: EntityOptions,
): Entity[] {
  const standsApart = (mention: Mention, other: Mention): boolean =>
    !predicates && describes(document.sentences[mention.head.sentence], mention, other);
  const chains = chainsOf(candidates, standsApart).filter(({ length }) => singletons || length > 1);
  return entitiesFrom(
    document,
    chains.map((mentions) => ({ mentions })),
  );
}
