import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf } from '../../document/tree.ts';
import type { FeatureSink } from '../../learn/linear/numbered.ts';
import { maxBy } from '../../support/collections.ts';
import type { ClassifiedText } from './classified-text.ts';
import type { Evidence } from './evidence.ts';
import { FEATURES, type Place } from './features.ts';
import { addResolverFeatures } from './resolver-features.ts';
import { coarseRelation, coarseTag, RELATIONS, type Relation, TAGS } from './syntax.ts';
import { PUNCTUATION } from './word-profile.ts';

const F = FEATURES.named(
  'more phrases than in source',
  'several phrases',
  'head tagged as in source',
  'head related as in source',
  'head linked with head',
  'head linked inside',
  'head linked outside',
  'governor linked inside',
  'governors linked',
);
const HEAD_TAG = FEATURES.grid(['nominal', 'other'], TAGS, (source, tag) => `${source} source, head ${tag}`);
const HEAD_RELATION = FEATURES.family(RELATIONS, (relation) => `head is ${relation}`);
const IN_SOURCE = ['keeps', 'leaves', 'lacks'] as const;
const [KEEPS, LEAVES] = ['keeps', 'leaves'].map((verb) =>
  FEATURES.grid(RELATIONS, IN_SOURCE, (relation, inSource) => `${verb} ${relation}, which the source ${inSource}`),
);
const CUTS = FEATURES.family(RELATIONS, (relation) => `cuts ${relation} below the head`);

const NOMINAL_TAGS = ['NOUN', 'PROPN', 'PRON', 'NUM'];
/** Of a longer run, only so many words at each end are looked at. */
const OUTER_WORDS = 20;

/** Describes how runs of words lie in the target's tree, beside how the mention lies in the source's. */
export class TreeFeatures {
  private readonly inSource = new Map<Relation, 'keeps' | 'leaves'>();
  private readonly sourceRoots: number;

  constructor(private readonly evidence: Evidence) {
    const { pair, mention, words } = evidence;
    for (const child of childrenOf(pair.source.sentenceOf(mention.head), mention.head)) {
      const relation = coarseRelation(child);
      if (evidence.has(child)) this.inSource.set(relation, 'keeps');
      else if (!this.inSource.has(relation)) this.inSource.set(relation, 'leaves');
    }
    this.sourceRoots = rootsOf(pair.source, { first: words[0], last: words[words.length - 1] }).length;
  }

  add(place: Place, sink: FeatureSink): void {
    const { evidence } = this;
    const { source, target } = evidence.pair;
    const original = evidence.mention.head;
    const roots = rootsOf(target, place);
    const head = maxBy(roots, (root) => this.claimToHead(root)) ?? place.first;
    const governor = target.parentOf(head);
    sink.add(F['more phrases than in source'], Math.log(1 + Math.max(0, roots.length - this.sourceRoots)));
    sink.add(F['several phrases'], Number(roots.length > 1));
    sink.add(F['head linked with head'], Math.sqrt(evidence.link(original, head)));
    sink.add(F['head linked inside'], evidence.inside(head));
    sink.add(F['head linked outside'], evidence.outside(head));
    sink.add(F['governor linked inside'], evidence.inside(governor));
    sink.add(F['governors linked'], evidence.link(source.parentOf(original), governor));
    const isNominal = NOMINAL_TAGS.includes(original.upos);
    if (head.upos === original.upos) sink.add(F['head tagged as in source']);
    else sink.add(HEAD_TAG[isNominal ? 'nominal' : 'other'][coarseTag(head)]);
    const relation = coarseRelation(head);
    sink.add(relation === coarseRelation(original) ? F['head related as in source'] : HEAD_RELATION[relation]);
    this.addCuts(place, head, sink);
    addResolverFeatures(evidence, place, head, sink);
  }

  private claimToHead(word: Node): number {
    const { evidence } = this;
    return Number(NOMINAL_TAGS.includes(word.upos)) + evidence.link(evidence.mention.head, word);
  }

  private addCuts(place: Place, head: Node, sink: FeatureSink): void {
    const { target } = this.evidence.pair;
    const sentence = target.sentenceOf(head);
    for (const word of outerWords(target, place)) {
      for (const child of childrenOf(sentence, word)) {
        if (isEmptyNode(child) || target.is(child, PUNCTUATION)) continue;
        const relation = coarseRelation(child);
        const isKept = covers(place, child);
        if (word === head) sink.add((isKept ? KEEPS : LEAVES)[relation][this.inSource.get(relation) ?? 'lacks']);
        else if (!isKept) sink.add(CUTS[relation]);
      }
    }
  }
}

function covers({ first, last }: Place, word: Node | undefined): boolean {
  return word !== undefined && first.ord <= word.ord && word.ord <= last.ord;
}

function outerWords(text: ClassifiedText, { first, last }: Place): Node[] {
  const { words } = text.sentenceOf(first);
  if (last.ord - first.ord < 2 * OUTER_WORDS) return words.slice(first.ord - 1, last.ord);
  return [...words.slice(first.ord - 1, first.ord - 1 + OUTER_WORDS), ...words.slice(last.ord - OUTER_WORDS, last.ord)];
}

/** The words of a run whose governors lie outside it. A phrase has one. */
function rootsOf(text: ClassifiedText, place: Place): Node[] {
  return outerWords(text, place).filter((word) => !text.is(word, PUNCTUATION) && !covers(place, text.parentOf(word)));
}
