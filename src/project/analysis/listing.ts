import type { DocumentPair, SentenceRange } from '../../document/alignment.ts';
import { mentionText } from '../../document/coreference.ts';
import type { Document } from '../../document/model.ts';
import { nodeId } from '../../document/node.ts';
import { sentenceText } from '../../document/sentence.ts';
import type { MentionType } from '../../languages/mention-type.ts';
import type { ChargedLink } from './analysis.ts';
import type { Factor } from './counts.ts';

/** A wrong or missing link, as text. */
export interface ListedError {
  document: string;
  sentence: string;
  /** The CoNLL-U id of the anaphor's head. */
  node: string;
  kind: 'missing' | 'wrong';
  factor: Factor;
  type: MentionType;
  anaphor: string;
  antecedents: string[];
  /** The anaphor's sentence pair. */
  source: string;
  target: string;
}

export function listErrors({ source, target, beads }: DocumentPair, errors: readonly ChargedLink[]): ListedError[] {
  const pairOfSentence = beads.flatMap((bead) => {
    const texts = { source: textIn(source, bead.source), target: textIn(target, bead.target) };
    return new Array<typeof texts>(bead.target.end - bead.target.start).fill(texts);
  });
  const listed = errors.map(({ kind, factor, type, mention, antecedents }) => ({
    document: target.id,
    sentence: target.sentences[mention.head.sentence].id,
    node: nodeId(mention.head),
    kind,
    factor,
    type,
    anaphor: mentionText(mention),
    antecedents: antecedents.map(mentionText),
    ...pairOfSentence[mention.head.sentence],
  }));
  // A copy, since slices of the input would keep all of it in memory.
  return structuredClone(listed);
}

function textIn({ sentences }: Document, { start, end }: SentenceRange): string {
  return sentences.slice(start, end).map(sentenceText).join(' ');
}
