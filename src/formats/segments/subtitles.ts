import { SILENT } from '../../support/reporter.ts';
import { releasedSentences } from '../../text/first-release.ts';
import { Faults } from '../syntax/faults.ts';
import { type Cue, type CueFile, cuesOf, readCueFile } from './cues.ts';
import { formerCues } from './former.ts';
import { escapeMarkup } from './markup.ts';
import type { Part, SegmentText, UnitReader } from './model.ts';
import { piecesOfParts } from './parts.ts';
import { type Piece, sliceOf } from './pieces.ts';

const TEXT: SegmentText = { name: 'subtitles', role: 'translation' };
/** Captions without punctuation would otherwise be one endless sentence. */
const MOST_CUES = 10;
/** In seconds. After such a pause, only a small letter continues a sentence. */
const LONG_PAUSE = 2;
/** Times closer than this many seconds are the same. */
const TOLERANCE = 0.25;
/** The share of a translation's cues that must keep the source's times, if it is to follow the source. */
const LEAST_SYNCHRONOUS = 0.7;

const TRAILING_OFF = /(?:\.\.\.|…)$/;
const BROKEN_OFF = /(?:--|—)$/;
const RESUMING = /^(?:\.\.\.|…)/;
/** A sound or a song: `[door slams]`, `♪ la la ♪`. */
const ASIDE = /^(?:\[.*\]|\(.*\))$|[♪♫]$/;

/** SRT and WebVTT. A segment is a run of cues that ends with a sentence. */
export const subtitles: UnitReader = {
  escape: escapeMarkup,
  async *units(faults, sourceFile) {
    const file = await readCueFile(faults);
    const source = sourceFile === undefined ? undefined : await readCueFile(new Faults(sourceFile, SILENT));
    const runsOf = (read: (file: CueFile) => Cue[], cues = read(file)): Cue[][] =>
      following(sentenceRuns(source ? read(source) : []), cues) ?? sentenceRuns(cues);
    const runs = runsOf(cuesOf);
    let formerRuns: Cue[][] | undefined;
    for (const [at, run] of runs.entries()) {
      const former = (): Piece[][] => {
        formerRuns ??= runsOf(({ blocks }) => formerCues(blocks));
        // Other text may have given more runs, or fewer. Only their order counts.
        return formerRuns
          .slice(at, at + 1 < runs.length ? at + 1 : undefined)
          .map((one) => piecesOfParts(partsOf(one)));
      };
      yield { document: '', segments: [{ text: TEXT, parts: partsOf(run), former }] };
    }
  },
};

function continues(before: Cue, cue: Cue): boolean {
  if (cue.speeches[0].startsTurn || ASIDE.test(before.text) || ASIDE.test(cue.text)) return false;
  if (RESUMING.test(cue.text)) return !/[^.][.!?]$/.test(before.text);
  const last = releasedSentences(before.text, {}).at(-1) ?? '';
  if (/^\p{Ll}/u.test(cue.text)) return !/[^.][.!?]$/.test(last) || cue.start - before.end < LONG_PAUSE;
  if (BROKEN_OFF.test(last)) return false;
  return cue.start - before.end < LONG_PAUSE && releasedSentences(`${last} A`, { language: 'en' }).length === 1;
}

function sentenceRuns(cues: readonly Cue[]): Cue[][] {
  const runs: Cue[][] = [];
  for (const [at, cue] of cues.entries()) {
    const run = runs.at(-1);
    if (run && run.length < MOST_CUES && continues(cues[at - 1], cue)) run.push(cue);
    else runs.push([cue]);
  }
  return runs;
}

/** The cues of a translation in the runs of its source; undefined where they were timed apart from it. */
function following(sourceRuns: readonly Cue[][], cues: readonly Cue[]): Cue[][] | undefined {
  const source = sourceRuns.flat();
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= TOLERANCE;
  const mostly = (count: number): boolean => count > 0 && count >= LEAST_SYNCHRONOUS * cues.length;
  const lastsAsLong = ({ start, end }: Cue, at: number): boolean =>
    isNear(end - start, source[at].end - source[at].start);
  if (source.length === cues.length && mostly(cues.filter(lastsAsLong).length)) {
    let next = 0;
    return sourceRuns.map((run) => run.map(() => cues[next++]));
  }
  const runs = sourceRuns.map((): Cue[] => []);
  let [at, synchronous] = [0, 0];
  for (const cue of source.length > 0 ? cues : []) {
    const middle = (cue.start + cue.end) / 2;
    const boundaryAfter = (run: number): number =>
      (sourceRuns[run][sourceRuns[run].length - 1].end + sourceRuns[run + 1][0].start) / 2;
    while (at + 1 < runs.length && middle > boundaryAfter(at)) at++;
    runs[at].push(cue);
    if (sourceRuns[at].some(({ start, end }) => isNear(start, cue.start) || isNear(end, cue.end))) synchronous++;
  }
  return mostly(synchronous) ? runs : undefined;
}

/** Dots that end one cue and start the next only show that the sentence goes on. */
function partsOf(run: readonly Cue[]): Part[] {
  const resumes = (at: number): boolean => at > 0 && at < run.length && RESUMING.test(run[at].text);
  const isFilled = ({ text }: Piece): boolean => text.trim() !== '';
  return run.flatMap(({ id, lock, speeches, text }, at) =>
    speeches.map(({ speaker, startsTurn, ...speech }, place) => {
      const pieces = [...speech.pieces];
      const [first, last] = [pieces.findIndex(isFilled), pieces.findLastIndex(isFilled)];
      if (place === speeches.length - 1 && resumes(at + 1) && TRAILING_OFF.test(text))
        pieces[last] = kept(pieces[last], 0, pieces[last].text.search(/(?:\.\.\.|…)\s*$/));
      if (place === 0 && resumes(at))
        pieces[first] = kept(pieces[first], /^\s*(?:\.\.\.|…)/.exec(pieces[first].text)?.[0].length ?? 0, Infinity);
      return { id, lock, speaker, startsTurn, pieces: () => pieces };
    }),
  );
}

function kept(piece: Piece, from: number, to: number): Piece {
  if (to < 0 || piece.text.length !== piece.end - piece.start) return piece;
  const { text, start } = sliceOf(piece, from, to);
  return { text, start, end: start + text.length };
}
