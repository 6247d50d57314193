import { groupBy, increment, maxBy, sum } from '../support/collections.ts';
import { detached } from '../support/strings.ts';

/** How many characters of a text decide its language. */
export const LANGUAGE_SAMPLE = 8000;
/** franc reads no further than 2,048 characters. */
const WINDOW = /.{1,2000}/gs;

/** franc and users name varieties of these macrolanguages. */
const MACROLANGUAGES: Record<string, string> = {
  arb: 'ar',
  azj: 'az',
  cmn: 'zh',
  ekk: 'et',
  khk: 'mn',
  lvs: 'lv',
  nb: 'no',
  nn: 'no',
  nno: 'no',
  nob: 'no',
  npi: 'ne',
  pes: 'fa',
  swh: 'sw',
  uzn: 'uz',
  zlm: 'ms',
  als: 'sq',
};

/** A rarer language must beat these by `RARITY_MARGIN`: franc alone often takes short English for Scots. */
const COMMON = new Set('ar ca cs da de en es et fi fr hi hu it lt nl no pl pt ro ru sl sv tr uk'.split(' '));
const RARITY_MARGIN = 0.15;
/** The margin shrinks as the text grows past this many characters. */
const SHORT_TEXT = 200;

/** `de` for `deu`, `ger`, `DE`, `de-AT` or `German`. A code without a two-letter form stays, in lower case. */
export async function normalizeLanguage(code: string): Promise<string> {
  const base = code.trim().toLowerCase().split(/[-_]/)[0];
  if (Object.hasOwn(MACROLANGUAGES, base)) return MACROLANGUAGES[base];
  if (base.length <= 2) return base;
  const { iso6393 } = await import('iso-639-3');
  const language =
    iso6393.find(({ iso6393, iso6392B }) => iso6393 === base || iso6392B === base) ??
    iso6393.find(({ name }) => name.toLowerCase() === base);
  return language?.iso6391 ?? language?.iso6393 ?? base;
}

/** The language of a text's start, or undefined where it is too short to tell. */
export async function detectLanguage(text: string): Promise<string | undefined> {
  const [{ francAll }, { iso6393To1 }] = await Promise.all([import('franc'), import('iso-639-3/iso6393-to-1.js')]);
  const sample = text.replace(/\s+/g, ' ').trim().slice(0, LANGUAGE_SAMPLE);
  const scores = new Map<string, number>();
  for (const [window] of sample.matchAll(WINDOW)) {
    const varieties = groupBy(francAll(window), ([code]) => MACROLANGUAGES[code] ?? iso6393To1[code]);
    // The best variety comes first, and alone counts for its language.
    for (const [language, [[, score]]] of varieties) {
      if (language) increment(scores, language, (score * window.length) / sample.length);
    }
  }
  const margin = RARITY_MARGIN * Math.min(1, SHORT_TEXT / sample.length);
  return maxBy(scores, ([language, score]) => (COMMON.has(language) ? score + margin : score))?.[0];
}

/** Lines are sampled in pieces of at most this many characters. */
const SAMPLED_PIECE = 250;

/** Pieces taken evenly from all of a text, so that a header or a foreign preface does not decide its language. */
export class LanguageSample {
  private pieces: string[] = [];
  private characters = 0;
  private seen = 0;
  private stride = 1;

  add(text: string): void {
    for (let start = 0; start < text.length; start += SAMPLED_PIECE) {
      if (this.seen++ % this.stride > 0) continue;
      const piece = detached(text.slice(start, start + SAMPLED_PIECE));
      this.pieces.push(piece);
      this.characters += piece.length + 1;
      if (this.characters > LANGUAGE_SAMPLE) this.halve();
    }
  }

  detect(): Promise<string | undefined> {
    return detectLanguage(this.pieces.join(' '));
  }

  private halve(): void {
    this.pieces = this.pieces.filter((_, at) => at % 2 === 0);
    this.characters = sum(this.pieces, ({ length }) => length + 1);
    this.stride *= 2;
  }
}
