import type { DocumentPair } from '../../document/alignment.ts';
import { isZero, mentionsOf } from '../../document/coreference.ts';
import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { nodesBetween } from '../../document/sentence.ts';
import { parentOf } from '../../document/tree.ts';
import { groupBy } from '../../support/collections.ts';
import type { Candidate, Offer, Proposal } from '../proposal.ts';
import { settle } from '../settling.ts';
import { droppedPronounOffer } from '../zeros/creation.ts';
import type { ZeroFactory } from '../zeros/factory.ts';
import { sourceZeroOffer } from '../zeros/spelling-out.ts';
import { type Conventions, withConventions } from './conventions.ts';
import { type Context, contextOf, Evidence } from './evidence.ts';
import { exactImage } from './exact-image.ts';
import { optionsFor } from './options.ts';
import type { ChainProfile } from './pronoun-features.ts';
import { chainProfile, isPronounMention } from './pronoun-options.ts';
import { type Ranked, rank, type Weights } from './ranker.ts';
import { withRelativePronouns } from './relatives.ts';
import { targetHead, treeSpan } from './tree-span.ts';

export interface Refinements {
  weights: Weights;
  conventions?: Conventions;
  /** Absent where no empty nodes may be made. */
  zeros?: ZeroFactory;
}

/** Should the best place be taken, the merge tries the next, up to so many. */
const MOST_CANDIDATES = 4;
/** The least probability at which a place is worth more than the loss of the mention. */
const FLOOR = { aligned: 0.03, recovered: 0.25 };

/** The refined method for one source: each mention proposes places, and gets at most one. */
export function placeMentions(pair: DocumentPair, source: number, refinements: Refinements): Proposal[] {
  const context = contextOf(pair);
  restoreOtherSubjects(context, refinements);
  let count = 0;
  const claims = pair.source.entities.flatMap((entity) => {
    const chain = chainProfile(context, entity);
    return entity.mentions.map((mention) => ({ entity, mention, chain, position: count++ }));
  });
  const settled = new Array<Proposal>(count);
  // Mentions compete only within a bead, so the losing candidates of a whole document are never held.
  for (const rivals of groupBy(claims, ({ mention }) => context.links.beadOf(mention.head)).values()) {
    const proposals = rivals.map(({ entity, mention, chain }) => {
      const { candidates, loss } = offerFor(new Evidence(context, mention), chain, refinements);
      return { source, entity, mention, candidates, loss };
    });
    for (const [at, proposal] of settle(proposals).entries()) settled[rivals[at].position] = proposal;
  }
  return withRelativePronouns(context, settled);
}

/** A dropped "I" or "they" is a zero even where the source does not annotate it. An "it" may refer to nothing. */
function restoreOtherSubjects(context: Context, refinements: Refinements): void {
  const { source } = context;
  if (!refinements.zeros) return;
  const heads = new Set(mentionsOf(source.document).map(({ head }) => head));
  for (const word of source.document.sentences.flatMap(({ words }) => words)) {
    const [reading] = heads.has(word) ? [] : source.readings(word);
    if (reading?.kind !== 'personal' || !reading.subject || reading.genders?.includes('neuter')) continue;
    const evidence = new Evidence(context, { nodes: [word], head: word, headOrigin: 'inferred' });
    const [best] = offerFor(evidence, [], refinements).candidates;
    if (best?.reason === 'zero-created') refinements.zeros.keep(best.head);
  }
}

function offerFor(evidence: Evidence, chain: ChainProfile, refinements: Refinements): Offer {
  const { context, mention } = evidence;
  if (!context.links.isTranslated(mention.head)) return { candidates: [], loss: 'untranslated' };
  const image = exactImage(evidence);
  if (isZero(mention)) return sourceZeroOffer(evidence, image, refinements.zeros);

  const ranked = rank(optionsFor(evidence, chain), refinements.weights);
  const found = rankedCandidates(evidence, ranked);
  if (image && !isRuledOut(evidence, image, ranked)) found.unshift(imageCandidate(evidence, image, ranked));
  const candidates = found.map((candidate) => withConventions(evidence, candidate, refinements.conventions));
  return (
    droppedPronounOffer(evidence, candidates, refinements.zeros) ?? {
      candidates,
      loss: isPronounMention(evidence) ? 'no-pronoun' : 'unaligned',
    }
  );
}

/** Spanish "los" looks like a pronoun, but not where the ranker's options show it to be an article. */
function isRuledOut(evidence: Evidence, image: readonly Node[], ranked: readonly Ranked[]): boolean {
  const isCopy = image[0].form === evidence.words[0].form;
  return isPronounMention(evidence) && !isCopy && !ranked.some(({ words }) => image.includes(words[0]));
}

function imageCandidate(evidence: Evidence, nodes: readonly Node[], ranked: readonly Ranked[]): Candidate {
  const { links, source, target } = evidence.context;
  const { head: original } = evidence.mention;
  const [counterpart] = links.counterparts(original);
  const governs = (parent: Node | undefined, members: readonly Node[]): boolean =>
    parent !== undefined && members.includes(parent);
  // The target's tree decides, unless the source's annotation itself puts the head below another word.
  const climbs =
    governs(parentOf(target.sentenceOf(counterpart), counterpart), nodes) &&
    !governs(parentOf(source.sentenceOf(original), original), evidence.mention.nodes);
  const words = nodes.filter((node) => !isEmptyNode(node));
  const same = ranked.find((option) => option.words[0] === words[0] && option.words.at(-1) === words.at(-1));
  return {
    nodes,
    head: climbs ? targetHead(evidence, words) : counterpart,
    reason: 'aligned',
    confidence: Math.max(same?.probability ?? 0, ranked[0]?.probability ?? 0.5),
  };
}

/** The likeliest runs of words as mentions. With a tree, several runs may come to the same phrase. */
function rankedCandidates(evidence: Evidence, ranked: readonly Ranked[]): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { words, probability } of ranked.slice(0, 2 * MOST_CANDIDATES)) {
    const { nodes, head } = phraseAt(evidence, words);
    const same = candidates.find((other) => other.nodes[0] === nodes[0] && other.nodes.length === nodes.length);
    if (same) same.confidence += probability;
    else
      candidates.push({
        nodes,
        head,
        reason: evidence.isAlignedWith(nodes) ? 'aligned' : 'recovered',
        confidence: probability,
      });
  }
  return candidates
    .filter(({ reason, confidence }) => confidence >= (reason === 'aligned' ? FLOOR.aligned : FLOOR.recovered))
    .sort((a, b) => b.confidence - a.confidence)
    .slice(0, MOST_CANDIDATES);
}

function phraseAt(evidence: Evidence, words: readonly Node[]): Pick<Candidate, 'nodes' | 'head'> {
  const { target } = evidence.context;
  if (words.length === 1 && isPronounMention(evidence) && !target.isContent(words[0]))
    return { nodes: words, head: words[0] };
  const sentence = target.sentenceOf(words[0]);
  const head = targetHead(evidence, words);
  const usesTree = sentence.syntax !== 'placeholder';
  return {
    head,
    nodes: usesTree ? treeSpan(evidence, head) : nodesBetween(sentence, words[0], words[words.length - 1]),
  };
}
