import { createHash } from 'node:crypto';
import type { Document } from '../../document/model.ts';
import { groupBy } from '../../support/collections.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { Projection } from '../outcome.ts';
import { applyCorrections, type CorrectedProjection } from './apply.ts';
import type { Correction, CorrectionsFile, DocumentCorrections, Span } from './format.ts';
import { type Conflict, continuation } from './merge.ts';
import { checksumOf, entityLabels } from './names.ts';

const DIGEST_LENGTH = 8;

export interface ReadCorrections extends CorrectionsFile {
  file: string;
}

/** What one file says of one document. */
interface Entry extends DocumentCorrections {
  from: ReadCorrections;
}

/** What all files say of one document. */
interface Merged {
  entries: Entry[];
  corrections: Correction[];
  conflicts: Conflict[];
  fileOf: Map<Correction, ReadCorrections>;
}

/** Applies files of corrections to documents as they come, and refuses a file that was made for other text. */
export class Corrector {
  /** Names the corrections in a signature. */
  readonly digest: string;
  /** The files as one, with the documents of other shards. */
  readonly documents: DocumentCorrections[];
  private readonly waiting: Map<number, Merged[]>;

  constructor(
    files: readonly ReadCorrections[],
    private readonly reporter: Reporter,
  ) {
    const all = JSON.stringify(files.flatMap(({ documents }) => documents));
    this.digest = createHash('sha256').update(all).digest('hex').slice(0, DIGEST_LENGTH);
    const entries = files.flatMap((from) => from.documents.map((document): Entry => ({ ...document, from })));
    const merged = [...groupBy(entries, ({ number, checksum }) => `${number} ${checksum}`).values()].map(merge);
    this.waiting = groupBy(merged, ({ entries }) => entries[0].number);
    this.documents = merged.map(({ entries, corrections }) => {
      const [{ number, id, checksum }] = entries;
      const entities = Object.assign({}, ...entries.map((entry) => entry.entities));
      return { number, id, checksum, entities, corrections };
    });
  }

  correct(projection: Projection): CorrectedProjection {
    const { target } = projection;
    const versions = this.waiting.get(target.index + 1);
    if (!versions) return projection;
    this.waiting.delete(target.index + 1);
    const checksum = checksumOf(target);
    const [foreign] = versions.find(({ entries }) => entries[0].checksum !== checksum)?.entries ?? [];
    if (foreign) throw otherText(foreign.from, `${nameOf(foreign)} has other words in ${target.file}`);

    const [{ entries, corrections, conflicts, fileOf }] = versions;
    const document = nameOf(entries[0]);
    const from = (correction: Correction): ReadCorrections => fileOf.get(correction) as ReadCorrections;
    const warn = ({ file }: ReadCorrections, message: string): void =>
      this.reporter.warn(located({ file }, `${document}: ${message}`));
    for (const conflict of conflicts) warn(from(conflict.later), conflictText(conflict, from(conflict.earlier).file));
    const labels = entityLabels(projection);
    for (const entry of entries) for (const message of changedEntities(entry, labels)) warn(entry.from, message);
    return applyCorrections(projection, corrections, {
      refuse: (cause, correction) => {
        throw otherText(from(correction), `in ${document}, ${cause}`);
      },
      warn: (message, correction) => warn(from(correction), message),
    });
  }

  /** Corrects a text that was resolved, not projected. The corrected document is the result's `target`. */
  correctResolved(document: Document): CorrectedProjection {
    return this.correct({ target: document, pairs: [], outcomes: [] });
  }

  /** Call it when every document of the text has been seen. */
  checkAllUsed(): void {
    const [unused] = this.waiting.values();
    const entry = unused?.[0].entries[0];
    if (entry) throw otherText(entry.from, `the target has no ${nameOf(entry)}`);
  }
}

function merge(entries: Entry[]): Merged {
  const merged: Merged = { entries, corrections: [], conflicts: [], fileOf: new Map() };
  for (const [from, own] of groupBy(entries, (entry) => entry.from)) {
    const given = own.flatMap((entry) => entry.corrections);
    const { corrections, conflicts } = continuation(merged.corrections, given);
    for (const correction of [...corrections, ...conflicts.map(({ later }) => later)])
      merged.fileOf.set(correction, from);
    merged.corrections = merged.corrections.concat(corrections);
    merged.conflicts = merged.conflicts.concat(conflicts);
  }
  return merged;
}

function conflictText({ earlier, later }: Conflict, earlierFile: string): string {
  const outcome = ({ add }: Correction): string =>
    add ? `puts it on "${add.text ?? add.nodes}" in ${add.entity}` : 'rejects it';
  const { sentence, nodes, text = nodes } = (later.remove ?? later.add) as Span;
  const rival = `${earlierFile} ${outcome(earlier)}`;
  return `a conflict over "${text}" in sentence ${sentence}: ${rival}, but this file ${outcome(later)}, which holds`;
}

/** Another resolver may give a known id to another entity. */
function changedEntities({ entities = {} }: Entry, labels: Readonly<Record<string, string>>): string[] {
  return Object.entries(entities)
    .filter(([name, label]) => Object.hasOwn(labels, name) && labels[name] !== label)
    .map(([name, label]) => `${name} began with "${label}" and now with "${labels[name]}"; check its corrections`);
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
