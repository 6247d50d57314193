import type { Document } from '../../document/model.ts';
import { normalizeLanguage } from '../../languages/detect.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { type Reporter, SILENT } from '../../support/reporter.ts';
import { startOf } from '../../support/xml-input.ts';
import type { Patch } from '../../text/patch.ts';
import type { ReadOptions } from '../corpora/format.ts';
import { Faults } from '../syntax/faults.ts';
import { chooseText } from './choice.ts';
import { formerReading } from './former.ts';
import { jsonLines } from './json-lines.ts';
import type { Part, Segment, SegmentText, Unit, UnitReader } from './model.ts';
import { obstacleIn, piecesOfParts, replacementsIn, unitsOf } from './parts.ts';
import { givenTextOf, hasMarkup, textOf } from './pieces.ts';
import { readLineText } from './plain/plain-text.ts';
import { type Line, readSentenceLines } from './plain/text-lines.ts';
import { type Replacement, rewritten } from './rewrite.ts';
import { SEVERAL_WORDS, type SurveyedSegmentText, withRoles } from './roles.ts';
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
  /** `former` overrides the option. */
  lines(former?: ReadOptions['former']): AsyncGenerator<Line[]>;
  /** The file's bytes with some words of this text replaced. */
  patched(byNumber: ReadonlyMap<number, readonly Patch[]>): AsyncGenerator<Buffer>;
  /** Why the patch cannot be made, if it cannot. */
  obstacleTo(number: number, patch: Patch): Promise<string | undefined>;
}

/** A system may have translated into several languages. */
const identityOf = ({ name, language = '' }: SegmentText): string => `${name}\t${language}`;

async function textsOf(
  file: string,
  format: string,
  reporter: Reporter,
): Promise<(SegmentText & { identity: string })[]> {
  const faults = new Faults(file, reporter);
  const byIdentity = new Map<string, SurveyedSegmentText & { identity: string }>();
  for await (const { segments } of READERS[format].units(faults)) {
    for (const { text, parts } of segments) {
      const identity = identityOf(text);
      const known = byIdentity.get(identity) ?? { ...text, identity, hasPhrases: false };
      known.hasPhrases ||= SEVERAL_WORDS.test(textOf(piecesOfParts(parts)));
      byIdentity.set(identity, known);
    }
  }
  if (byIdentity.size === 0) {
    const hint = 'check that this is the right file, and that it is in this format';
    throw faults.error(0, `the file has no segments in the ${format} format`, hint);
  }
  const texts = withRoles([...byIdentity.values()]);
  return Promise.all(
    texts.map(async ({ hasPhrases: _, ...text }) => ({
      ...text,
      name: texts.some((other) => other.identity !== text.identity && other.name === text.name)
        ? `${text.name}.${text.language ?? 'und'}`
        : text.name,
      language: text.language && (await normalizeLanguage(text.language)),
    })),
  );
}

/** The texts of a file, in its order. */
export async function listTexts(file: string, format: string): Promise<SegmentText[]> {
  return (await textsOf(file, format, SILENT)).map(({ name, role, language }) => ({ name, role, language }));
}

async function isSubtitleFile(file: string): Promise<boolean> {
  const start = await startOf(file).catch(() => '');
  return start.split('\n').some((line) => CUE_TIMING.test(line));
}

export async function openSegments(file: string, options: SegmentOptions): Promise<Segments> {
  const { format, sourceFile, reporter = SILENT } = options;
  const reader = READERS[format];
  const { identity, ...text } = await chooseText(file, await textsOf(file, format, reporter), options);
  const followed =
    reader === subtitles && sourceFile !== undefined && (await isSubtitleFile(sourceFile)) ? sourceFile : undefined;

  async function* segments(): AsyncGenerator<Omit<Unit, 'segments'> & Omit<Segment, 'text'> & { number: number }> {
    let number = 0;
    for await (const { segments, ...unit } of reader.units(new Faults(file, SILENT), followed)) {
      const { parts = [], former } = segments.find(({ text }) => identityOf(text) === identity) ?? {};
      yield { ...unit, number: ++number, parts, former };
    }
  }

  async function* ownLines(former = options.former): AsyncGenerator<Line[]> {
    let batch: Line[] = [];
    let current: string | undefined;
    for await (const { number, document, parts, ...unit } of segments()) {
      const [pieces, startsContext] = [piecesOfParts(parts), unit.startsContext && former !== 'documents'];
      // A unit that names no document belongs to the one before it, unless it stands alone.
      const name = document || (startsContext ? '' : (current ?? ''));
      const isNew = name !== current && (name !== '' || !startsContext);
      const startsDocument = isNew ? name : startsContext ? `${name && `${name}/`}${number}` : undefined;
      const given = givenTextOf(pieces);
      const line: Line = { text: given.normalize(), number, startsDocument, units: unitsOf(parts) };
      if (given !== line.text) line.given = given;
      if (former) line.former = formerReading(pieces, unit.former?.());
      batch.push(line);
      current = name;
      if (batch.length < BATCH_LINES) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  }

  async function* linesByIds(former = options.former): AsyncGenerator<Line[]> {
    let own: Line[] = [];
    async function* bare(): AsyncGenerator<string[]> {
      for await (own of ownLines(former)) yield own.map((line) => line.text);
    }
    for await (const batch of readSentenceLines(file, { docs: options.docs }, bare()))
      yield batch.map((line, at) => ({ ...own[at], ...line }));
  }

  async function isEmpty(): Promise<boolean> {
    for await (const { parts } of segments()) if (textOf(piecesOfParts(parts)).trim() !== '') return false;
    return true;
  }

  async function segmentsWithObstacles(): Promise<Map<number, Part[]>> {
    const found = new Map<number, Part[]>();
    for await (const { number, parts } of segments()) {
      const pieces = piecesOfParts(parts);
      if (!parts.some(({ lock }) => lock) && !hasMarkup(pieces) && !pieces.some((each) => each.isProtected)) continue;
      // The pieces alone, so that the file's syntax tree is not held.
      const held = parts.map(({ lock, pieces }) => ({ lock, own: pieces() }));
      found.set(
        number,
        held.map(({ lock, own }) => ({ lock, pieces: () => own })),
      );
    }
    return found;
  }

  if (await isEmpty()) reporter.warn(located({ file }, `every segment of "${text.name}" is empty`));
  let withObstacles: ReturnType<typeof segmentsWithObstacles> | undefined;
  return {
    ...text,
    lines: options.docs === undefined ? ownLines : linesByIds,
    async obstacleTo(number, patch) {
      withObstacles ??= segmentsWithObstacles();
      const parts = (await withObstacles).get(number);
      return parts && obstacleIn(parts, patch);
    },
    async *patched(byNumber) {
      // By their places, since the sentences of a unit may share its state.
      const replacements = new Map<number, Replacement>();
      for await (const { number, parts } of segments()) {
        for (const patch of byNumber.get(number) ?? []) {
          const obstacle = text.isOriginal ? "the text is the file's source" : obstacleIn(parts, patch);
          if (obstacle) throw unpatchable(file, number, patch, obstacle);
          for (const each of replacementsIn(parts, patch, reader)) replacements.set(each.start, each);
        }
      }
      yield* rewritten(file, [...replacements.values()]);
    },
  };
}

function unpatchable(file: string, number: number, { from }: Patch, obstacle: string): AntecedeError {
  const cause = `"${from}" in segment ${number} cannot be changed: ${obstacle}`;
  return new AntecedeError('UNSUPPORTED', cause, { file, hint: 'change it in the tool that wrote the file' });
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
