// BLEU's words, under the names that sacreBLEU gives its tokenizers.

export const BLEU_TOKENIZERS = ['13a', 'zh', 'char', 'intl', 'none'] as const;
export type BleuTokenizer = (typeof BLEU_TOKENIZERS)[number];

/** What Python's `str.split` splits at, which is not quite JavaScript's `\s`. */
export const PYTHON_SPACE: RegExp = new RegExp(`[\\p{White_Space}${String.fromCharCode(28, 29, 30, 31)}]+`, 'u');

/**
 * What sacreBLEU takes for Chinese. The first range is meant to be the ideographs from U+20000, but is written there with
 * four digits, and so holds dashes, quotation marks and symbols. Published scores have that in them.
 */
const CHINESE =
  /[\u2001-\u2A6D\u2E80-\u2FDF\u2FF0-\u303F\u3100-\u312F\u31A0-\u31EF\u3200-\u4DB5\u4E00-\u9FBB\uF900-\uFA2D\uFA30-\uFA6A\uFA70-\uFAD9\uFE10-\uFE1F\uFE30-\uFE4F\uFF00-\uFFEF]/g;

const atSpaces = (line: string): string[] => line.split(PYTHON_SPACE).filter(Boolean);

/** Parts punctuation from words, but a point, comma or hyphen only where it is no part of a number. */
function partPunctuation(line: string): string {
  return line
    .replace(/[{-~[-` -&(-+:-@/]/g, ' $& ')
    .replace(/([^0-9])([.,])/gu, '$1 $2 ')
    .replace(/([.,])([^0-9])/gu, ' $1 $2')
    .replace(/([0-9])-/g, '$1 - ');
}

/** Each is given a line whose words have one space between them. */
const SPACERS: Record<BleuTokenizer, (line: string) => string> = {
  '13a'(line) {
    const plain = line
      .replaceAll('<skipped>', '')
      .replaceAll('&quot;', '"')
      .replaceAll('&amp;', '&')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>');
    return partPunctuation(` ${plain} `);
  },
  zh: (line) => partPunctuation(line.trimStart().replace(CHINESE, ' $& ')),
  char: (line) => [...line].join(' '),
  intl: (line) =>
    line
      .replace(/(\P{N})(\p{P})/gu, '$1 $2 ')
      .replace(/(\p{P})(\P{N})/gu, ' $1 $2')
      .replace(/\p{S}/gu, ' $& '),
  none: (line) => line,
};

export function bleuWords(line: string, tokenizer: BleuTokenizer): string[] {
  return atSpaces(SPACERS[tokenizer](line.split(PYTHON_SPACE).join(' ').replace(/ $/, '')));
}
