import { conventionsOf } from '../languages/text-conventions.ts';
import type { Token } from './tokenize.ts';
import { splitTokens } from './tokens.ts';

const ENDS_SENTENCE = /^(?:[.!?…]+|\p{Sentence_Terminal})$/u;
const CLOSES = /^(?:[\p{Pe}\p{Pf}\p{Pi}"']|'')$/u;
const CANNOT_START = /^[\p{Ll},;:.!?…。]/u;
/** These end a sentence though no space follows. */
const FULL_WIDTH_END = /^[。！？]/;
const ORDINAL = /^(?:\d{1,2}|[IVX]{1,4})$/;
/** What stands before the full stop of a numbered heading or item. */
const NUMBERING = /^(?:\d{1,3}(?:\.\d+)*|[IVX]{1,5})$/;

interface Splitting {
  language?: string;
  tokenized?: boolean;
}

/** A line of running text cut into sentences. Each keeps the spaces after it, so together they are the line. */
export function splitSentences(line: string, splitting: Splitting): string[] {
  const tokens = splitTokens(line, splitting);
  const cuts = [0, ...sentenceStarts(tokens, splitting).map((at) => tokens[at].start)];
  return cuts.map((start, at) => line.slice(start, cuts[at + 1]));
}

/** The tokens, after the first, with which a sentence starts. */
export function sentenceStarts(tokens: readonly Token[], { language, tokenized }: Splitting): number[] {
  const { ordinalStop, quotes } = conventionsOf(language);
  const starts: number[] = [];
  let ending: Token | undefined;
  let isQuoting = false;
  // In tokenized text, spacing does not show which way a quotation mark faces.
  const closes = ({ form }: Token, before: Token): boolean => {
    if (!CLOSES.test(form) || quotes.some((pair) => pair[0] === form)) return false;
    return before.spaceAfter === '' || (form === '"' ? isQuoting && Boolean(tokenized) : form !== "'");
  };
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (ending && !closes(token, before)) {
      const isApart = before.spaceAfter !== '' || FULL_WIDTH_END.test(ending.form);
      if (isApart && !CANNOT_START.test(token.form)) starts.push(at);
      ending = undefined;
    }
    if (token.form === '"') isQuoting = !isQuoting;
    const endsOrdinal = ordinalStop && token.form === '.' && ORDINAL.test(before?.form ?? '');
    const endsNumbering = at === 1 && token.form === '.' && NUMBERING.test(before.form);
    if (ENDS_SENTENCE.test(token.form) && !endsOrdinal && !endsNumbering) ending = token;
  }
  return starts;
}
