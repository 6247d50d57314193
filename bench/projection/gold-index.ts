import type { Document, Entity, Mention, Node } from '../../src/document/model.ts';
import { mentionType } from '../../src/languages/classify-mention.ts';
import { withInferredHeads } from '../../src/languages/heads.ts';
import { groupBy } from '../../src/support/collections.ts';
import { keyOf } from './examples.ts';

type Words = Pick<Mention, 'nodes' | 'head'>;

/** The gold of these languages marks all that corefers. ParCorFull leaves out "I", "you" and most repeated nouns. */
const MARKS_ALL = ['fa', 'zh'];

/** A text's gold entities, looked up by a mention's words. */
export class GoldIndex {
  private readonly bySpan = new Map<string, Entity>();
  private readonly byHead = new Map<Node, Entity>();

  constructor(private readonly gold: Document) {
    for (const entity of withInferredHeads(gold).entities) {
      for (const { nodes, head } of entity.mentions) {
        this.bySpan.set(keyOf(nodes), entity);
        this.byHead.set(head, entity);
      }
    }
  }

  exactly({ nodes }: Words): Entity | undefined {
    return this.bySpan.get(keyOf(nodes));
  }

  /** By its span, or else by its head. */
  entityOf(words: Words): Entity | undefined {
    return this.exactly(words) ?? this.byHead.get(words.head);
  }

  /**
   * Whether each mention of a chain has a gold mention's span, and the chain another of that gold entity. Mentions that
   * this gold would not have marked are left out.
   */
  judge<Own extends Words>(chain: readonly Own[]): [Own, boolean][] {
    if (chain.length < 2) return [];
    const marksAll = MARKS_ALL.includes(this.gold.language ?? '');
    const typeOf = (words: Words): string => mentionType(this.gold, { ...words, headOrigin: 'inferred' });
    const isSpeaker = (words: Words): boolean => typeOf(words) === 'first-second-person-pronoun';
    const isMarked = chain.some(
      (words) => this.entityOf(words) || (typeOf(words).endsWith('pronoun') && !isSpeaker(words)),
    );
    const byEntity = groupBy(chain, (words) => this.entityOf(words));
    return chain
      .filter((words) => marksAll || this.entityOf(words) || (isMarked && !isSpeaker(words)))
      .map((words) => [words, !!this.exactly(words) && byEntity.get(this.entityOf(words))?.length !== 1]);
  }
}
