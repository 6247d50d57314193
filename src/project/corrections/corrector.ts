import { createHash } from 'node:crypto';
import { groupBy } from '../../support/collections.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { Projection } from '../outcome.ts';
import { applyCorrections, type CorrectedProjection } from './apply.ts';
import type { CorrectionsFile, DocumentCorrections } from './format.ts';
import { checksumOf } from './names.ts';

const DIGEST_LENGTH = 8;

/** Applies a file of corrections to documents as they are projected, and refuses it if they are other text. */
export class Corrector {
  /** Names the corrections in a signature. */
  readonly digest: string;
  private readonly waiting: Map<number, DocumentCorrections[]>;

  constructor(
    private readonly file: string,
    private readonly stored: CorrectionsFile,
    private readonly reporter: Reporter,
  ) {
    this.digest = createHash('sha256').update(JSON.stringify(stored.documents)).digest('hex').slice(0, DIGEST_LENGTH);
    this.waiting = groupBy(stored.documents, ({ number }) => number);
  }

  correct(projection: Projection): CorrectedProjection {
    const { target } = projection;
    const entries = this.waiting.get(target.index + 1);
    if (!entries) return projection;
    this.waiting.delete(target.index + 1);
    const document = nameOf(entries[0]);
    const checksum = checksumOf(target);
    if (entries.some((entry) => entry.checksum !== checksum)) {
      throw this.otherText(`${document} has other words in ${target.file}`);
    }
    const corrections = entries.flatMap((entry) => entry.corrections);
    return applyCorrections(projection, corrections, {
      refuse: (cause) => {
        throw this.otherText(`in ${document}, ${cause}`);
      },
      warn: (message) => this.reporter.warn(located({ file: this.file }, `${document}: ${message}`)),
    });
  }

  /** Call it when every document of the target has been seen. */
  checkAllUsed(): void {
    const [unused] = this.waiting.values();
    if (unused) throw this.otherText(`the target has no ${nameOf(unused[0])}`);
  }

  private otherText(cause: string): AntecedeError {
    return new AntecedeError('MISMATCH', `the corrections were made for other text (${this.stored.target}): ${cause}`, {
      file: this.file,
      hint: 'give the files and the flags of the run that wrote the report',
    });
  }
}

function nameOf({ number, id }: DocumentCorrections): string {
  return id ? `document ${number} (${id})` : `document ${number}`;
}
