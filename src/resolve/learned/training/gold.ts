import { confidenceOf } from '../../../document/confidence.ts';
import { isZero } from '../../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../../document/model.ts';
import { attribute, isEmptyNode } from '../../../document/node.ts';
import { parentOf, relationOf } from '../../../document/tree.ts';
import { withInferredHeads } from '../../../languages/heads.ts';
import { append, groupBy, sum } from '../../../support/collections.ts';
import { predicateOf } from '../clauses.ts';
import type { WordInReading } from '../mention-features.ts';
import type { Span } from '../mention-finder.ts';
import type { Reading } from '../reading.ts';
import { REFERENT_CLASSES, type ReferentClass } from '../referents.ts';
import { Tree } from '../tree.ts';

export interface GoldMention extends Span {
  entity: Entity;
  /** Its confidence, or 1. */
  weight: number;
}

/** A document's mentions, by places among its words. */
export class Gold {
  /** By the place of the anchor, and for a dropped subject by that of its predicate. Other zeros are left out. */
  private readonly overt = new Map<number, GoldMention>();
  private readonly zeros = new Map<number, GoldMention>();
  /** Of each entity's singular mentions, where the parser finds one. */
  private readonly genders = new Map<Entity, string[]>();
  private readonly language: string | undefined;

  constructor(document: Document, readings: readonly Reading[], isParsed: boolean) {
    this.language = document.language;
    const { entities } = isParsed ? document : withInferredHeads(document);
    // Where two mentions have one anchor, that of the larger entity keeps it.
    const all = entities
      .toSorted((a, b) => a.mentions.length - b.mentions.length)
      .flatMap((entity) => entity.mentions.map((mention) => ({ entity, mention })));
    const bySentence = groupBy(all, ({ mention }) => mention.head.sentence);
    for (const reading of readings) {
      const { sentence, index, offset, words } = reading;
      const hasTree = sentence.syntax === 'given';
      const tree = hasTree ? new Tree(sentence.words) : reading.tree;
      for (const { entity, mention } of bySentence.get(index) ?? []) {
        const weight = confidenceOf(mention) ?? 1;
        if (isZero(mention)) {
          const verb = relationOf(mention.head) === 'nsubj' ? parentOf(sentence, mention.head) : undefined;
          const word = verb && predicateOf(reading, verb.ord - 1);
          if (word !== undefined) this.zeros.set(offset + word, { first: word, last: word, entity, weight });
          continue;
        }
        const { first, last } = spanOf(mention);
        const head = hasTree || isParsed ? tree.headOf(first, last) : mention.head.ord - 1;
        this.overt.set(offset + tree.anchorOf(head, last), { first, last, entity, weight });
        const { feats, upos } = words[head];
        const gender = upos !== 'DET' && feats.includes('Number=Sing') ? attribute(feats, 'Gender') : undefined;
        if (gender) append(this.genders, entity, gender);
      }
    }
  }

  get hasZeros(): boolean {
    return this.zeros.size > 0;
  }

  at({ reading, word, zero }: WordInReading): GoldMention | undefined {
    return (zero ? this.zeros : this.overt).get(reading.offset + word);
  }

  zeroUnder({ reading, word }: WordInReading): GoldMention | undefined {
    return this.zeros.get(reading.offset + word);
  }

  /** The values that the annotation allows; none where it tells nothing. */
  classesOf(entity: Entity, name: ReferentClass): readonly string[] {
    const type = REFERENT_CLASSES.type.find((known) => known === entity.type);
    if (name === 'type') return type ? [type] : [];
    if (type && type !== 'person' && type !== 'animal') return ['Neut'];
    // Elsewhere than in English, "he" and "she" stand for things too.
    const genders = type === 'person' || this.language === 'en' ? (this.genders.get(entity) ?? []) : [];
    const isClear = (gender: string): boolean => sum(genders, (own) => Number(own === gender)) > 0.75 * genders.length;
    const clear = REFERENT_CLASSES.gender.filter(isClear);
    return clear.length === 0 && type === 'person' ? ['Masc', 'Fem'] : clear;
  }
}

function spanOf({ nodes }: Mention): Span {
  const words = nodes.filter((node) => !isEmptyNode(node));
  // Some corpora end a mention with a bracket that opens before it.
  if (words.length > 1 && words[words.length - 1].form === ')' && !words.some(({ form }) => form === '(')) words.pop();
  return { first: words[0].ord - 1, last: words[words.length - 1].ord - 1 };
}
