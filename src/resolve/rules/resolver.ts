import { entitiesFrom } from '../../document/coreference.ts';
import type { Document, Mention, Node, Sentence } from '../../document/model.ts';
import { nodesBetween } from '../../document/sentence.ts';
import { denseScorer, type Weights } from '../../learn/linear/model.ts';
import { loadWeights } from '../../learn/linear/stored.ts';
import { maxBy } from '../../support/collections.ts';
import { isForbidden } from './binding.ts';
import { type Chooser, referentsOf } from './discourse.ts';
import { CUE_NAMES, evidenceFor } from './evidence.ts';
import { type NonReferential, nonReferentialUse } from './pleonastic.ts';
import type { Occurrence, Referent } from './referents.ts';
import { tokensOf } from './tokens.ts';
import stored from './weights.json' with { type: 'json' };

const BEST = bestBy(loadWeights(stored, CUE_NAMES));

/**
 * The same English sentences with new entities: third-person pronouns, the noun phrases that they stand for, and
 * repeated names and nouns. Only the words are read, never the document's tags, trees or entities.
 */
export function resolvePronouns(document: Document): Document {
  return resolveWith(document, BEST);
}

/** Each "it" of an English sentence that stands for no noun phrase. */
export function nonReferentialIts(sentence: Sentence): Map<Node, NonReferential> {
  const uses = new Map<Node, NonReferential>();
  if (!sentence.words.some(({ form }) => /^it\b/i.test(form))) return uses;
  const tokens = tokensOf(sentence);
  for (const [position, { text, node }] of tokens.entries()) {
    const use = text === 'it' && nonReferentialUse(tokens, position);
    if (use) uses.set(node, use);
  }
  return uses;
}

export function bestBy(weights: Weights): Chooser {
  const score = denseScorer(CUE_NAMES, weights);
  return (pronoun, candidates) => {
    const allowed = [...candidates.entries()].filter(([, candidate]) => !isForbidden(pronoun, candidate));
    return maxBy(allowed, ([rank, candidate]) => score(evidenceFor(pronoun, candidate, rank)))?.[1];
  };
}

export function resolveWith(document: Document, choose: Chooser): Document {
  const chains = referentsOf(document.sentences, choose).filter(({ occurrences }) => occurrences.length > 1);
  const groups = chains.map((referent) => ({ mentions: mentionsOf(referent, document) }));
  return { ...document, entities: entitiesFrom(document, groups) };
}

function mentionsOf({ occurrences }: Referent, document: Document): Mention[] {
  const mentions = new Map(occurrences.map((occurrence) => [occurrence, mentionOf(occurrence, document)]));
  for (const [{ antecedent }, mention] of mentions) {
    const direct = antecedent && mentions.get(antecedent);
    if (direct) mention.antecedents = [direct];
  }
  return [...mentions.values()];
}

function mentionOf({ phrase: { tokens, start, end, head } }: Occurrence, { sentences }: Document): Mention {
  const { node } = tokens[head];
  const nodes = nodesBetween(sentences[node.sentence], tokens[start].node, tokens[end].node);
  return { nodes, head: node, headOrigin: 'inferred' };
}
