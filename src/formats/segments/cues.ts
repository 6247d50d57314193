import { checkSmall } from '../../support/input.ts';
import type { Faults } from '../syntax/faults.ts';
import { referenced } from './markup.ts';
import { type Piece, piecesOf, sliceOf, spaceAt, textOf } from './pieces.ts';
import { type RawLine, readRawLines } from './raw-lines.ts';
import { CUE_TIMING } from './signs.ts';

export interface Cue {
  /** In seconds. */
  start: number;
  end: number;
  pieces: Piece[];
  text: string;
  /** A dash shows that someone else begins to speak. */
  startsTurn: boolean;
  /** WebVTT's voices: who speaks first, and who last. */
  voices: string[];
}

/** The tags of WebVTT and those that players know in SRT, ruby text, time stamps, and ASS codes such as `{\an8}`. */
const TAG = /<rt\b[^<>]*>[^<]*|<\/?(?:[a-z]{1,4})(?:[\s.][^<>]*)?\/?>|<[\d:.]+>|\{\\[^{}]*\}|\{\/?[biu]\}/;
const DASH = /[-‐–—](?![-\d])/;
const SPECIAL = new RegExp(`${TAG.source}|(&#?\\w{1,8};)|(\\\\[Nnh])`, 'gi');

function secondsOf(time: string): number {
  return time
    .replace(',', '.')
    .split(':')
    .reduce((seconds, part) => 60 * seconds + Number(part), 0);
}

/** The cues of an SRT or WebVTT file that have any text. */
export async function readCues(faults: Faults): Promise<Cue[]> {
  const blocks: { timing: RegExpExecArray; lines: RawLine[] }[] = [];
  let isWebVtt: boolean | undefined;
  let afterBlank: RawLine[] = [];
  let isInCue = false;
  // SRT has no rule against a blank line inside a cue, and no other text between cues than their numbers.
  const closeBlock = (): void => {
    const lines = blocks.at(-1)?.lines;
    if (!isWebVtt && lines) lines.push(...afterBlank);
    afterBlank = [];
  };
  for await (const raw of readRawLines(faults.file)) {
    checkSmall(raw.start, faults.file);
    const timing = CUE_TIMING.exec(raw.text);
    if (raw.text.trim() === '') isInCue &&= isWebVtt === true && raw.text !== '';
    else if (timing) {
      const before = isInCue ? blocks[blocks.length - 1].lines : afterBlank;
      if (/^\s*\d+\s*$/.test(before.at(-1)?.text ?? '')) before.pop();
      closeBlock();
      blocks.push({ timing, lines: [] });
      isInCue = true;
    } else if (/^\s*\d+:\d.*->|^\s*\d+:\d+:\d+[,.]\d*\s*-*\s*$/.test(raw.text)) {
      throw faults.error(
        raw.line,
        'the times of the cue are malformed or cut short',
        'write them as 00:00:01,000 --> 00:00:02,500',
      );
    } else {
      isWebVtt ??= blocks.length === 0 && raw.text.startsWith('WEBVTT');
      (isInCue ? blocks[blocks.length - 1].lines : afterBlank).push(raw);
    }
  }
  if (/^\s*\d+\s*$/.test(afterBlank.at(-1)?.text ?? ''))
    throw faults.truncated(afterBlank[afterBlank.length - 1].line, 'the last cue has no times');
  closeBlock();
  return blocks.map(({ timing, lines }) => cueOf(timing, lines)).filter(({ text }) => text !== '');
}

function cueOf([, start, end]: RegExpExecArray, lines: readonly RawLine[]): Cue {
  let startsTurn = false;
  const pieces = lines.flatMap((line, at) => {
    const pieces = piecesOf(line, SPECIAL, ([tag, reference, space]) =>
      reference ? referenced(reference) : space || /^<br/i.test(tag) ? ' ' : '',
    );
    const dash = new RegExp(`^\\s*${DASH.source}`).exec(pieces[0]?.text ?? '')?.[0].length ?? 0;
    if (dash > 0) pieces[0] = { ...sliceOf(pieces[0], dash), end: pieces[0].end };
    startsTurn ||= at === 0 && dash > 0;
    return [spaceAt(line.start - 1), ...pieces];
  });
  const voices = lines.flatMap(({ text }) => Array.from(text.matchAll(/<v[^\s<>]*\s([^<>]+)>/g), ([, name]) => name));
  return { start: secondsOf(start), end: secondsOf(end), pieces, text: textOf(pieces), startsTurn, voices };
}
