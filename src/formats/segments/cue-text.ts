import { decodeHTML } from 'entities/decode';
import { referenced } from './markup.ts';
import { type Piece, piecesOf, type Raw, sliceOf, spaceAt } from './pieces.ts';

/** A stretch of a cue in one voice. */
export interface Speech {
  pieces: Piece[];
  speaker?: string;
  /** A dash or a voice shows that someone else begins to speak. */
  startsTurn: boolean;
}

/** The tags that players know. Anything else in angle brackets, such as `<Ctrl>`, is text. */
const TAGS = [
  /<rt\b[^<>]*>[^<]*/,
  /<(?:v|lang)(?:\.[^\s<>]*)?\s[^<>]*>/,
  /<\/?(?:[biuscv]|em|strong|font|span|ruby|rt|lang|br)(?:\.[^\s<>]*)?(?:\s+[\w-]+\s*=[^<>]*|\s*\/?)>/,
  /<\d+:[\d:.]+>/,
  // The codes of ASS, such as `{\an8}`.
  /\{\\[^{}]*\}|\{\/?[biu]\}/,
];
const SPECIAL = new RegExp(`${TAGS.map(({ source }) => source).join('|')}|(&#?\\w{1,32};?)|(\\\\[Nnh])`, 'gi');
const VOICE = /^<v(?:\.[^\s<>]*)?\s([^<>]+)>/;
const DASH = /^\s*[-‐–—](?![-\d])/;

/** A line of a cue without its markup, cut where a voice starts. */
export function speechesIn(line: Raw, isWebVtt: boolean): Speech[] {
  const meaning = ([tag, reference, space]: RegExpExecArray): string => {
    if (reference) return isWebVtt ? decodeHTML(reference) : referenced(reference);
    // "Press <B>" names a key, unless the tag is closed.
    if (/^<[BCSUV]>$/.test(tag) && !line.text.includes('</')) return tag;
    return space || /^<br/i.test(tag) ? ' ' : '';
  };
  let start = line.start;
  return line.text.split(/(?=<v[\s.])/).map((text) => {
    const pieces = piecesOf({ text, start }, SPECIAL, meaning);
    const dash = DASH.exec(pieces[0]?.text ?? '')?.[0].length ?? 0;
    if (dash > 0) pieces[0] = { ...sliceOf(pieces[0], dash), end: pieces[0].end };
    const voice = VOICE.exec(text)?.[1];
    const speech = { pieces: [spaceAt(start - 1), ...pieces], speaker: voice && decodeHTML(voice).trim() };
    start += text.length;
    return { ...speech, startsTurn: dash > 0 };
  });
}
