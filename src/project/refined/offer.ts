import { isZero } from '../../document/coreference.ts';
import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { nodesBetween } from '../../document/sentence.ts';
import type { Weights } from '../../learn/linear/model.ts';
import type { LossReason } from '../outcome.ts';
import type { Offer, ProposedMention } from '../proposal.ts';
import { droppedPronounOffer, pairedZeroOffer } from '../zeros/creation.ts';
import { candidateAtHost, type Dropped, hostedCandidate, withDropped, zeroRelation } from '../zeros/dropped.ts';
import type { ZeroFactory } from '../zeros/factory.ts';
import { sourceZeroOffer } from '../zeros/spelling-out.ts';
import { type Conventions, withConventions } from './conventions.ts';
import type { Evidence, IndexedPair } from './evidence.ts';
import { exactImage } from './exact-image.ts';
import type { ChainProfile } from './pronoun-features.ts';
import { type RankedPlace, rankPlaces } from './ranker.ts';
import { isDroppable, roleOf } from './source-pronoun.ts';
import { headWithin, targetHead, treeSpan } from './tree-span.ts';

export interface Refinements {
  weights: Weights;
  conventions?: Conventions;
  dropped: Dropped;
  /** Absent where no empty nodes may be made. */
  zeros?: ZeroFactory;
}

/** Should the best place be taken, settling tries the next, up to so many. */
const MOST_CANDIDATES = 4;
/** The least probability at which a place is worth more than the loss of the mention. */
const FLOOR = { aligned: 0.1, recovered: 0.25, dropped: 0.2 };

/** The places that a mention would take, the likeliest first. */
export function offerFor(evidence: Evidence, chain: ChainProfile, refinements: Refinements): Offer {
  const { pair, mention } = evidence;
  if (!pair.links.isTranslated(mention.head)) return { candidates: [], loss: 'untranslated' };
  const offer = isZero(mention)
    ? sourceZeroOffer(evidence, exactImage(evidence), refinements.zeros)
    : overtOffer(evidence, rankPlaces(evidence, chain, refinements.weights), refinements);
  return withDropped(offer, refinements.dropped, pair.target);
}

/** A treebank's tree decides spans and zeros by rule. One that was predicted for this run is evidence for the ranker. */
function followsTree({ target, resolved }: IndexedPair, word: Node): boolean {
  const { syntax } = target.sentenceOf(word);
  return syntax === 'given' || (syntax === 'predicted' && !resolved);
}

function overtOffer(evidence: Evidence, ranked: readonly RankedPlace[], refinements: Refinements): Offer {
  const { pair, mention } = evidence;
  const { conventions, zeros } = refinements;
  const overt = ranked.filter(({ isHost }) => !isHost);
  const found = overtCandidates(evidence, overt);
  const image = exactImage(evidence);
  if (image && isTrusted(evidence, image, overt)) found.unshift(imageCandidate(evidence, image, overt));
  const candidates = conventions ? found.map((one) => withConventions(evidence, one, conventions)) : found;
  const paired = pairedZeroOffer(evidence, candidates);
  if (paired) return paired;

  const role = roleOf(evidence);
  if (!role || !isDroppable(role, pair.target.typology))
    return { candidates, loss: evidence.isPronoun ? 'no-pronoun' : 'unaligned' };
  const loss: LossReason = role === 'subject' ? 'dropped-subject' : 'no-pronoun';
  const firstWord = pair.target.words[pair.target.positionsIn(pair.links.beadOf(mention.head).target).start];
  if (followsTree(pair, firstWord)) return { candidates: droppedPronounOffer(evidence, role, candidates, zeros), loss };

  const hosts = ranked.filter(({ isHost, probability }) => isHost && probability >= FLOOR.dropped);
  if (hosts.length === 0) return { candidates, loss };
  const likelier = candidates.filter(({ confidence }) => confidence >= hosts[0].probability);
  const dropped = hosts.flatMap((host) =>
    refinements.dropped === 'host'
      ? hostedCandidate(host.first, zeroRelation(evidence, role), host.probability)
      : (candidateAtHost(evidence, role, host, zeros) ?? []),
  );
  return { candidates: dropped.length > 0 ? [...likelier, ...dropped] : candidates, loss };
}

/** Spanish "los" looks like a pronoun, but not where the ranker's options show it to be an article. */
function isTrusted(evidence: Evidence, image: readonly Node[], ranked: readonly RankedPlace[]): boolean {
  const { pair, words } = evidence;
  const imageWords = image.filter((node) => !isEmptyNode(node));
  if (imageWords.every(({ form }, at) => form === words[at]?.form)) return true;
  // The ranker knows more than the links do, where it has the target's own tree and resolution.
  if (pair.resolved && !followsTree(pair, image[0])) return false;
  if (imageWords.every((word) => pair.target.isVerbStem(word))) return false;
  return !evidence.isPronoun || ranked.some(({ first }) => image.includes(first));
}

function imageCandidate(evidence: Evidence, nodes: readonly Node[], ranked: readonly RankedPlace[]): ProposedMention {
  const { links, source, target } = evidence.pair;
  const { head: original } = evidence.mention;
  const [counterpart] = links.counterparts(original);
  const [parent, originalParent] = [target.parentOf(counterpart), source.parentOf(original)];
  // The target's tree decides, unless the source's annotation itself puts the head below another word.
  const climbs = parent && nodes.includes(parent) && !(originalParent && evidence.has(originalParent));
  const words = nodes.filter((node) => !isEmptyNode(node));
  const same = ranked.find(({ first, last }) => first === words[0] && last === words.at(-1));
  const head = climbs ? targetHead(evidence, words) : counterpart;
  return {
    nodes,
    // The tree may lead on to a noun that the translator added, which is not in the image.
    head: nodes.includes(head) ? head : headWithin(evidence, words),
    reason: 'aligned',
    confidence: same?.probability ?? ranked[0]?.probability ?? 0.5,
  };
}

/** The likeliest runs of words as mentions. With a tree, several runs may come to the same phrase. */
function overtCandidates(evidence: Evidence, ranked: readonly RankedPlace[]): ProposedMention[] {
  const candidates: ProposedMention[] = [];
  for (const place of ranked.slice(0, 2 * MOST_CANDIDATES)) {
    const { probability } = place;
    if (probability < FLOOR.aligned && !followsTree(evidence.pair, place.first)) break;
    const { nodes, head } = phraseAt(evidence, place);
    const same = candidates.find((other) => other.nodes[0] === nodes[0] && other.nodes.length === nodes.length);
    const reason = evidence.isAlignedWith(nodes) ? 'aligned' : 'recovered';
    if (same) same.confidence += probability;
    else candidates.push({ nodes, head, reason, confidence: probability });
  }
  return candidates
    .filter(({ reason, confidence }) => confidence >= (reason === 'aligned' ? FLOOR.aligned : FLOOR.recovered))
    .sort((a, b) => b.confidence - a.confidence)
    .slice(0, MOST_CANDIDATES);
}

function phraseAt(evidence: Evidence, { first, last }: RankedPlace): Pick<ProposedMention, 'nodes' | 'head'> {
  const { target } = evidence.pair;
  if (first === last && evidence.isPronoun && !target.isContent(first)) return { nodes: [first], head: first };
  const sentence = target.sentenceOf(first);
  const words = sentence.words.slice(first.ord - 1, last.ord);
  if (!followsTree(evidence.pair, first))
    return { head: headWithin(evidence, words), nodes: nodesBetween(sentence, first, last) };
  const head = targetHead(evidence, words);
  return { head, nodes: treeSpan(evidence, head) };
}
