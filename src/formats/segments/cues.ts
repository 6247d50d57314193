import { checkSmall } from '../../support/input.ts';
import type { Faults } from '../syntax/faults.ts';
import { type Speech, speechesIn } from './cue-text.ts';
import { textOf } from './pieces.ts';
import { type RawLine, readRawLines } from './raw-lines.ts';
import { CUE_TIMING } from './signs.ts';

export interface Cue {
  /** Its number or name, else the time at which it starts. */
  id: string;
  /** In seconds. */
  start: number;
  end: number;
  speeches: Speech[];
  text: string;
  lock?: string;
}

export interface Block extends Pick<Cue, 'id' | 'start' | 'end'> {
  lines: RawLine[];
}

export interface CueFile {
  blocks: Block[];
  isWebVtt: boolean;
}

const NUMBER = /^\s*\d+\s*$/;
const BROKEN_TIMING = /^\s*\d+:\d[\d:,.]*[\s–—-]*>\s*(?:\d+:|$)|^\s*\d+:\d+:\d+[,.]\d*[\s-]*$/;

/** Those that have any text. */
export function cuesOf({ blocks, isWebVtt }: CueFile): Cue[] {
  const spoken = blocks.map(({ lines }) => lines.map((line) => speechesIn(line, isWebVtt)).filter(spelled));
  const repeated = rolledLines(spoken.map((lines) => lines.map((line) => spelled(line).replace(/\s/g, ''))));
  // An edit would reach only one of a line's copies.
  const lock = repeated && 'rolling captions repeat the line';
  let speaker: string | undefined;
  const cues = blocks.map(({ id, start, end }, at): Cue => {
    let voice: string | undefined;
    const speeches: Speech[] = [];
    for (const speech of spoken[at].slice(repeated?.[at]).flat()) {
      voice = speech.speaker ?? voice;
      const startsTurn = speech.startsTurn || (voice !== undefined && voice !== speaker);
      speaker = voice ?? speaker;
      if (startsTurn || speeches.length === 0) speeches.push({ pieces: [], speaker: voice, startsTurn });
      for (const piece of speech.pieces) speeches[speeches.length - 1].pieces.push(piece);
    }
    return {
      ...{ id, start, end },
      speeches: speeches.filter((one) => spelled([one])),
      text: spelled(speeches),
      lock,
    };
  });
  return cues.filter(({ text }) => text !== '');
}

const spelled = (speeches: readonly Speech[]): string => textOf(speeches.flatMap(({ pieces }) => pieces)).trim();

function secondsOf(time: string): number {
  return time
    .replace(',', '.')
    .split(':')
    .reduce((seconds, part) => 60 * seconds + Number(part), 0);
}

/** In rolling captions, as YouTube's are, many cues start with the last lines of the one before. Tells how many. */
function rolledLines(cues: readonly string[][]): number[] | undefined {
  const counts = cues.map((lines, at) => {
    const before = cues[at - 1] ?? [];
    const repeats = (count: number): boolean => before.slice(-count).every((line, place) => line === lines[place]);
    let count = Math.min(before.length, lines.length, MOST_ROLLED_LINES);
    while (count > 0 && !repeats(count)) count--;
    return count;
  });
  const rolls = counts.some((count, at) => count > 0 && count < cues[at].length);
  return rolls && 3 * counts.filter(Boolean).length >= cues.length ? counts : undefined;
}

const MOST_ROLLED_LINES = 4;

export async function readCueFile(faults: Faults): Promise<CueFile> {
  const blocks: Block[] = [];
  let isWebVtt: boolean | undefined;
  /** The lines since the last cue ended. */
  let between: RawLine[] = [];
  let place: 'between' | 'cue' | 'note' = 'between';
  let previous = '';
  // SRT has no rule against a blank line inside a cue, and no other text between cues than their numbers.
  const closeBlock = (): void => {
    if (!isWebVtt) for (const line of between) blocks.at(-1)?.lines.push(line);
    between = [];
  };
  for await (const raw of readRawLines(faults.file)) {
    checkSmall(raw.start, faults.file);
    const { text } = raw;
    const lines = place === 'cue' ? blocks[blocks.length - 1].lines : between;
    const timing = CUE_TIMING.exec(text);
    // Within a cue or a note, "10:30 --> 11:00" is text: a cue's times have fractions.
    const expectsTiming = place === 'between' || (place === 'cue' && NUMBER.test(previous));
    if (text.trim() === '') {
      if (!isWebVtt || text === '') place = 'between';
    } else if (timing && (expectsTiming || /[,.]/.test(timing[1]))) {
      const isNamed = NUMBER.test(previous) || (isWebVtt && place === 'between' && !/^\s*$|^WEBVTT/.test(previous));
      const id = isNamed ? lines.pop()?.text.trim() : undefined;
      closeBlock();
      blocks.push({ id: id ?? timing[1], start: secondsOf(timing[1]), end: secondsOf(timing[2]), lines: [] });
      place = 'cue';
    } else if (expectsTiming && BROKEN_TIMING.test(text)) {
      const hint = 'write them as 00:00:01,000 --> 00:00:02,500';
      throw faults.error(raw.line, 'the times of the cue are malformed or cut short', hint);
    } else {
      isWebVtt ??= blocks.length === 0 && text.startsWith('WEBVTT');
      if (isWebVtt && place === 'between' && /^(?:NOTE|STYLE|REGION)(?:\s|$)/.test(text)) place = 'note';
      if (place !== 'note') lines.push(raw);
    }
    previous = place === 'note' ? '' : text;
  }
  const last = between.at(-1);
  if (last && NUMBER.test(last.text)) throw faults.truncated(last.line, 'the last cue has no times');
  closeBlock();
  return { blocks, isWebVtt: isWebVtt === true };
}
