import { normalizeLanguage } from '../../languages/detect.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { signature } from '../../support/package.ts';
import { type Reporter, SILENT } from '../../support/reporter.ts';
import { BLEU_ORDER, bleuCounter, bleuOf, HYPOTHESIS_LENGTH, REFERENCE_LENGTH } from '../../translate/metrics/bleu.ts';
import { chrfCounts, chrfOf } from '../../translate/metrics/chrf.ts';
import { addCounts } from '../../translate/metrics/ngrams.ts';
import { BLEU_TOKENIZERS, type BleuTokenizer, bleuWords } from '../../translate/metrics/tokenizers.ts';
import { evenOut, readScoredTexts, type ScoredText } from './scored-lines.ts';

export interface MtScoreOptions {
  /** BLEU ignores letter case. As in sacreBLEU, chrF has an option of its own. */
  lowercase?: boolean;
  chrfLowercase?: boolean;
  /** How BLEU finds words. Default: `zh` for Chinese, `char` for Japanese, else `13a`. */
  tokenize?: BleuTokenizer;
  /** Default: Chinese and Japanese are known by their script. */
  targetLang?: string;
  /** The format of all the files, where their names and content do not tell. */
  targetFormat?: string;
  /** The system to score, in a file that holds several. */
  targetText?: string;
  reporter?: Reporter;
}

export interface MtScoreResult {
  bleu: number;
  chrf: number;
  /** In BLEU's words. */
  translationLength: number;
  referenceLength: number;
  signature: string;
}

const SAMPLED_LINES = 200;
/** Where sacreBLEU starts to warn. A shorter text is suspected if half its lines are so. */
const TOKENIZED_LINES = 100;

/** BLEU and chrF2 of detokenized text against one or more references, as sacreBLEU gives them. */
export async function mtScore(
  translation: string,
  reference: string | readonly string[],
  options: MtScoreOptions = {},
): Promise<MtScoreResult> {
  const { lowercase, chrfLowercase, reporter = SILENT } = options;
  const language = options.targetLang && (await normalizeLanguage(options.targetLang));
  const texts = await readTexts(translation, [reference].flat(), language, options);
  const tokenizer = options.tokenize ?? tokenizerFor(language ?? languageByScript(texts[1]), reporter);
  const bleu: number[] = [];
  const chrf: number[] = [];
  for (const line of texts[0].lines.keys()) {
    const cased = (isLower?: boolean): string[] =>
      texts.map(({ lines }) => (isLower ? lines[line].toLowerCase() : lines[line]));
    const [words, ...referenceWords] = cased(lowercase).map((text) => bleuWords(text, tokenizer));
    addCounts(bleu, bleuCounter(...referenceWords)(words));
    const [hypothesis, ...references] = cased(chrfLowercase);
    addCounts(chrf, chrfCounts(hypothesis, references));
  }
  for (const message of doubts(texts, bleu, tokenizer)) reporter.warn(message);
  const shared = (isLower?: boolean): string => `nrefs:${texts.length - 1}|case:${isLower ? 'lc' : 'mixed'}`;
  return {
    bleu: bleuOf(bleu),
    chrf: chrfOf(chrf),
    translationLength: bleu[HYPOTHESIS_LENGTH],
    referenceLength: bleu[REFERENCE_LENGTH],
    signature: [
      signature({ metric: 'BLEU' }),
      `${shared(lowercase)}|eff:no|tok:${tokenizer}|smooth:exp`,
      `metric:chrF2|${shared(chrfLowercase)}|eff:yes|nc:6|nw:0|space:no`,
    ].join('|'),
  };
}

/** The translation, then the references. */
async function readTexts(
  translation: string,
  references: readonly string[],
  language: string | undefined,
  { tokenize = '13a', targetFormat: format, targetText: textName }: MtScoreOptions,
): Promise<ScoredText[]> {
  if (!BLEU_TOKENIZERS.includes(tokenize)) {
    throw new AntecedeError('BAD_CALL', `there is no tokenizer "${tokenize}"`, {
      hint: `use one of ${BLEU_TOKENIZERS.join(', ')}`,
    });
  }
  if (references.length === 0) throw new AntecedeError('BAD_CALL', 'there is no reference', { hint: 'name one' });
  const texts = await readScoredTexts(translation, 'translation', { format, language, textName });
  for (const file of references) texts.push(...(await readScoredTexts(file, 'reference', { format, language })));
  evenOut(texts);
  if (texts.slice(1).some(({ lines }) => lines.some((line) => line.trim() !== ''))) return texts;
  throw new AntecedeError('BAD_FORMAT', 'the reference is empty', {
    file: references[0],
    hint: 'check that this is the right file',
  });
}

function languageByScript({ lines }: ScoredText): string | undefined {
  const sample = lines.slice(0, SAMPLED_LINES).join('\n');
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const [han, kana] = [count(/\p{sc=Han}/gu), count(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu)];
  // A character is set against a word of another script.
  if (han + kana <= count(/[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu)) return undefined;
  return 10 * kana > han ? 'ja' : 'zh';
}

function tokenizerFor(language: string | undefined, reporter: Reporter): BleuTokenizer {
  if (language === 'zh') {
    reporter.info("the text is Chinese: BLEU counts the words of sacreBLEU's tokenizer zh; { tokenize } sets another");
    return 'zh';
  }
  if (language === 'ja') {
    reporter.warn(
      'the text is Japanese: BLEU counts characters, as sacreBLEU does with -tok char; it is not comparable with ja-mecab',
    );
    return 'char';
  }
  if (language === 'ko')
    reporter.warn("BLEU counts the words of the tokenizer 13a; it is not comparable with sacreBLEU's ko-mecab");
  return '13a';
}

/** What may make the scores other than the user expects. */
function* doubts(texts: readonly ScoredText[], bleu: readonly number[], tokenizer: BleuTokenizer): Generator<string> {
  if (bleu[HYPOTHESIS_LENGTH + BLEU_ORDER - 1] === 0) {
    yield `BLEU is 0 because the translation has no ${BLEU_ORDER}-grams: no line has ${BLEU_ORDER} words. Use chrF for such text or, where words have no spaces, { tokenize: 'char' }`;
  }
  for (const { file, lines } of texts) {
    const spaced = lines.filter((line) => line.trimEnd().endsWith(' .')).length;
    if (tokenizer !== 'none' && spaced >= Math.min(TOKENIZED_LINES, lines.length / 2)) {
      yield located(
        { file },
        `the text looks tokenized (${spaced} of its lines end in " ."); BLEU is comparable only on detokenized text`,
      );
    }
    const decomposed = lines.findIndex((line) => line !== line.normalize());
    if (decomposed >= 0) {
      yield located(
        { file, line: decomposed + 1 },
        'the text has decomposed accents or is otherwise not in NFC; as in sacreBLEU, such letters do not match the composed ones',
      );
    }
  }
}
