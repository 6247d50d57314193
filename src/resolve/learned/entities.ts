import type { Document, Node } from '../../document/model.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { decode } from '../decode.ts';
import type { EntityOptions } from '../resolver.ts';
import { inParCorFullScheme } from './parcorfull.ts';
import { bindReflexives } from './reflexives.ts';
import { bindRelativePronouns } from './relative-pronouns.ts';
import { bindRepeatedNames } from './repeated-names.ts';
import { excludes, marksRelativePronouns, needsRules, nestsNames, PARCORFULL } from './schemes.ts';
import { isListOfLines, keepLinksInLines } from './unrelated-lines.ts';

/** From what the networks say to the entities of a scheme. `scored` are the candidates whose links they weighed. */
export function resolvedUnder(
  scheme: string,
  document: Document,
  candidates: Map<Node, MentionCandidate>,
  scored: readonly MentionCandidate[],
  options: EntityOptions,
): Document {
  if (isListOfLines(document, scored)) keepLinksInLines(document, scored);
  for (const candidate of scored) if (excludes(scheme, candidate.mention)) candidate.confidence = 0;
  const linked = new Set(scored);
  if (needsRules(scheme, document.language)) {
    bindRepeatedNames(candidates.values(), linked);
    bindReflexives(document, linked);
  }
  if (marksRelativePronouns(scheme, document.language)) bindRelativePronouns(document, candidates, linked);
  const isDerived = scheme === PARCORFULL.name;
  const { entities, utterances } = decode(document, [...linked], {
    ...options,
    nestsNames: nestsNames(scheme),
    ...(isDerived && { singletons: true }),
  });
  return {
    ...document,
    entities: isDerived ? inParCorFullScheme(document, entities, options.singletons) : entities,
    resolution: { resolver: 'learned', candidates, utterances, scheme },
  };
}
