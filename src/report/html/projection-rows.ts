import type { SentenceRange } from '../../document/alignment.ts';
import type { Document, Node, Sentence } from '../../document/model.ts';
import { attribute, isEmptyNode, nodeId } from '../../document/node.ts';
import { partyNames } from '../../document/resolution.ts';
import { zerosOf } from '../../project/corrections/outline.ts';
import type { Projection } from '../../project/outcome.ts';
import type { Passage, Role, Row } from './projection-data.ts';

/** Where a sentence is shown. */
interface SentencePlace {
  row: number;
  passage: number;
  start: number;
}

/**
 * Lays out one document: a row for each bead of the first source, which further sources and the gold join.
 * A text without a source has a row for each sentence.
 */
export class RowLayout {
  readonly rows: Row[];
  private readonly widths: number[] = [];
  private readonly sentencePlaces = new Map<Document, SentencePlace[]>();

  constructor({ pairs, target }: Projection, document: number, gold?: Document) {
    const alone = { start: 0, end: 0 };
    const beads =
      pairs[0]?.beads ?? target.sentences.map((_, start) => ({ source: alone, target: { start, end: start + 1 } }));
    this.rows = beads.map(() => ({ document, passages: [], links: [] }));
    for (const [row, bead] of beads.entries()) {
      if (pairs[0]) this.layOut(pairs[0].source, 'source', bead.source, row);
      this.layOut(target, 'target', bead.target, row);
      if (gold) this.layOut(gold, 'gold', bead.target, row);
    }
    for (const pair of pairs.slice(1)) {
      for (const bead of pair.beads) {
        const row = this.sentencePlaces.get(target)?.[bead.target.start]?.row ?? beads.length - 1;
        this.layOut(pair.source, 'source', bead.source, row);
      }
    }
    for (const text of [target, ...pairs.map(({ source }) => source)]) this.addSpeech(text);
    for (const { source, beads } of pairs) {
      for (const link of beads.flatMap(({ links }) => links)) {
        const [from, to] = [this.locate(source, [link.source]), this.locate(target, [link.target])];
        if (from.row !== to.row) continue;
        this.rows[from.row].links.push(from.places[0], to.places[0], Math.round(100 * link.probability));
      }
    }
  }

  /** Where nodes of one sentence are shown. */
  locate(text: Document, nodes: readonly Node[]): { row: number; passage: number; places: number[] } {
    const { sentence } = nodes[0];
    const { row, passage, start } = (this.sentencePlaces.get(text) as SentencePlace[])[sentence];
    const all = text.sentences[sentence].nodes;
    return { row, passage, places: nodes.map((node) => start + all.indexOf(node, Math.max(node.ord - 1, 0))) };
  }

  private addSpeech(text: Document): void {
    const utterances = text.resolution?.utterances ?? [];
    const names = partyNames(utterances);
    for (const { first, kind, speaker, addressee, guessed } of utterances) {
      const { row, passage, places } = this.locate(text, [first]);
      const shown = this.rows[row].passages[passage];
      const parties = { speaker: names.get(speaker), addressee: names.get(addressee), isGiven: kind === 'given' };
      shown.speech = [
        ...(shown.speech ?? []),
        { place: places[0], ...parties, isGuessed: guessed.includes('speaker') },
      ];
    }
  }

  private layOut(text: Document, role: Role, range: SentenceRange, row: number): void {
    const sentencePlaces = this.sentencePlaces.get(text) ?? [];
    this.sentencePlaces.set(text, sentencePlaces);
    for (let index = range.start; index < range.end; index++) {
      const sentence = text.sentences[index];
      const { passages } = this.rows[row];
      const start = this.widths[row] ?? 0;
      sentencePlaces[index] = { row, passage: passages.length, start };
      passages.push({
        role,
        language: text.language,
        number: index + 1,
        start,
        ...nodesShown(sentence),
        zeros: zerosOf(sentence),
      });
      this.widths[row] = start + sentence.nodes.length;
    }
  }
}

function nodesShown({ nodes, words, multiwordTokens }: Sentence): Pick<Passage, 'forms' | 'ids' | 'tokens'> {
  const tokenEnds = new Map(multiwordTokens.map(({ last, misc }) => [last, misc]));
  const shown = (node: Node): string => {
    if (isEmptyNode(node)) return '∅ ';
    return (
      node.form.replaceAll('\t', ' ') +
      (attribute(tokenEnds.get(node.ord) ?? node.misc, 'SpaceAfter') === 'No' ? '' : ' ')
    );
  };
  const tokens = multiwordTokens.map(({ form, misc, ...ords }) => {
    const [first, last] = [ords.first, ords.last].map((ord) => nodes.indexOf(words[ord - 1]));
    return { first, last, form: form + (attribute(misc, 'SpaceAfter') === 'No' ? '' : ' ') };
  });
  return {
    forms: nodes.map(shown).join('\t'),
    ids: nodes.length > words.length ? nodes.map(nodeId) : undefined,
    tokens: tokens.length > 0 ? tokens : undefined,
  };
}
