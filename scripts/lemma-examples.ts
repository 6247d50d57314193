import { parse } from 'csv-parse/sync';
import { editBetween } from '../src/parse/lemma-edits.ts';
import { keyOf, type LemmaExample, type LemmaTable, type TaggedWord } from '../src/parse/lemmas.ts';
import { COLUMNS } from '../src/parse/tag-set.ts';
import { groupBy } from '../src/support/collections.ts';

export type LemmatizedWord = TaggedWord & { lemma: string };

const GENDERS: Record<string, string> = { m: 'Masc', f: 'Fem', n: 'Neut' };
/** Where treebanks disagree on a word, the first one's convention holds. */
const FIRST_WEIGHT = 5;
const SHORTEST_HEAD = 4;

/** One example for each distinct word of some treebanks, with the features that the parser predicts. */
export function tableOf(treebanks: readonly (readonly LemmatizedWord[])[], language: string): LemmaTable {
  const examples = new Map<string, LemmaExample>();
  for (const [at, words] of treebanks.entries()) {
    for (const { form, lemma, upos, feats } of words) {
      if (!/\p{L}/u.test(form) || /[>_|]/.test(form + lemma)) continue;
      const kept = feats.split('|').filter((pair) => COLUMNS.some(({ name }) => pair.startsWith(`${name}=`)));
      const edit = editBetween(form.toLowerCase(), lemma.toLowerCase(), language);
      const fresh: LemmaExample = [keyOf(form), edit, upos, kept.join('|') || '_', 0];
      const example = examples.get(fresh.join()) ?? fresh;
      examples.set(fresh.join(), example);
      example[4] += at === 0 ? FIRST_WEIGHT : 1;
    }
  }
  const withCapital = treebanks[0].filter(({ form }) => /^\p{Lu}/u.test(form));
  const capitalized = [...groupBy(withCapital, ({ upos }) => upos)]
    .filter(([, words]) => words.filter(({ lemma }) => /^\p{Lu}/u.test(lemma)).length > words.length / 2)
    .map(([upos]) => upos);
  return { language, capitalized, examples: [...examples.values()].sort(([a], [b]) => (a < b ? -1 : Number(a > b))) };
}

/** Both numbers of the nouns in rows of `singular,plural,gender`. A compound adds nothing to its last part. */
export function germanNouns(csv: string): LemmatizedWord[] {
  const rows: string[][] = parse(csv, { relax_column_count: true });
  const nouns = rows.filter(([singular, , gender]) => /^\p{L}+$/u.test(singular) && GENDERS[gender]);
  const listed = new Set(nouns.map(([singular, , gender]) => `${singular} ${gender}`));
  const isCompound = ([singular, , gender]: string[]): boolean =>
    [...singular.slice(0, -SHORTEST_HEAD + 1)].some((_, at) => at > 2 && listed.has(`${singular.slice(at)} ${gender}`));
  return nouns
    .filter((row) => !isCompound(row))
    .flatMap(([lemma, plural, gender]) =>
      Object.entries({ Sing: lemma, Plur: plural }).map(([number, form]) => ({
        form,
        lemma,
        upos: 'NOUN',
        feats: `Gender=${GENDERS[gender]}|Number=${number}`,
      })),
    );
}
