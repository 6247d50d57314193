import { type Rows, rowCount, rowOf } from '../support/arrays/rows.ts';
import { append } from '../support/collections.ts';
import { MARKERS, UNKNOWN, type Vocabulary } from './vocabulary.ts';

/** How the Penn Treebank, and corpora made with its tokenizer, write some signs. */
const TREEBANK_SIGNS = new Map([
  ['``', '"'],
  ["''", '"'],
  ['-lrb-', '('],
  ['-rrb-', ')'],
]);
const WORDLIKE = /[\p{L}\p{N}]/u;
const BEFORE_SENTENCE = /^(?:[.!?:…]+|["„“«»]|``)$/;

/** The form under which a model that was trained on raw text knows a word. */
export function normalForm(word: string): string {
  const lower = word.toLowerCase();
  return TREEBANK_SIGNS.get(lower) ?? (lower.length > 1 ? lower.replaceAll('’', "'") : lower);
}

/** Whether a capital at this position may be due to the start of a sentence or of a quotation. */
function mayStartSentence(words: readonly string[], position: number): boolean {
  if (position === 0 || BEFORE_SENTENCE.test(words[position - 1])) return true;
  return position === 1 && !WORDLIKE.test(words[0]);
}

/** For each normal form, its commonest spelling inside a sentence; empty if that is the form itself. */
export function learnCasing(texts: readonly Rows[], written: Vocabulary, normal: Vocabulary): string[] {
  const counts = new Int32Array(written.size);
  for (const text of texts) {
    for (let sentence = 0; sentence < rowCount(text); sentence++) {
      const ids = rowOf(text, sentence);
      const words = Array.from(ids, (id) => written.words[id]);
      for (let at = 0; at < ids.length; at++) if (!mayStartSentence(words, at)) counts[ids[at]]++;
    }
  }
  const casing = normal.words.map(() => '');
  const best = new Int32Array(normal.size);
  for (let id = MARKERS.length; id < written.size; id++) {
    const spelling = written.words[id];
    const form = normal.idOf(normalForm(spelling));
    const isLower = spelling === spelling.toLowerCase();
    if (counts[id] < best[form] || (counts[id] === best[form] && !isLower)) continue;
    best[form] = counts[id];
    casing[form] = isLower ? '' : spelling;
  }
  return casing;
}

/** Spells input for a model whose source words have capitals, as a truecased Moses model has. */
export class Truecaser {
  /** By normal form, the commonest first. Forms that the model has only in lower case are left out. */
  private readonly spellings = new Map<string, string[]>();

  /** `frequencyOf` need only rank the spellings of one word. */
  constructor(vocabulary: Vocabulary, frequencyOf: (id: number) => number) {
    for (const word of vocabulary.words)
      if (word !== word.toLowerCase()) append(this.spellings, normalForm(word), word);
    for (const [form, spellings] of this.spellings) {
      if (vocabulary.idOf(form) !== UNKNOWN) spellings.unshift(form);
      spellings.sort((a, b) => frequencyOf(vocabulary.idOf(b)) - frequencyOf(vocabulary.idOf(a)));
    }
  }

  /** As Moses's truecase.perl: a known spelling stays inside a sentence, and any other word gets its commonest. */
  formAt(words: readonly string[], position: number): string {
    const [word, form] = [words[position], normalForm(words[position])];
    const spellings = this.spellings.get(form) ?? [form];
    return spellings.includes(word) && !mayStartSentence(words, position) ? word : spellings[0];
  }
}

const startsWithCapital = (word: string): boolean => /^[\p{Lu}\p{Lt}]/u.test(word);
const capitalized = (word: string): string => word.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/**
 * Restores capitals in words that have their usual spelling. A word that is the same in the source is spelled as
 * there, and a sentence starts with a capital unless its source starts with a small letter.
 */
export function recase(
  usual: readonly string[],
  source: readonly string[],
  links: readonly { source: number; target: number }[],
): string[] {
  const words = [...usual];
  for (const link of links) {
    const [from, to] = [source[link.source], words[link.target]];
    const opens = mayStartSentence(source, link.source);
    if (from.toLowerCase() === to.toLowerCase() && !(opens && from === capitalized(from.toLowerCase()))) {
      // English "I" is not Czech "i".
      if (from.length > 1) words[link.target] = from;
    } else if (opens && startsWithCapital(from) && mayStartSentence(words, link.target)) {
      words[link.target] = capitalized(to);
    }
  }
  const first = words.findIndex((word) => WORDLIKE.test(word));
  const sourceFirst = source.find((word) => WORDLIKE.test(word)) ?? '';
  if (first >= 0 && !/^\p{Ll}/u.test(sourceFirst)) words[first] = capitalized(words[first]);
  return words;
}
