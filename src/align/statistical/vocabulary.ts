import type { Language } from '../../languages/language.ts';
import { languageOf, listedForm } from '../../languages/registry.ts';
import { sharedArray } from '../../support/arrays/column.ts';
import { FIELD, LEVEL, LEVELS, RECORD, UNKNOWN } from './record.ts';
import { isContent, pronounMeanings, roleOf } from './roles.ts';
import type { SampleSide } from './sample.ts';
import { writeSpelling } from './spelling.ts';

const STEM_LENGTHS = [3, 5];
/** In these scripts a character is a syllable or more. */
const DENSE_SCRIPT = /^[\p{Script=Han}\p{Script=Hangul}]/u;
const DENSE_STEM_LENGTHS = [1, 2];
/** Content words above this share of the text are a class apart, since rare words translate as rare words. */
const COMMON_SHARE = 0.0005;
/** Added to a text's size, so that a word does not seem frequent only because the text is short. */
const SIZE_PRIOR = 500;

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

  constructor({ ids, sentences }: SampleSide, language: string | undefined) {
    this.ids = ids;
    this.language = languageOf(language);
    this.headLast = this.language?.headFirst === false;
    this.records = sharedArray<Int32Array>(Int32Array, ids.size * RECORD);
    this.shares = new Float64Array(ids.size);
    const forms = Int32Array.from(ids.keys(), (word) => this.formUnit(word));
    const share = 1 / (sentences.values.length + SIZE_PRIOR);
    for (let at = 0; at < sentences.values.length; at++) this.shares[forms[sentences.values[at]]] += share;
    for (const [word, id] of ids) this.describe(word, this.records, id * RECORD, forms[id]);
    this.complete = true;
  }

  get unitCounts(): number[] {
    return this.units.map((units) => units.size);
  }

  formUnit(word: string): number {
    return this.unit(LEVEL.form, listedForm(word));
  }

  /** Writes the record of any word, known or not. */
  describe(word: string, records: Int32Array, at: number, formUnit: number = this.formUnit(word)): void {
    const form = listedForm(word);
    const share = formUnit === UNKNOWN ? 0 : this.shares[formUnit];
    const role = roleOf(word, this.language, share);
    const [short, long] = DENSE_SCRIPT.test(form) ? DENSE_STEM_LENGTHS : STEM_LENGTHS;
    const wordClass = isContent(role) && share > COMMON_SHARE ? `common ${role}` : role;
    records[at + LEVEL.wordClass] = this.unit(LEVEL.wordClass, wordClass);
    records[at + LEVEL.shortStem] = this.unit(LEVEL.shortStem, form.slice(0, short));
    records[at + LEVEL.longStem] = this.unit(LEVEL.longStem, form.slice(0, long));
    records[at + LEVEL.form] = formUnit;
    records[at + FIELD.role] = role;
    records[at + FIELD.meanings] = isContent(role) ? 0 : pronounMeanings(word, this.language);
    writeSpelling(form, records, at);
  }

  private unit(level: number, key: string | number): number {
    const units = this.units[level];
    const known = units.get(key);
    if (known !== undefined || this.complete) return known ?? UNKNOWN;
    units.set(key, units.size);
    return units.size - 1;
  }
}
