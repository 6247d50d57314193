import { clashOf } from '../../project/corrections/clash.ts';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { append } from '../../support/collections.ts';
import type { Corpus } from './corpus.ts';

/** The report as corrected so far. An edit is a target mention's new state; added mentions have negative ids. */
export class Draft {
  readonly edits: ShownMention[] = [];
  private readonly edited = new Map<number, ShownMention>();
  private readonly addedByRow = new Map<number, number[]>();

  constructor(
    readonly corpus: Corpus,
    edits: readonly ShownMention[],
  ) {
    for (const edit of edits) this.push(edit);
  }

  get added(): ShownMention[] {
    return [...this.edited.values()].filter(({ id }) => id < 0);
  }

  push(edit: ShownMention): void {
    this.edits.push(edit);
    if (edit.row >= this.corpus.rows.length) return;
    if (edit.id < 0 && !this.edited.has(edit.id)) append(this.addedByRow, edit.row, edit.id);
    this.edited.set(edit.id, edit);
    for (const id of edit.partners) this.followCounterparts(id);
  }

  get(id: number | undefined): ShownMention | undefined {
    return id === undefined ? undefined : (this.edited.get(id) ?? this.corpus.mentionById.get(id));
  }

  current(mention: ShownMention): ShownMention {
    return this.edited.get(mention.id) ?? mention;
  }

  inRow(row: number): ShownMention[] {
    const given = this.corpus.mentionsByRow[row].map((mention) => this.current(mention));
    return [...given, ...this.addedIn(row)];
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

  private addedIn(row: number): ShownMention[] {
    return (this.addedByRow.get(row) ?? []).flatMap((id) => this.get(id) ?? []);
  }

  /** A source mention shares the fate of the first of its counterparts that is left. */
  private followCounterparts(id: number): void {
    const source = this.corpus.mentionById.get(id);
    if (!source) return;
    const added = this.addedIn(source.row).filter(({ partners }) => partners.includes(id));
    const left = [...source.partners.flatMap((partner) => this.get(partner) ?? []), ...added].filter(isInOutput);
    this.edited.set(id, { ...source, partners: left.map((one) => one.id), reason: left[0]?.reason ?? 'rejected' });
  }
}

export function isInOutput({ role, reason }: ShownMention): boolean {
  return role === 'target' && reason !== 'rejected';
}

export function isLost({ role, partners }: ShownMention): boolean {
  return role === 'source' && partners.length === 0;
}
