import type { Outline } from '../../project/corrections/fit.ts';
import { essentialIds, type Span, spanKey } from '../../project/corrections/format.ts';
import type { Passage, ReportDocument, ShownMention } from '../../report/html/projection-data.ts';
import { type Corpus, formsOf, nodeIdsOf } from './corpus.ts';

// The page speaks of rows and places. Corrections say the same of the text itself, and outlive the page.

export type Location = Pick<ShownMention, 'row' | 'passage' | 'places'>;

/** A zero that a correction adds has no node yet. It lies this far before its verb's place. */
export const BEFORE_VERB = 0.5;

export function isAddedZero({ places }: Location): boolean {
  return !Number.isInteger(places[0]);
}

/** Of an added zero, its verb's. */
export function spanOf(corpus: Corpus, location: Location): Span {
  const passage = corpus.passageOf(location);
  const [ids, places] = [nodeIdsOf(passage), location.places.map(Math.ceil)];
  const nodes = places.map((place) => ids[place - passage.start]).join(' ');
  return { sentence: passage.number, nodes, text: corpus.textOf({ ...location, places }) };
}

/** A document as the run gave it, and where its spans are shown. */
export class ShownDocument {
  readonly outline: Outline;
  private readonly sentences = new Map<number, Omit<Location, 'places'>>();
  private readonly mentions = new Map<string, ShownMention>();

  constructor(
    private readonly corpus: Corpus,
    document: ReportDocument,
  ) {
    const { checksum, earlier, respelled, entities, chains } = document;
    this.outline = { checksum, earlier, respelled, entities, sentences: [], mentions: [] };
    const index = corpus.documents.indexOf(document);
    for (let row = corpus.firstRows[index]; corpus.rows[row]?.document === index; row++) {
      for (const [at, passage] of corpus.rows[row].passages.entries()) {
        if (passage.role !== 'target') continue;
        this.sentences.set(passage.number, { row, passage: at });
        this.outline.sentences[passage.number - 1] = { words: wordsOf(passage).length, zeros: passage.zeros };
      }
      for (const mention of corpus.mentionsByRow[row].filter(({ role }) => role !== 'gold')) {
        const span = mention.role === 'target' ? spanOf(corpus, mention) : undefined;
        const passage = corpus.passageOf(mention);
        const text = wordsOf(passage, mention.places).join(' ') || '∅';
        this.outline.mentions.push({ entity: chains[mention.chain].name, text, span });
        if (span) this.mentions.set(spanKey(span), mention);
      }
    }
  }

  mentionAt(span: Span | undefined): ShownMention | undefined {
    return this.mentions.get(spanKey(span));
  }

  locate(span: (Span & { zero?: boolean }) | undefined): Location | undefined {
    const sentence = span && this.sentences.get(span.sentence);
    if (!sentence) return undefined;
    const passage = this.corpus.passageOf(sentence);
    const [all, ids] = [nodeIdsOf(passage), span.nodes.split(' ')];
    const isInner = (id: string, word = Number.parseInt(id, 10)): boolean =>
      id.includes('.') && ids.includes(`${word}`) && ids.includes(`${word + 1}`);
    if (essentialIds(span).some((id) => !all.includes(id))) return undefined;
    const start = passage.start - (span.zero ? BEFORE_VERB : 0);
    return { ...sentence, places: all.flatMap((id, at) => (ids.includes(id) || isInner(id) ? start + at : [])) };
  }
}

function wordsOf(passage: Passage, places?: readonly number[]): string[] {
  const isWanted = (at: number): boolean =>
    !passage.ids?.[at].includes('.') && places?.includes(passage.start + at) !== false;
  return formsOf(passage).flatMap((form, at) => (isWanted(at) ? form.trimEnd() : []));
}

const SHOWN = new WeakMap<ReportDocument, ShownDocument>();

/** Call it only once the whole report is unpacked. */
export function shownDocument(corpus: Corpus, document: ReportDocument): ShownDocument {
  if (!SHOWN.has(document)) SHOWN.set(document, new ShownDocument(corpus, document));
  return SHOWN.get(document) as ShownDocument;
}
