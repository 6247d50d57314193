import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Node } from '../document/model.ts';
import { attribute } from '../document/node.ts';
import { increment, maxBy } from '../support/collections.ts';
import { resourceFile } from '../support/package.ts';
import { applyEdit, innerEditsOf } from './lemma-edits.ts';

export type TaggedWord = Pick<Node, 'form' | 'upos' | 'feats'>;

/** A row of a table. Rows are sorted by `key`, so words with the same ending stand together. */
export type LemmaExample = [key: string, edit: string, upos: string, feats: string, weight: number];

export interface LemmaTable {
  language: string;
  /** The parts of speech whose lemmas keep their capitals. */
  capitalized: readonly string[];
  examples: readonly LemmaExample[];
}

/** What an example's vote is multiplied by for each difference, and a lemma's for being known. */
const FACTORS = { upos: 0.002, feature: 0.15, innerEdits: 0.1, known: 15, knownEnding: 2.5 };
/** The votes that an ending's examples must outweigh, which go to shorter endings. */
const RESERVE = 0.8;
/** Endings that so many examples share tell nothing that a longer one, with a fair number, does not. */
const ENOUGH_EXAMPLES = 300;
const REMEMBERED_WORDS = 50_000;

/** A word backwards, with a mark for its start. */
export const keyOf = (form: string): string => `${[...form.toLowerCase()].reverse().join('')}\u0001`;
const formOf = (key: string): string => [...key.slice(0, -1)].reverse().join('');

/** Gives a word the edit of the examples that share its longest endings and its tags. */
export class Lemmatizer {
  private readonly known = new Set<string>();
  private readonly innerEdits = new Map<string, string>();
  private readonly remembered = new Map<string, string>();

  constructor(private readonly table: LemmaTable) {
    for (const [key, edit, upos, feats] of table.examples) {
      for (const ending of endingsOf(applyEdit(formOf(key), edit) ?? '', upos, feats)) this.known.add(ending);
    }
  }

  lemmaOf(word: TaggedWord): string {
    if (!/\p{L}/u.test(word.form)) return word.form;
    const key = `${word.form} ${word.upos} ${word.feats}`;
    const lemma = this.remembered.get(key) ?? this.withCapitals(this.bestLemma(word), word);
    if (this.remembered.size < REMEMBERED_WORDS) this.remembered.set(key, lemma);
    return lemma;
  }

  private bestLemma(word: TaggedWord): string {
    const [form, key] = [word.form.toLowerCase(), keyOf(word.form)];
    const likeness = this.likenessTo(word);
    const scores = new Map<string, number>();
    const edited = new Map<string, string | undefined>();
    /** The share of the vote that longer endings have left. */
    let left = 1;
    for (let length = key.length, seen = 0; length > 0 && seen < ENOUGH_EXAMPLES && left > 0.01; length--) {
      const ending = key.slice(0, length);
      const votes = new Map<string, number>();
      let total = RESERVE;
      const sharing = this.table.examples.slice(this.firstFrom(ending), this.firstFrom(`${ending}\uFFFF`));
      if (sharing.length === seen) continue;
      for (const example of sharing) {
        if (!edited.has(example[1])) edited.set(example[1], applyEdit(form, example[1]));
        const lemma = edited.get(example[1]);
        if (!lemma) continue;
        const vote = likeness(example) * (length === key.length ? example[4] : 1);
        increment(votes, lemma, vote);
        total += vote;
      }
      for (const [lemma, vote] of votes) increment(scores, lemma, (left * vote) / total);
      left *= RESERVE / total;
      seen = sharing.length;
    }
    increment(scores, form, left / 2);
    const plausibility = (lemma: string): number =>
      endingsOf(lemma, word.upos, word.feats).reduce(
        (factor, ending, at, { length }) =>
          this.known.has(ending) ? factor * (at === length - 1 ? FACTORS.known : FACTORS.knownEnding) : factor,
        1,
      );
    return maxBy(scores, ([lemma, score]) => score * plausibility(lemma))?.[0] ?? form;
  }

  private likenessTo({ form, upos, feats }: TaggedWord): (example: LemmaExample) => number {
    const own = new Map(feats.split('|').map((pair) => pair.split('=') as [string, string]));
    const inner = innerEditsOf(form.toLowerCase(), this.table.language).join();
    const byFeats = new Map<string, number>();
    return ([key, , theirUpos, theirFeats]) => {
      if (theirUpos !== upos) return FACTORS.upos;
      let likeness = byFeats.get(theirFeats);
      if (likeness === undefined) {
        const pairs = theirFeats.split('|').map((pair) => pair.split('='));
        likeness =
          FACTORS.feature **
          pairs.filter(([name, values]) => own.has(name) && !values?.includes(own.get(name) as string)).length;
        byFeats.set(theirFeats, likeness);
      }
      if (!this.innerEdits.has(key)) this.innerEdits.set(key, innerEditsOf(formOf(key), this.table.language).join());
      return likeness * (this.innerEdits.get(key) === inner ? 1 : FACTORS.innerEdits);
    };
  }

  private firstFrom(key: string): number {
    let [low, high] = [0, this.table.examples.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.table.examples[middle][0] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private withCapitals(lemma: string, { form, upos }: TaggedWord): string {
    const isAcronym = upos === 'NOUN' && /^\p{Lu}{2,4}$/u.test(form);
    if (!this.table.capitalized.includes(upos) && !isAcronym)
      return lemma === 'i' && this.table.language === 'en' ? 'I' : lemma;
    const isCapital = (at: number): boolean => at < form.length && form[at] !== form[at].toLowerCase();
    return lemma.replace(/./gsu, (letter, at) => (isCapital(at) ? letter.toUpperCase() : letter));
  }
}

/** A lemma's endings, and last all of it, with what its ending depends on. */
function endingsOf(lemma: string, upos: string, feats: string): string[] {
  const kind = upos === 'NOUN' ? attribute(feats, 'Gender') : upos;
  return [...[1, 2, 3, 4].map((length) => `${kind} ${lemma.slice(-length)}`), `${upos}:${lemma}`];
}

export const lemmaFile = (language: string): string =>
  join(dirname(resourceFile('lemmas/README.md')), `${language}.json.gz`);

const lemmatizers = new Map<string | undefined, Lemmatizer | undefined>();

/** Undefined for a language without a table. */
export function lemmatizerOf(language: string | undefined): Lemmatizer | undefined {
  if (!lemmatizers.has(language)) {
    const hasTable = language !== undefined && /^[a-z]+$/.test(language) && existsSync(lemmaFile(language));
    const read = (code: string): LemmaTable => JSON.parse(gunzipSync(readFileSync(lemmaFile(code))).toString());
    lemmatizers.set(language, hasTable ? new Lemmatizer(read(language)) : undefined);
  }
  return lemmatizers.get(language);
}
