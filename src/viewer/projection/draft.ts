import { clashOf } from '../../project/corrections/clash.ts';
import type { ShownMention } from '../../report/html/projection-data.ts';
import type { Corpus } from './corpus.ts';

/** The report as corrected so far. An edit is a target mention's new state; added mentions have negative ids. */
export class Draft {
  readonly added: ShownMention[];
  private readonly edited: Map<number, ShownMention>;

  constructor(
    readonly corpus: Corpus,
    readonly edits: readonly ShownMention[],
  ) {
    this.edited = new Map(edits.filter(({ row }) => row < corpus.rows.length).map((edit) => [edit.id, edit]));
    this.added = [...this.edited.values()].filter(({ id }) => id < 0);
    for (const id of [...this.edited.values()].flatMap(({ partners }) => partners)) this.followCounterparts(id);
  }

  get(id: number | undefined): ShownMention | undefined {
    return id === undefined ? undefined : (this.edited.get(id) ?? this.corpus.mentionById.get(id));
  }

  current(mention: ShownMention): ShownMention {
    return this.edited.get(mention.id) ?? mention;
  }

  inRow(row: number): ShownMention[] {
    const given = this.corpus.mentionsByRow[row].map((mention) => this.current(mention));
    return [...given, ...this.added.filter((mention) => mention.row === row)];
  }

  /** Whether a target mention can stand in the output beside the others. */
  allows({ id, row, places, chain }: ShownMention): boolean {
    const others = this.inRow(row).filter((other) => other.id !== id && isInOutput(other));
    return others.every((other) => !clashOf(places, other.places, other.chain === chain));
  }

  freeId(): number {
    return -this.edits.length - 1;
  }

  /** The first chain number that nothing in a row's document uses. */
  freeChain(row: number): number {
    const document = this.corpus.documentOf(row);
    const here = [...this.edited.values()].filter((edit) => this.corpus.documentOf(edit.row) === document);
    return here.reduce((free, { chain }) => Math.max(free, chain + 1), document.chains.length);
  }

  /** A source mention shares the fate of its counterparts. */
  private followCounterparts(id: number): void {
    const source = this.corpus.mentionById.get(id);
    if (!source) return;
    const added = this.added.filter(({ partners }) => partners.includes(id)).map((mention) => mention.id);
    const partners = [...source.partners, ...added].filter((partner) => this.get(partner)?.reason !== 'rejected');
    this.edited.set(id, { ...source, partners, reason: partners.length > 0 ? 'corrected' : 'rejected' });
  }
}

export function isInOutput({ role, reason }: ShownMention): boolean {
  return role === 'target' && reason !== 'rejected';
}

export function isLost({ role, partners }: ShownMention): boolean {
  return role === 'source' && partners.length === 0;
}
