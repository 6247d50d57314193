import { conventionsOf } from '../languages/text-conventions.ts';

const CLOSING = /^(?:[.,;:!?…)\]}]+|'')$/;
const OPENING = /^(?:[([{¿¡#]|``)$/;
const CURRENCY = /^\p{Sc}$/u;
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}\uFF01-\uFF1F]/u;

type Leaning = 'left' | 'right' | 'both' | 'none';

/** Joins words into text as people write it. It also knows Moses's "don 't". */
export function detokenize(words: readonly string[], language?: string): string {
  const leanings = leaningsOf(words, language);
  let text = '';
  for (const [position, word] of words.entries()) {
    const joined =
      position === 0 ||
      ['right', 'both'].includes(leanings[position - 1]) ||
      ['left', 'both'].includes(leanings[position]) ||
      (UNSPACED.test(word[0]) && UNSPACED.test(text.slice(-1)));
    text += joined ? word : ` ${word}`;
  }
  return text;
}

function leaningsOf(words: readonly string[], language: string | undefined): Leaning[] {
  const { proclitics, enclitics, quotes, spacedMarks } = conventionsOf(language);
  const openQuotes = new Set<string>();
  const straightQuote = (mark: string, position: number): Leaning => {
    if (openQuotes.delete(mark) || position === words.length - 1) return 'left';
    const isPossessive = mark === "'" && /s$/.test(words[position - 1] ?? '') && !words.includes(mark, position + 1);
    if (isPossessive) return 'left';
    openQuotes.add(mark);
    return 'right';
  };
  return words.map((word, position) => {
    const plain = word.toLowerCase().replaceAll('’', "'");
    if ([...word].every((mark) => spacedMarks.includes(mark))) return 'none';
    if (CLOSING.test(word) || enclitics.includes(plain) || plain === "'t") return 'left';
    if (OPENING.test(word) || proclitics.includes(plain)) return 'right';
    if (word === '"' || word === "'") return straightQuote(word, position);
    if (quotes.some((pair) => pair[0] === word)) return 'right';
    if (quotes.some((pair) => pair[1] === word) || word === '”' || word === '’') return 'left';
    if (word === '/') return 'both';
    if (word === '%') return 'left';
    const startsAmount = CURRENCY.test(word) && /^\d/.test(words[position + 1] ?? '');
    return startsAmount && !/\d$/.test(words[position - 1] ?? '') ? 'right' : 'none';
  });
}
