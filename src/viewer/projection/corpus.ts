import type {
  Passage,
  ReportDocument,
  ReportHeader,
  ReportPart,
  Row,
  ShownMention,
} from '../../report/html/projection-data.ts';
import { folded } from '../common/text.ts';

/** The parts of the report that have been unpacked so far. */
export class Corpus {
  readonly documents: ReportDocument[] = [];
  readonly documentByNumber: Map<number, ReportDocument> = new Map();
  readonly rows: Row[] = [];
  /** Of each document that has any. */
  readonly firstRows: number[] = [];
  /** In the order of the text. */
  readonly mentions: ShownMention[] = [];
  readonly mentionsByRow: ShownMention[][] = [];
  readonly mentionById: Map<ShownMention['id'], ShownMention> = new Map();
  private readonly searchable: string[] = [];

  constructor(readonly header: ReportHeader) {}

  add({ documents, rows, mentions }: ReportPart): void {
    for (const document of documents) {
      this.documents.push(document);
      this.documentByNumber.set(document.number, document);
    }
    for (const row of rows) {
      this.firstRows[row.document] ??= this.rows.length;
      this.rows.push(row);
      this.mentionsByRow.push([]);
    }
    for (const mention of mentions) {
      this.mentions.push(mention);
      this.mentionsByRow[mention.row].push(mention);
      this.mentionById.set(mention.id, mention);
    }
  }

  documentOf(row: number): ReportDocument {
    return this.documents[this.rows[row].document];
  }

  passageOf({ row, passage }: Pick<ShownMention, 'row' | 'passage'>): Passage {
    return this.rows[row].passages[passage];
  }

  textOf(span: Pick<ShownMention, 'row' | 'passage' | 'places'>): string {
    const passage = this.passageOf(span);
    const forms = formsOf(passage);
    const shown = (place: number, at: number): string =>
      (at > 0 && place > span.places[at - 1] + 1 ? '… ' : '') + (forms[place - passage.start] ?? '∅');
    return span.places.map(shown).join('').trimEnd();
  }

  formAt(row: number, place: number): string {
    const passage = this.rows[row].passages.findLastIndex(({ start }) => start <= place);
    return this.textOf({ row, passage, places: [place] });
  }

  /** The links of a row that have an end among `places`. */
  linksAt(row: number, places: readonly number[]): { from: number; to: number; percent: number }[] {
    const { links } = this.rows[row];
    const found = [];
    for (let at = 0; at < links.length; at += 3) {
      const [from, to, percent] = links.slice(at, at + 3);
      if (places.includes(from) || places.includes(to)) found.push({ from, to, percent });
    }
    return found;
  }

  /** `query` must be `folded`. */
  rowContains(row: number, query: string): boolean {
    this.searchable[row] ??= folded(this.rows[row].passages.map(passageText).join('\n'));
    return this.searchable[row].includes(query);
  }
}

export function formsOf({ forms }: Passage): string[] {
  return forms === '' ? [] : forms.split('\t');
}

export function nodeIdsOf(passage: Passage): string[] {
  return passage.ids ?? formsOf(passage).map((_, at) => `${at + 1}`);
}

/** As it is written. */
export function passageText(passage: Passage): string {
  const forms = formsOf(passage);
  for (const { first, last, form } of passage.tokens ?? []) forms.fill('', first, last + 1)[first] = form;
  return forms.join('').trimEnd();
}

export function documentName({ number, id }: ReportDocument): string {
  return id || `Document ${number}`;
}
