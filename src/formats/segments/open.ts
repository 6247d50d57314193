import type { Document } from '../../document/model.ts';
import { normalizeLanguage } from '../../languages/detect.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';
import { startOf } from '../../support/xml-input.ts';
import type { Patch } from '../../text/patch.ts';
import type { ReadOptions } from '../corpora/format.ts';
import { Faults } from '../syntax/faults.ts';
import { chooseText } from './choice.ts';
import { jsonLines } from './json-lines.ts';
import type { SegmentText, Unit, UnitReader } from './model.ts';
import { hasMarkup, type Piece, placeOf, textOf } from './pieces.ts';
import { readLineText } from './plain/plain-text.ts';
import { type Line, readSentenceLines } from './plain/text-lines.ts';
import { type Replacement, rewritten } from './rewrite.ts';
import { CUE_TIMING } from './signs.ts';
import { subtitles } from './subtitles.ts';
import { table } from './table.ts';
import { tmx } from './tmx.ts';
import { wmtSgml, wmtXml } from './wmt.ts';
import { xliff } from './xliff.ts';

export type { SegmentText };

const READERS: Record<string, UnitReader> = {
  'wmt-xml': wmtXml,
  'wmt-sgml': wmtSgml,
  xliff,
  tmx,
  vtt: subtitles,
  srt: subtitles,
  'segments-jsonl': jsonLines,
  tsv: table,
};
const BATCH_LINES = 500;

export type SegmentOptions = ReadOptions & { format: string };

/** One text of a file, as the lines of a plain text: a segment is a line, and its number counts segments. */
export interface Segments extends SegmentText {
  lines(): AsyncGenerator<Line[]>;
  /** The file's bytes with some words of this text replaced. */
  patched(byNumber: ReadonlyMap<number, readonly Patch[]>): AsyncGenerator<Buffer>;
  /** False where markup stands inside the word. */
  canPatch(number: number, patch: Patch): Promise<boolean>;
}

/** A system may have translated into several languages. */
const identityOf = ({ name, language = '' }: SegmentText): string => `${name}\t${language}`;

async function textsOf(file: string, format: string): Promise<(SegmentText & { identity: string })[]> {
  const faults = new Faults(file, SILENT);
  const byIdentity = new Map<string, SegmentText>();
  for await (const { segments } of READERS[format].units(faults)) {
    for (const { text } of segments) if (!byIdentity.has(identityOf(text))) byIdentity.set(identityOf(text), text);
  }
  if (byIdentity.size === 0) {
    throw faults.error(
      0,
      `the file has no segments in the ${format} format`,
      'check that this is the right file, and that it is in this format',
    );
  }
  const texts = [...byIdentity.values()];
  return Promise.all(
    texts.map(async (text) => ({
      name: texts.some((other) => other !== text && other.name === text.name)
        ? `${text.name}.${text.language ?? 'und'}`
        : text.name,
      role: text.role,
      language: text.language && (await normalizeLanguage(text.language)),
      identity: identityOf(text),
    })),
  );
}

/** The texts of a file, in its order. */
export async function listTexts(file: string, format: string): Promise<SegmentText[]> {
  return (await textsOf(file, format)).map(({ identity: _, ...text }) => text);
}

async function isSubtitleFile(file: string): Promise<boolean> {
  const start = await startOf(file).catch(() => '');
  return start.split('\n').some((line) => CUE_TIMING.test(line));
}

export async function openSegments(file: string, options: SegmentOptions): Promise<Segments> {
  const { format, sourceFile, reporter = SILENT } = options;
  const reader = READERS[format];
  const { identity, ...text } = await chooseText(file, await textsOf(file, format), options);
  const followed =
    reader === subtitles && sourceFile !== undefined && (await isSubtitleFile(sourceFile)) ? sourceFile : undefined;

  async function* segments(): AsyncGenerator<{ number: number; document: Unit['document']; pieces(): Piece[] }> {
    let number = 0;
    for await (const { document, segments } of reader.units(new Faults(file, reporter), followed)) {
      const segment = segments.find(({ text }) => identityOf(text) === identity);
      yield { number: ++number, document, pieces: segment?.pieces ?? (() => []) };
    }
  }

  async function* ownLines(): AsyncGenerator<Line[]> {
    let batch: Line[] = [];
    let current: string | undefined;
    for await (const { number, document, pieces } of segments()) {
      // A unit that names no document belongs to the one before it.
      const id = document || current || '';
      batch.push({ text: textOf(pieces()), number, startsDocument: id === current ? undefined : id });
      current = id;
      if (batch.length < BATCH_LINES) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  }

  async function isEmpty(): Promise<boolean> {
    for await (const { pieces } of segments()) if (textOf(pieces()).trim() !== '') return false;
    return true;
  }

  async function* bareLines(): AsyncGenerator<string[]> {
    for await (const batch of ownLines()) yield batch.map((line) => line.text);
  }

  async function segmentsWithMarkup(): Promise<Map<number, Piece[]>> {
    const found = new Map<number, Piece[]>();
    for await (const { number, pieces } of segments()) if (hasMarkup(pieces())) found.set(number, pieces());
    return found;
  }

  if (await isEmpty()) reporter.warn(located({ file }, `every segment of "${text.name}" is empty`));
  let withMarkup: ReturnType<typeof segmentsWithMarkup> | undefined;
  return {
    ...text,
    lines: () =>
      options.docs === undefined ? ownLines() : readSentenceLines(file, { docs: options.docs }, bareLines()),
    async canPatch(number, patch) {
      withMarkup ??= segmentsWithMarkup();
      const pieces = (await withMarkup).get(number);
      return !pieces || placeOf(pieces, patch) !== undefined;
    },
    async *patched(byNumber) {
      const replacements: Replacement[] = [];
      for await (const { number, pieces } of segments()) {
        for (const patch of byNumber.get(number) ?? []) {
          const place = placeOf(pieces(), patch);
          if (!place) throw unpatchable(file, number, patch);
          const word = place.isDecomposed ? patch.to.normalize('NFD') : patch.to;
          replacements.push({ start: place.start, end: place.end, text: reader.escape(word, pieces()) });
        }
      }
      yield* rewritten(file, replacements);
    },
  };
}

function unpatchable(file: string, number: number, { from }: Patch): AntecedeError {
  const cause = `"${from}" does not stand in one piece in segment ${number}`;
  return new AntecedeError('UNSUPPORTED', cause, { file, hint: 'take the markup out of the word' });
}

export async function* readSegmentDocuments(
  file: string,
  options: SegmentOptions,
  firstIndex: number,
): AsyncGenerator<Document> {
  const { lines, language } = await openSegments(file, options);
  const layout = { language: options.language ?? language, sentences: options.sentences ?? 'segments' };
  yield* readLineText(file, lines, { ...options, ...layout }, firstIndex);
}
