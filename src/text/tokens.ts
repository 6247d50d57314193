import { decodeHTMLStrict } from 'entities/decode';
import { withMultiwordTokens } from './multiword.ts';
import { splitAtSpaces, splitWords, type Token, withSpaces } from './tokenize.ts';

export interface Tokenizing {
  language?: string;
  /** Words are already split by spaces. */
  tokenized?: boolean;
  /** The words of `splitWords` alone, which a translation model reads and writes. */
  writtenWords?: boolean;
}

const NAME = String.raw`[A-Za-z][\w:.-]{0,40}`;
const HTML_NAME = 'a|b|i|u|s|p|q|em|strong|span|font|br|hr|div|li|ul|ol|h[1-6]|td|th|tr|sub|sup|code|small|mark|cite';
/** A bare name in angle brackets, such as <Ctrl>, is text unless HTML has it or the line closes it. */
const TAG = String.raw`</${NAME}>|<${NAME}(?:\s[^<>=]{1,80}=[^<>]{0,2000}|\s?/)>|<(?:${HTML_NAME})>|\[/?[biu]\]`;
const PLACEHOLDER = String.raw`\{\{[\w. -]{1,40}\}\}|\$?\{[\w.]{1,40}\}|(?<!\d)%(?:\d\$|\(\w{1,40}\))?[sd@](?![\p{L}\p{N}])`;
const ADDRESS = String.raw`(?<![\w./@-])(?:[\w-]{1,63}\.){1,5}(?:(?:com|org|net|edu|gov)\b|[a-z]{2}(?=/\w))(?:/[\w./%#?=&-]*\w)?`;
const SPECIAL = new RegExp(String.raw`(${TAG})|<(${NAME})>|(&#?\w{1,30};)|${PLACEHOLDER}|${ADDRESS}`, 'giu');
const MAY_BE_SPECIAL = /[<&{%[]|\.[a-z]{2}/;
const CLOSING_TAG = new RegExp(`(?<=</)${NAME}(?=>)`, 'g');
/** Unicode's sign for an object in a text, which is a token of its own. */
const OBJECT = '\uFFFC';

/** A line's tokens. Markup counts as space, so that it hides no word and is given back unchanged. */
export function splitTokens(line: string, { language, tokenized, writtenWords }: Tokenizing): Token[] {
  if (tokenized) return withSpaces(line, splitAtSpaces(line));
  if (writtenWords) return withSpaces(line, splitWords(line, language));
  const marked = MAY_BE_SPECIAL.test(line) ? tokensAroundMarkup(line, language) : [];
  return withMultiwordTokens(marked.length > 0 ? marked : withSpaces(line, splitWords(line, language)), language);
}

export function wordsOfTokens(tokens: readonly Token[]): string[] {
  const forms: string[] = [];
  for (const { form, words } of tokens) {
    if (words) forms.push(...words);
    else forms.push(form);
  }
  return forms;
}

/** Splits the text that a reader would see, and finds each of its tokens in the line. */
function tokensAroundMarkup(line: string, language: string | undefined): Token[] {
  const closed = new Set(line.match(CLOSING_TAG));
  let seen = '';
  /** For each place in `seen`, the place in the line. */
  const places: number[] = [];
  let done = 0;
  const copyUpTo = (end: number): void => {
    seen += line.slice(done, end);
    while (done < end) places.push(done++);
  };
  for (const { 0: whole, 1: tag, 2: name, 3: reference, index } of line.matchAll(SPECIAL)) {
    const shown = reference ? decodeHTMLStrict(reference) : tag || name ? ' ' : OBJECT;
    if (shown === whole || (name && !closed.has(name))) continue;
    copyUpTo(index);
    seen += shown;
    places.push(...new Array(shown.length).fill(index));
    done += whole.length;
  }
  copyUpTo(line.length);
  places.push(line.length);
  const spans = withSpaces(seen, splitWords(seen, language))
    .map(({ start, form }) => [places[start], places[start + form.length]])
    .filter(([start, end]) => start < end);
  return spans.map(([start, end], at) => ({
    form: line.slice(start, end),
    start,
    spaceAfter: line.slice(end, spans[at + 1]?.[0]),
  }));
}
