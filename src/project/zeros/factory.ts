import type { Document, Node, Sentence } from '../../document/model.ts';
import { attribute, compareNodes, createNode } from '../../document/node.ts';
import { isProDrop } from '../../languages/registry.ts';
import { groupBy } from '../../support/collections.ts';
import type { Evidence } from '../refined/evidence.ts';
import { shownBy, wordAfterZero } from './position.ts';

/** Its number among the empty nodes at its place is settled only when it is added to a sentence. */
type Draft = Omit<Node, 'emptyOrd'> & { emptyOrd: number };

/** A deep layer has its own zeros, and could not take more. */
export function canTakeZeros({ language, treex }: Document): boolean {
  return !treex && isProDrop(language);
}

/** Makes the empty nodes of one target document; several mentions that ask for the same one get the same. */
export class ZeroFactory {
  private readonly drafts = new Map<string, Draft>();
  private readonly kept = new Set<Node>();

  constructor(private readonly target: Document) {}

  /** An empty pronoun beside its verb or, if it is a possessor, before its noun. */
  zero(governor: Node, relation: string, original: Evidence): Node {
    const { sentence } = governor;
    const next = relation === 'nmod:poss' ? governor : wordAfterZero(original.pair.target, governor);
    const deps = `${governor.ord}:${relation}`;
    // A multiword token stays whole.
    const { multiwordTokens } = this.target.sentences[sentence];
    const token = multiwordTokens.find(({ first, last }) => first <= next.ord && next.ord <= last);
    const ord = (token?.first ?? next.ord) - 1;
    const key = `${sentence} ${deps}`;
    const draft =
      this.drafts.get(key) ??
      createNode({
        sentence,
        ord,
        emptyOrd: 1,
        upos: 'PRON',
        feats: pronounFeatures(original, governor, relation),
        deps,
      });
    this.drafts.set(key, draft);
    return draft;
  }

  /** The empty node for a zero that the target's resolver found. */
  like(found: Node): Node {
    const key = `${found.sentence} ${found.deps}`;
    const draft = this.drafts.get(key) ?? { ...found };
    this.drafts.set(key, draft);
    return draft;
  }

  /** Has a new empty node added though it heads no mention. */
  keep(zero: Node): void {
    this.kept.add(zero);
  }

  /** Numbers the new empty nodes that are kept or among `heads`, and gives them with the target that has them. */
  finish(heads: ReadonlySet<Node>): { target: Document; added: Node[] } {
    const added = [...this.drafts.values()].filter((draft) => heads.has(draft) || this.kept.has(draft));
    const bySentence = groupBy(added, (draft) => draft.sentence);
    const sentences = this.target.sentences.map((sentence, index) => {
      const drafts = bySentence.get(index);
      return drafts ? withDrafts(sentence, drafts) : sentence;
    });
    return { target: { ...this.target, sentences }, added };
  }
}

function withDrafts(sentence: Sentence, drafts: readonly Draft[]): Sentence {
  const nodes = [...sentence.nodes];
  const lastAt = new Map(nodes.map(({ ord, emptyOrd }) => [ord, emptyOrd]));
  for (const draft of drafts) {
    draft.emptyOrd = (lastAt.get(draft.ord) ?? 0) + 1;
    lastAt.set(draft.ord, draft.emptyOrd);
    nodes.push(draft);
  }
  return { ...sentence, nodes: nodes.sort(compareNodes) };
}

/** Person and number carry across languages. Gender does not, so a subject has the one that its verb shows. */
function pronounFeatures(
  { mention: { head }, readings: [reading], pair }: Evidence,
  governor: Node,
  relation: string,
): string {
  const shown = (feature: string): string | undefined =>
    relation === 'nsubj' ? shownBy(pair.target, governor, feature) : undefined;
  const features = {
    Gender: shown('Gender'),
    Number:
      shown('Number') ??
      attribute(head.feats, 'Number') ??
      (reading?.number && { singular: 'Sing', plural: 'Plur' }[reading.number]),
    Person: attribute(head.feats, 'Person') ?? reading?.person,
    Poss: relation === 'nmod:poss' ? 'Yes' : undefined,
    PronType: 'Prs',
  };
  return Object.entries(features)
    .flatMap(([key, value]) => (value ? `${key}=${value}` : []))
    .join('|');
}
