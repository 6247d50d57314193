import type { Node } from '../../document/model.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { relationOf } from '../../document/tree.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import { LEAST_CONFIDENCE } from '../entities/members.ts';
import { holds, type RunningText } from './running-text.ts';
import type { Turns } from './turns.ts';

export interface KeptCandidates {
  kept: MentionCandidate[];
  /** Those that reached into a label, each with the label's own. */
  replaced: Map<MentionCandidate, MentionCandidate>;
}

/** What the layout shows is a mention, whatever the network thinks. */
const SHOWN = 0.95;

const candidateOver = (nodes: readonly Node[], head: Node): MentionCandidate => ({
  mention: { nodes, head, headOrigin: 'inferred' },
  confidence: SHOWN,
  spans: [],
  antecedents: [],
});

/** The sure candidates, and a mention for each label and each spoken "I" that they lack. */
export function keptCandidates(
  text: RunningText,
  turns: Turns,
  candidates: Iterable<MentionCandidate>,
  isSelf: (word: Node) => boolean,
): KeptCandidates {
  const bySentence = groupBy(candidates, ({ mention }) => mention.head.sentence);
  const kept = new Set([...bySentence.values()].flat().filter(({ confidence }) => confidence >= LEAST_CONFIDENCE));
  const replaced = new Map<MentionCandidate, MentionCandidate>();
  for (const { label } of turns.all) {
    if (!label) continue;
    const nodes = text.wordsIn(label);
    const touching = (bySentence.get(nodes[0].sentence) ?? []).filter(({ mention }) =>
      mention.nodes.some((node) => holds(label, text.positionOf(node))),
    );
    const surest = maxBy(touching, ({ confidence }) => confidence);
    const { antecedents = [], referent } = surest ?? {};
    const isExact = surest?.mention.nodes.length === nodes.length && surest.mention.nodes[0] === nodes[0];
    const head = nodes.find(({ parent }) => !nodes.some(({ ord }) => ord === parent)) ?? nodes[0];
    const own = { ...candidateOver(nodes, head), antecedents, referent, ...(isExact && { mention: surest.mention }) };
    for (const candidate of touching) {
      kept.delete(candidate);
      replaced.set(candidate, own);
    }
    kept.add(own);
  }
  const heads = new Set([...kept].map(({ mention }) => mention.head));
  for (const [position, word] of text.words.entries()) {
    if (relationOf(word) === 'nsubj' && turns.at(position) && !heads.has(word) && isSelf(word))
      kept.add(candidateOver([word], word));
  }
  return { kept: [...kept], replaced };
}
