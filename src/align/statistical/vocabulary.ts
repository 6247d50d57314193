import { setImmediate } from 'node:timers/promises';
import type { Language } from '../../languages/language.ts';
import { languageOf, listedForm } from '../../languages/registry.ts';
import { sharedArray } from '../../support/arrays/column.ts';
import { FIELD, LEVEL, LEVELS, RECORD, UNKNOWN } from './record.ts';
import { isContent } from './roles.ts';
import type { SampleSide } from './sample.ts';
import { writeTraits } from './traits.ts';
import type { Workers } from './workers.ts';

const STEM_LENGTHS = [3, 5];
/** In these scripts a character is a syllable or more. */
const DENSE_SCRIPT = /^[\p{Script=Han}\p{Script=Hangul}]/u;
const DENSE_STEM_LENGTHS = [1, 2];
/** Content words above this share of the text are a class apart, since rare words translate as rare words. */
const COMMON_SHARE = 0.0005;
/** Added to a text's size, so that a word does not seem frequent only because the text is short. */
const SIZE_PRIOR = 500;
const BLOCK_WORDS = 8000;

/** The words of one side of the training text, and their records. */
export class Vocabulary {
  readonly ids: Map<string, number>;
  readonly records: Int32Array;
  /** A run of content words ends in its noun. */
  readonly headLast: boolean;
  private readonly language: Language | undefined;
  private readonly units = Array.from({ length: LEVELS }, () => new Map<string | number, number>());
  /** Each lower-case form's share of the text. */
  private readonly shares: Float64Array;
  private complete = false;

  private constructor({ ids, sentences }: SampleSide, language: string | undefined) {
    this.ids = ids;
    this.language = languageOf(language);
    this.headLast = this.language?.headFirst === false;
    this.records = sharedArray<Int32Array>(Int32Array, ids.size * RECORD);
    this.shares = new Float64Array(ids.size);
    const { records, shares } = this;
    for (const [word, id] of ids) records[id * RECORD + LEVEL.form] = this.formUnit(word);
    const share = 1 / (sentences.values.length + SIZE_PRIOR);
    const { values } = sentences;
    for (let at = 0; at < values.length; at++) shares[records[values[at] * RECORD + LEVEL.form]] += share;
  }

  /** The workers find the words' traits while this thread numbers their stems. */
  static async of(sample: SampleSide, language: string | undefined, workers: Workers): Promise<Vocabulary> {
    const vocabulary = new Vocabulary(sample, language);
    const { records } = vocabulary;
    const words = [...sample.ids.keys()];
    const blocks: Promise<void>[] = [];
    for (let from = 0; from < words.length; from += BLOCK_WORDS) {
      const own = words.slice(from, from + BLOCK_WORDS);
      const shares = Float64Array.from(own, (_, at) => vocabulary.shareAt(records, (from + at) * RECORD));
      blocks.push(workers.run('traits', { words: own, shares, language, records: records.subarray(from * RECORD) }));
    }
    const numberStems = async (): Promise<void> => {
      await setImmediate();
      for (const [id, word] of words.entries()) vocabulary.writeStems(word, records, id * RECORD);
    };
    await Promise.all([...blocks, numberStems()]);
    for (const id of words.keys()) vocabulary.writeClass(records, id * RECORD);
    vocabulary.complete = true;
    return vocabulary;
  }

  get unitCounts(): number[] {
    return this.units.map((units) => units.size);
  }

  formUnit(word: string): number {
    return this.unit(LEVEL.form, listedForm(word));
  }

  /** Writes the record of any word, known or not. */
  describe(word: string, records: Int32Array, at: number): void {
    records[at + LEVEL.form] = this.formUnit(word);
    writeTraits(word, this.language, this.shareAt(records, at), records, at);
    this.writeStems(word, records, at);
    this.writeClass(records, at);
  }

  private shareAt(records: Int32Array, at: number): number {
    const form = records[at + LEVEL.form];
    return form === UNKNOWN ? 0 : this.shares[form];
  }

  private writeStems(word: string, records: Int32Array, at: number): void {
    const form = listedForm(word);
    const [short, long] = DENSE_SCRIPT.test(form) ? DENSE_STEM_LENGTHS : STEM_LENGTHS;
    records[at + LEVEL.shortStem] = this.unit(LEVEL.shortStem, form.slice(0, short));
    records[at + LEVEL.longStem] = this.unit(LEVEL.longStem, form.slice(0, long));
  }

  private writeClass(records: Int32Array, at: number): void {
    const role = records[at + FIELD.role];
    const isCommon = isContent(role) && this.shareAt(records, at) > COMMON_SHARE;
    records[at + LEVEL.wordClass] = this.unit(LEVEL.wordClass, isCommon ? `common ${role}` : role);
  }

  private unit(level: number, key: string | number): number {
    const units = this.units[level];
    const known = units.get(key);
    if (known !== undefined || this.complete) return known ?? UNKNOWN;
    units.set(key, units.size);
    return units.size - 1;
  }
}
