import { sum } from '../support/collections.ts';
import { detached } from '../support/strings.ts';
import { languageInName } from './file-name.ts';
import { type Candidate, isDetectable, rankLanguages } from './guess.ts';

/** How many characters of a text decide its language. */
export const LANGUAGE_SAMPLE = 8000;

/** Users name varieties of these macrolanguages. */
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

/** A language that lags by less, in log odds, leaves real doubt. */
const DOUBT = 1;
/** A code in a file's name holds unless its language lags by more: as an extension, or elsewhere in the name. */
const NAME_TRUST = { plain: 150, other: 4 };
/** A shorter text cannot overrule an extension. */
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

export interface LanguageGuess {
  /** Undefined where the text has hardly a word, or is in no language that the detector knows. */
  language: string | undefined;
  /** Another that is nearly as likely. */
  rivalLanguage?: string;
  /** The file or its name tells the language. */
  statesLanguage?: boolean;
}

/** The language of a text's start, or the one in its file's name unless the text plainly is in another. */
export async function guessLanguage(text: string, file = ''): Promise<LanguageGuess> {
  const sample = text.slice(0, LANGUAGE_SAMPLE);
  const named = languageInName(file);
  const stated = named && { language: await normalizeLanguage(named.code), statesLanguage: true };
  if (stated && named.isPlain && sample.length < SHORT_TEXT) return stated;
  const ranked = await rankLanguages(sample);
  if (stated) {
    const lag = await lagOf(stated.language, ranked);
    if (named.isPlain ? (lag ?? 0) <= NAME_TRUST.plain : (lag ?? Infinity) <= NAME_TRUST.other) return stated;
  }
  const [best, second] = ranked;
  return { language: best?.language, rivalLanguage: second?.lag < DOUBT ? second.language : undefined };
}

/** Undefined where the detector cannot judge. */
async function lagOf(language: string, ranked: readonly Candidate[]): Promise<number | undefined> {
  const found = ranked.find((candidate) => candidate.language === language);
  return (
    found?.lag ?? (ranked.length === 1 || (ranked.length > 1 && (await isDetectable(language))) ? Infinity : undefined)
  );
}

export async function detectLanguage(text: string, file?: string): Promise<string | undefined> {
  return (await guessLanguage(text, file)).language;
}

/** What to tell the user of a guess that is in doubt. */
export function doubtAbout({ language, rivalLanguage }: LanguageGuess): string | undefined {
  return rivalLanguage && `the text is too short to tell whether its language is ${language} or ${rivalLanguage}`;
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

  guess(file?: string): Promise<LanguageGuess> {
    return guessLanguage(this.pieces.join(' '), file);
  }

  private halve(): void {
    this.pieces = this.pieces.filter((_, at) => at % 2 === 0);
    this.characters = sum(this.pieces, ({ length }) => length + 1);
    this.stride *= 2;
  }
}
