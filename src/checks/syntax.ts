import { sentenceForms } from '../document/forms.ts';
import type { Document, Node } from '../document/model.ts';
import { hasFeature } from '../document/node.ts';
import type { Encoder } from '../encoder/encoder.ts';
import type { ParsedWord, Parser } from '../parse/parser.ts';
import { COLUMNS } from '../parse/tag-set.ts';
import { groupBy, sum } from '../support/collections.ts';

/** For each sentence, the parser's analysis; none where the sentence has a tree of its own. */
export type Parses = readonly (readonly ParsedWord[] | undefined)[];

const COLUMN_PLACES = new Map(COLUMNS.map(({ name }, at) => [name, at]));

export async function parsesOf(document: Document, encoder: Encoder, parser: Parser): Promise<Parses> {
  const wanted = document.sentences.map(({ syntax, words }) => syntax === 'placeholder' && words.length > 0);
  if (!wanted.includes(true)) return [];
  const parses: (ParsedWord[] | undefined)[] = [];
  for await (const { codes } of encoder.read(sentenceForms(document)))
    parses.push(wanted[parses.length] ? await parser.parseSentence(codes) : undefined);
  return parses;
}

/** The trees and features of a document's words, with the parser's doubts, which a parsed document has lost. */
export class Syntax {
  private readonly dependents = new Map<number, Map<Node | undefined, Node[]>>();

  constructor(
    readonly document: Document,
    private readonly parses: Parses,
  ) {}

  upos(word: Node): string {
    return (this.parsed(word) ?? word).upos;
  }

  /** Without its subtype. */
  relation(word: Node): string {
    return (this.parsed(word) ?? word).deprel.split(':')[0];
  }

  next({ sentence, ord }: Node): Node | undefined {
    return this.document.sentences[sentence].words[ord];
  }

  parent(word: Node): Node | undefined {
    const { parent } = this.parsed(word) ?? word;
    return parent ? this.document.sentences[word.sentence].words[parent - 1] : undefined;
  }

  /** In order; with `relations`, only those that have one of them. */
  children(word: Node, ...relations: string[]): readonly Node[] {
    let byParent = this.dependents.get(word.sentence);
    if (!byParent) {
      byParent = groupBy(this.document.sentences[word.sentence].words, (child) => this.parent(child));
      this.dependents.set(word.sentence, byParent);
    }
    const all = byParent.get(word) ?? [];
    return relations.length > 0 ? all.filter((child) => relations.includes(this.relation(child))) : all;
  }

  /** That a word has one of these values of `UPOS` or of a feature. */
  chance(word: Node, column: string, ...values: string[]): number {
    const distribution = this.distribution(word, column);
    return sum(values, (value) =>
      distribution
        ? (distribution[value] ?? 0)
        : Number(column === 'UPOS' ? word.upos === value : hasFeature(word, column, value)),
    );
  }

  /** None for a word whose tags are given. */
  distribution(word: Node, column: string): Record<string, number> | undefined {
    const place = COLUMN_PLACES.get(column) ?? -1;
    const probabilities = this.parsed(word)?.tags[place];
    return probabilities && Object.fromEntries(COLUMNS[place].values.map((value, at) => [value, probabilities[at]]));
  }

  private parsed({ sentence, ord }: Node): ParsedWord | undefined {
    return this.parses[sentence]?.[ord - 1];
  }
}
