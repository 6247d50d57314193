import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Node } from '../document/model.ts';
import { attribute } from '../document/node.ts';
import { increment, maxBy } from '../support/collections.ts';
import { resourceFile } from '../support/package.ts';
import { applyEdit, endingChange, innerEditsOf } from './lemma-edits.ts';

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
const FACTORS = { upos: 0.002, feature: 0.15, known: 15, knownEnding: 2.5 };
/** The votes that an ending's examples must outweigh, which go to shorter endings. */
const RESERVE = 0.8;
/** Endings that so many examples share tell nothing that a longer one, with a fair number, does not. */
const ENOUGH_EXAMPLES = 300;
/** Past this many, the examples that share no letter with a word are not asked. */
const MOST_EXAMPLES = 2000;
const LEAST_SHARE = 0.01;
const REMEMBERED_WORDS = 50_000;

/** Turkish "İ" would become two characters. */
export const lowerCase = (form: string): string => form.replaceAll('İ', 'i').toLowerCase();

/** A word backwards, with a mark for its start. */
export const keyOf = (form: string): string => `${[...lowerCase(form)].reverse().join('')}\u0001`;
const formOf = (key: string): string => [...key.slice(0, -1)].reverse().join('');

/** Gives a word the edit of the examples that share its longest endings and its tags. */
export class Lemmatizer {
  private readonly known = new Set<string>();
  private readonly byInnerEdit: LemmaExample[][] = [];
  private readonly remembered = new Map<string, string>();

  constructor(private readonly table: LemmaTable) {
    for (const [key, edit, upos, feats] of table.examples) {
      for (const ending of endingsOf(applyEdit(formOf(key), edit) ?? '', upos, feats)) this.known.add(ending);
    }
  }

  lemmaOf(word: TaggedWord): string {
    if (!/\p{L}/u.test(word.form)) return word.form;
    const key = `${word.form} ${word.upos} ${word.feats}`;
    const lemma = this.remembered.get(key) ?? this.withCapitals(this.bestLemma(word), word).normalize();
    if (this.remembered.size < REMEMBERED_WORDS) this.remembered.set(key, lemma);
    return lemma;
  }

  private bestLemma(word: TaggedWord): string {
    const form = lowerCase(word.form);
    const endings = votesFor(word, this.table.examples, (edit) => {
      const change = endingChange(edit);
      return applyEdit(form, change) ? change : undefined;
    });
    const inner = innerEditsOf(form, this.table.language).map((at) => {
      const votes = votesFor(word, this.allowing(at), (edit) => (edit.endsWith(`>${at}`) ? 'made' : 'left'));
      return {
        step: `>${at}`,
        odds: ((votes.get('made') ?? 0) + LEAST_SHARE) / ((votes.get('left') ?? 0) + LEAST_SHARE),
      };
    });
    const scores = new Map<string, number>([[form, LEAST_SHARE]]);
    for (const { step, odds } of [{ step: '', odds: 1 }, ...inner]) {
      for (const [change, share] of endings) increment(scores, applyEdit(form, change + step) || form, share * odds);
    }
    const plausibility = (lemma: string): number =>
      endingsOf(lemma, word.upos, word.feats).reduce(
        (factor, ending, at, { length }) =>
          this.known.has(ending) ? factor * (at === length - 1 ? FACTORS.known : FACTORS.knownEnding) : factor,
        1,
      );
    return maxBy(scores, ([lemma, score]) => score * plausibility(lemma))?.[0] ?? form;
  }

  /** The examples in which an inner edit could have been made. */
  private allowing(inner: number): LemmaExample[] {
    const { examples, language } = this.table;
    this.byInnerEdit[inner] ??= examples.filter(([key]) => innerEditsOf(formOf(key), language).includes(inner));
    return this.byInnerEdit[inner];
  }

  private withCapitals(lemma: string, { form, upos }: TaggedWord): string {
    const isAcronym = upos === 'NOUN' && /^\p{Lu}{2,4}$/u.test(form);
    if (!this.table.capitalized.includes(upos) && !isAcronym)
      return lemma === 'i' && this.table.language === 'en' ? 'I' : lemma;
    const lower = lowerCase(form);
    return lemma.replace(/./gs, (letter, at) => (lower[at] === letter ? form[at] : letter));
  }
}

/** The share of each outcome among the examples, of which those with the word's longest endings count most. */
function votesFor(
  word: TaggedWord,
  examples: readonly LemmaExample[],
  outcomeOf: (edit: string) => string | undefined,
): Map<string, number> {
  const [key, likeness] = [keyOf(word.form), likenessTo(word)];
  const outcomes = new Map<string, string | undefined>();
  const shares = new Map<string, number>();
  let left = 1;
  for (let length = key.length, seen = 0; length >= 0 && seen < ENOUGH_EXAMPLES && left > LEAST_SHARE; length--) {
    const ending = key.slice(0, length);
    const [start, end] = [firstFrom(examples, ending), firstFrom(examples, `${ending}\uFFFF`)];
    if (end - start === seen || (length === 0 && end > MOST_EXAMPLES)) continue;
    const votes = new Map<string, number>();
    let total = RESERVE;
    for (const example of examples.slice(start, end)) {
      const [, edit, , , weight] = example;
      if (!outcomes.has(edit)) outcomes.set(edit, outcomeOf(edit));
      const outcome = outcomes.get(edit);
      if (outcome === undefined) continue;
      const vote = likeness(example) * (length === key.length ? weight : 1);
      increment(votes, outcome, vote);
      total += vote;
    }
    for (const [outcome, vote] of votes) increment(shares, outcome, (left * vote) / total);
    left *= RESERVE / total;
    seen = end - start;
  }
  return shares;
}

function likenessTo({ upos, feats }: TaggedWord): (example: LemmaExample) => number {
  const own = feats.split('|').map((pair) => pair.split('='));
  const byFeats = new Map<string, number>();
  return ([, , theirUpos, theirFeats]) => {
    if (theirUpos !== upos) return FACTORS.upos;
    const likeness =
      byFeats.get(theirFeats) ??
      FACTORS.feature ** own.filter(([name, value]) => attribute(theirFeats, name)?.includes(value) === false).length;
    byFeats.set(theirFeats, likeness);
    return likeness;
  };
}

function firstFrom(examples: readonly LemmaExample[], key: string): number {
  let [low, high] = [0, examples.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (examples[middle][0] < key) low = middle + 1;
    else high = middle;
  }
  return low;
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
