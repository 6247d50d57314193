import type { Translation, WordRange } from '../translation.ts';
import { escapeWord, numberText } from './text.ts';

const DIGITS = 7;
/** Moses counts this feature in the total, but does not list it. */
const UNLISTED = /^UnknownWordPenalty/;

function rangeText({ start, end }: WordRange): string {
  return end - start > 1 ? `${start}-${end - 1}` : `${start}`;
}

/** A line of a Moses n-best list, with its segmentation and its word alignment. `sentence` counts from 0. */
export function nbestLine(sentence: number, { words, features, score, phrases, links }: Translation): string {
  const values = Object.entries(features)
    .filter(([name]) => !UNLISTED.test(name))
    .map(([name, numbers]) => `${name}= ${numbers.map((value) => numberText(value, DIGITS)).join(' ')}`);
  const fields = [
    sentence,
    `${words.join(' ').replace(/\|{3,}/g, escapeWord)} `,
    values.join(' '),
    numberText(score, DIGITS),
    phrases.map(({ source, target }) => `${rangeText(source)}=${rangeText(target)}`).join(' '),
    links.map(({ source, target }) => `${source}-${target} `).join(''),
  ];
  return `${fields.join(' ||| ')}\n`;
}
