import type { Node } from '../../document/model.ts';
import type { Candidate, Proposal } from '../proposal.ts';
import type { Context } from './evidence.ts';
import type { Side } from './side.ts';

/** A relative pronoun is trusted this much, for the trust in its antecedent. */
const RELIABILITY = 0.7;

/**
 * A translation often has a relative clause where the source has a participle or leaves out "that". If the source
 * annotates relative pronouns, such a pronoun joins the settled mention that it follows.
 */
export function withRelativePronouns(context: Context, proposals: readonly Proposal[]): Proposal[] {
  const { source, target } = context;
  if (!proposals.some(({ mention }) => mention.nodes.length === 1 && isPlainRelative(source, mention.head)))
    return [...proposals];
  const taken = new Set(proposals.flatMap(({ candidates }) => candidates.map(({ nodes }) => nodes[0])));
  const added = new Map<Proposal, Candidate>();
  // Of several mentions that end at one word, the longest takes the pronoun.
  const placed = proposals.filter(({ candidates }) => candidates.length > 0);
  for (const proposal of placed.sort((a, b) => b.candidates[0].nodes.length - a.candidates[0].nodes.length)) {
    const [{ nodes, head, confidence }] = proposal.candidates;
    const pronoun = target.isContent(head) ? relativeAfter(target, nodes[nodes.length - 1]) : undefined;
    if (!pronoun || taken.has(pronoun) || translatesRelative(context, pronoun)) continue;
    taken.add(pronoun);
    added.set(proposal, { nodes: [pronoun], head: pronoun, reason: 'recovered', confidence: confidence * RELIABILITY });
  }
  return proposals.map((proposal) => {
    const pronoun = added.get(proposal);
    return pronoun ? { ...proposal, candidates: [...proposal.candidates, pronoun] } : proposal;
  });
}

function isPlainRelative(side: Side, word: Node): boolean {
  const readings = side.readings(word);
  return readings.length > 0 && readings.every(({ kind }) => kind === 'relative');
}

/** The source chose not to annotate its own pronoun or conjunction here, or gave it to another entity. */
function translatesRelative({ links, source }: Context, word: Node): boolean {
  return links.into(word).some((link) => source.is(link.source, 'relative', 'subordinator'));
}

/** The relative pronoun after a word, past any comma and preposition. */
function relativeAfter(side: Side, last: Node): Node | undefined {
  const hasComma = side.is(side.neighbour(last, 1), 'comma');
  let offset = hasComma ? 2 : 1;
  if (side.is(side.neighbour(last, offset), 'preposition')) offset++;
  const word = side.neighbour(last, offset);
  if (!word || !side.is(word, 'relative')) return undefined;
  const mayBeArticle = side.is(word, 'article') && (!hasComma || side.is(side.neighbour(word, 1), 'capital'));
  return mayBeArticle ? undefined : word;
}
