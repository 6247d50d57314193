import { createHash } from 'node:crypto';
import { addEnhancedDependencies } from '../../document/enhanced.ts';
import type { Document } from '../../document/model.ts';
import { groupBy } from '../../support/collections.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { Projection } from '../outcome.ts';
import { applyCorrections, type CorrectedProjection } from './apply.ts';
import { documentChecksum } from './checksums.ts';
import { fitToRun } from './fit.ts';
import type { Correction, CorrectionsFile, DocumentCorrections } from './format.ts';
import { formerSplittings } from './former-words.ts';
import { type Conflict, latestStates, settled } from './merge.ts';
import { outlineOf } from './outline.ts';

const DIGEST_LENGTH = 8;

export interface ReadCorrections extends CorrectionsFile {
  file: string;
}

/** What one file says of one document. */
interface Entry extends DocumentCorrections {
  from: ReadCorrections;
}

/** Applies files of corrections to documents as they come, and refuses a file that was made for other text. */
export class Corrector {
  /** Names the corrections in a signature. */
  readonly digest: string;
  /** The files as one, with the documents of other shards. */
  readonly documents: DocumentCorrections[];
  private readonly waiting: Map<number, Entry[]>;
  private readonly addsZeros: boolean;

  constructor(
    files: readonly ReadCorrections[],
    private readonly reporter: Reporter,
  ) {
    const all = files.flatMap(({ documents }) => documents);
    this.digest = createHash('sha256').update(JSON.stringify(all)).digest('hex').slice(0, DIGEST_LENGTH);
    this.addsZeros = all.some(({ corrections }) => corrections.some(({ add }) => add?.zero));
    const entries = files.flatMap((from) => from.documents.map((document): Entry => ({ ...document, from })));
    this.waiting = groupBy(entries, ({ number }) => number);
    for (const own of this.waiting.values()) {
      const latest = new Set(latestStates(own.flatMap(({ corrections }) => corrections)));
      for (const entry of own) entry.corrections = entry.corrections.filter((correction) => latest.has(correction));
    }
    this.documents = entries.map(({ from: _, ...document }) => document);
  }

  /** Whether all corrections were made on these documents. */
  async fits(targets: AsyncIterable<Document>): Promise<boolean> {
    let fitting = 0;
    for await (const target of targets) {
      const entries = this.waiting.get(target.index + 1);
      const checksums = entries
        ? [documentChecksum(target), ...formerSplittings(target).map((one) => one.checksum)]
        : [];
      if (entries?.every(({ checksum }) => checksums.includes(checksum))) fitting++;
    }
    return fitting === this.waiting.size;
  }

  /** `given` is the target before the run added any empty node. */
  correct(projection: Projection, given: Document = projection.pairs[0].target): CorrectedProjection {
    const { target } = projection;
    // One empty node anywhere in a file makes DEPS obligatory everywhere in it.
    if (this.addsZeros) addEnhancedDependencies(target);
    const entries = this.waiting.get(target.index + 1);
    if (!entries) return projection;
    this.waiting.delete(target.index + 1);
    const { fitted, foreign, doubts } = fitToRun(entries, outlineOf(projection));
    const other = entries.find((entry) => foreign.includes(entry));
    if (other) throw otherText(other.from, `${nameOf(other)} has other words in ${target.file}`);

    const document = nameOf(entries[0]);
    const files = new Map(entries.flatMap(({ corrections, from }) => corrections.map((one) => [one, from] as const)));
    const fileOf = (correction: Correction): ReadCorrections =>
      files.get(fitted.get(correction) ?? correction) as ReadCorrections;
    const warn = (message: string, correction: Correction): void =>
      this.reporter.warn(located({ file: fileOf(correction).file }, `${document}: ${message}`));
    const refuse = (cause: string, correction: Correction): never => {
      throw otherText(fileOf(correction), `in ${document}, ${cause}`);
    };
    const { corrections, conflicts } = settled([...fitted.keys()]);
    for (const conflict of conflicts) warn(conflictText(conflict, fileOf(conflict.earlier).file), conflict.later);
    for (const { message, correction } of doubts) warn(message, correction);
    return applyCorrections(projection, corrections, { refuse, warn }, given);
  }

  /** Corrects a text that was resolved, not projected. The corrected document is the result's `target`. */
  correctResolved(resolved: Document, given: Document): CorrectedProjection {
    return this.correct({ target: resolved, pairs: [], outcomes: [] }, given);
  }

  /** Call it when every document of the text has been seen. */
  checkAllUsed(): void {
    const [unused] = this.waiting.values();
    if (unused) throw otherText(unused[0].from, `the target has no ${nameOf(unused[0])}`);
  }
}

function conflictText({ earlier, later }: Conflict, earlierFile: string): string {
  const outcome = ({ add, type, parts, speaker, addressee }: Correction): string => {
    const value = type ?? parts?.join(' + ') ?? speaker ?? addressee;
    if (value !== undefined) return `gives it "${value}"`;
    return add ? `puts it on "${add.text ?? add.nodes}" in ${add.entity}` : 'rejects it';
  };
  const span = later.remove ?? later.add ?? later.speech;
  const subject = span ? `"${span.text ?? span.nodes}" in sentence ${span.sentence}` : later.entity;
  return `a conflict over ${subject}: ${earlierFile} ${outcome(earlier)}, but this file ${outcome(later)}, which holds`;
}

function otherText({ file, target }: ReadCorrections, cause: string): AntecedeError {
  return new AntecedeError('MISMATCH', `the corrections were made for other text (${target}): ${cause}`, {
    file,
    hint: 'give the command, the files and the flags of the run that wrote the report',
  });
}

function nameOf({ number, id }: DocumentCorrections): string {
  return id ? `document ${number} (${id})` : `document ${number}`;
}
