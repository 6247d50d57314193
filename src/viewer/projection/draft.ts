import { clashOf } from '../../project/corrections/clash.ts';
import { fitToRun } from '../../project/corrections/fit.ts';
import { type Correction, type DocumentCorrections, entitiesNamedBy } from '../../project/corrections/format.ts';
import { settled, subjectOf } from '../../project/corrections/merge.ts';
import type { Chain, ReportDocument, ShownMention, Speech } from '../../report/html/projection-data.ts';
import { append, groupBy } from '../../support/collections.ts';
import type { Corpus } from './corpus.ts';
import { type Location, shownDocument } from './outline.ts';

type Id = ShownMention['id'];

/** The report as corrected so far: what a run with these corrections will write. */
export class Draft {
  /** One for each thing that was corrected, in this report's numbers and names. */
  readonly corrections: Map<ReportDocument, Correction[]> = new Map();
  /** Those that were made for other words. */
  readonly foreign: DocumentCorrections[] = [];
  private readonly edited = new Map<Id, ShownMention>();
  private readonly correctionsOfMentions = new Map<Id, Correction>();
  private readonly addedByRow = new Map<number, Id[]>();
  /** By id and by subject. */
  private readonly rivals = new Map<ReportDocument, Map<string, Correction>>();
  private readonly chains = new Map<ReportDocument, Chain[]>();
  private readonly speeches = new Map<Speech, Speech>();

  /** The earliest of `entries` come first. */
  constructor(
    readonly corpus: Corpus,
    entries: readonly DocumentCorrections[],
  ) {
    for (const [number, own] of groupBy(entries, (entry) => entry.number)) {
      const document = corpus.documentByNumber.get(number);
      if (!document) continue;
      const { fitted, foreign } = fitToRun(own, shownDocument(corpus, document).outline);
      this.foreign.push(...foreign);
      this.correct(document, settled([...fitted.keys()]).corrections);
    }
  }

  get added(): ShownMention[] {
    return [...this.addedByRow.keys()].flatMap((row) => this.addedIn(row));
  }

  get(id: Id | undefined): ShownMention | undefined {
    return id === undefined ? undefined : (this.edited.get(id) ?? this.corpus.mentionById.get(id));
  }

  current(mention: ShownMention): ShownMention {
    return this.edited.get(mention.id) ?? mention;
  }

  inRow(row: number): ShownMention[] {
    const given = this.corpus.mentionsByRow[row].map((mention) => this.current(mention));
    return [...given, ...this.addedIn(row)];
  }

  /** Those of a row's document, with the new ones at the end. */
  chainsAt(row: number): Chain[] {
    const document = this.corpus.documentOf(row);
    return this.chains.get(document) ?? document.chains;
  }

  speechIn(passage: Omit<Location, 'places'>): Speech[] {
    return this.corpus.passageOf(passage).speech?.map((one) => this.speeches.get(one) ?? one) ?? [];
  }

  correctionOf(id: Id): Correction | undefined {
    return this.correctionsOfMentions.get(id);
  }

  /** The correction that stands on the same thing as another. */
  rivalOf(document: ReportDocument, correction: Correction): Correction | undefined {
    const rivals = this.rivals.get(document);
    return rivals?.get(correction.id) ?? rivals?.get(subjectOf(correction));
  }

  /** Where a correction can be seen: on a mention, or else on a word. */
  placeOf(document: ReportDocument, correction: Correction): (Location & { id?: Id }) | undefined {
    const shown = shownDocument(this.corpus, document);
    const [id] = [...this.correctionsOfMentions].find(([, one]) => one === correction) ?? [];
    const member = shown.outline.mentions.find(({ entity, span }) => span && entity === correction.entity)?.span;
    const placed = this.corrections.get(document)?.find(({ add }) => add && add.entity === correction.entity);
    return (
      this.get(id) ??
      shown.locate(correction.speech) ??
      shown.mentionAt(member) ??
      (placed && this.placeOf(document, placed))
    );
  }

  /** The target's other mentions beside which this one cannot stand in the output. */
  clashesOf({ id, row, places, chain }: ShownMention): ShownMention[] {
    const others = this.inRow(row).filter((other) => other.id !== id && isInOutput(other));
    return others.filter((other) => clashOf(places, other.places, other.chain === chain));
  }

  private addedIn(row: number): ShownMention[] {
    return (this.addedByRow.get(row) ?? []).flatMap((id) => this.get(id) ?? []);
  }

  /** In the order of `applyCorrections`. */
  private correct(document: ReportDocument, corrections: Correction[]): void {
    const shown = shownDocument(this.corpus, document);
    const known = new Set(document.chains.map(({ name }) => name));
    const fresh = [...new Set(corrections.flatMap(entitiesNamedBy))].filter((name) => !known.has(name)).sort();
    const labelOf = (name: string): string => corrections.find(({ add }) => add?.entity === name)?.add?.text ?? '';
    const chains: Chain[] = [...document.chains, ...fresh.map((name) => ({ name, label: labelOf(name) }))];
    const numbers = new Map(chains.map(({ name }, at) => [name, at]));
    const chainOf = (name: string): number => numbers.get(name) as number;
    this.corrections.set(document, corrections);
    this.rivals.set(document, new Map(corrections.flatMap((one) => [one.id, subjectOf(one)].map((key) => [key, one]))));
    this.chains.set(document, chains);
    for (const correction of corrections) {
      const old = shown.mentionAt(correction.remove);
      if (old) this.put({ ...old, reason: 'rejected' }, correction);
    }
    for (const correction of corrections) {
      const { add, entity, type, parts } = correction;
      const at = shown.locate(add ?? correction.speech);
      if (at && add) this.place(document, correction, { ...at, chain: chainOf(add.entity) });
      else if (at) this.attribute(at, correction);
      else if (entity)
        chains[chainOf(entity)] = { ...chains[chainOf(entity)], ...(parts ? { parts: parts.map(chainOf) } : { type }) };
    }
  }

  private place(document: ReportDocument, correction: Correction, at: Location & { chain: number }): void {
    const { id, time, remove, origin } = correction;
    const lost = origin === undefined ? undefined : this.inRow(at.row).find((one) => one.origin === origin);
    const fresh = { id: addedId(document, id), type: lost?.type, partners: lost ? [lost.id] : [] };
    const old = shownDocument(this.corpus, document).mentionAt(remove) ?? fresh;
    const facts = document.corrected[id]?.time === time ? document.corrected[id]?.facts : undefined;
    const mention: ShownMention = { ...old, ...CORRECTED, ...facts, ...at };
    for (const other of this.clashesOf(mention)) this.put({ ...other, reason: 'rejected' });
    this.put(mention, correction);
  }

  private attribute(at: Location, { speaker, addressee }: Correction): void {
    const given = this.corpus.passageOf(at).speech?.find(({ place }) => place === at.places[0]);
    const party = speaker === undefined ? { addressee } : { speaker, isGuessed: false };
    if (given) this.speeches.set(given, { ...given, ...this.speeches.get(given), ...party });
  }

  private put(mention: ShownMention, correction?: Correction): void {
    if (!this.get(mention.id)) append(this.addedByRow, mention.row, mention.id);
    this.edited.set(mention.id, mention);
    if (correction) this.correctionsOfMentions.set(mention.id, correction);
    for (const id of mention.partners) this.followCounterparts(id);
  }

  /** A source mention shares the fate of the first of its counterparts that is left. */
  private followCounterparts(id: Id): void {
    const source = this.corpus.mentionById.get(id);
    if (!source) return;
    const added = this.addedIn(source.row).filter(({ partners }) => partners.includes(id));
    const left = [...source.partners.flatMap((partner) => this.get(partner) ?? []), ...added].filter(isInOutput);
    this.edited.set(id, { ...source, partners: left.map((one) => one.id), reason: left[0]?.reason ?? 'rejected' });
  }
}

const CORRECTED = {
  role: 'target',
  reason: 'corrected',
  confidence: 1,
  error: undefined,
  unmatched: undefined,
} as const;

export function addedId({ number }: ReportDocument, correction: string): string {
  return `${number} ${correction}`;
}

export function isInOutput({ role, reason }: ShownMention): boolean {
  return role === 'target' && reason !== 'rejected';
}

export function isLost({ role, partners }: ShownMention): boolean {
  return role === 'source' && partners.length === 0;
}
