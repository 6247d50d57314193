import { conventionsOf } from '../languages/text-conventions.ts';
import { splitAtSpaces, splitWords, type Token, withSpaces } from './tokenize.ts';

const ENDS_SENTENCE = /^(?:[.!?…]+|\p{Sentence_Terminal})$/u;
const CLOSES = /^(?:[\p{Pe}\p{Pf}\p{Pi}"']|'')$/u;
const CANNOT_START = /^[\p{Ll},;:.!?…。]/u;
/** These end a sentence though no space follows. */
const FULL_WIDTH_END = /^[。！？]/;
const ORDINAL = /^(?:\d{1,2}|[IVX]{1,4})$/;
/** What stands before the full stop of a numbered heading or item. */
const NUMBERING = /^(?:\d{1,3}(?:\.\d+)*|[IVX]{1,5})$/;

/**
 * A paragraph's sentences as the first release cut them. Stored corrections count these, and stored decisions count
 * the subtitles that they group, so the rules must stay as they are.
 */
export function releasedSentences(
  line: string,
  { language, tokenized }: { language?: string; tokenized?: boolean },
): string[] {
  const tokens = withSpaces(line, tokenized ? splitAtSpaces(line) : splitWords(line, language));
  const { ordinalStop, quotes } = conventionsOf(language);
  const sentences: string[] = [];
  let sentence = tokens.length > 0 ? line.slice(0, line.indexOf(tokens[0].form)) : line;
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
      if (isApart && !CANNOT_START.test(token.form)) {
        sentences.push(sentence);
        sentence = '';
      }
      ending = undefined;
    }
    sentence += token.form + token.spaceAfter;
    if (token.form === '"') isQuoting = !isQuoting;
    const endsOrdinal = ordinalStop && token.form === '.' && ORDINAL.test(before?.form ?? '');
    const endsNumbering = at === 1 && token.form === '.' && NUMBERING.test(before.form);
    if (ENDS_SENTENCE.test(token.form) && !endsOrdinal && !endsNumbering) ending = token;
  }
  return [...sentences, sentence];
}
