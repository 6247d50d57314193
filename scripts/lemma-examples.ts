import { parse } from 'csv-parse/sync';
import { editBetween } from '../src/parse/lemma-edits.ts';
import { keyOf, type LemmaExample, type LemmaTable, lowerCase, type TaggedWord } from '../src/parse/lemmas.ts';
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
    for (const { form, lemma, upos, feats } of words.flatMap(withItsLemma)) {
      if (!/\p{L}/u.test(form) || /[>_|]/.test(form + lemma)) continue;
      const kept = feats.split('|').filter((pair) => COLUMNS.some(({ name }) => pair.startsWith(`${name}=`)));
      const edit = editBetween(lowerCase(form), lowerCase(lemma), language);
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

/** A lemma is a word too, in the form that dictionaries list. */
function withItsLemma(word: LemmatizedWord): LemmatizedWord[] {
  const { form, lemma, upos, feats } = word;
  if (form.toLowerCase() === lemma.toLowerCase() || !/^(?:NOUN|PROPN)$/.test(upos)) return [word];
  return [
    word,
    { form: lemma, lemma, upos, feats: feats.replace(/Case=\w+/, 'Case=Nom').replace('Number=Plur', 'Number=Sing') },
  ];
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

/** Czech's treebanks are reports and laws, which lack the everyday forms of the first and second person. */
const CZECH_FORMS = {
  VERB: `mít:mám,máš,máme,máte,měj,mějte moci:můžu,mohu,můžeš,můžeme,můžete chtít:chci,chceš,chce,chceme,chcete,chtěl,chtěla
    jít:jdu,jdeš,jde,jdeme,jdete,jdou,jdi,šel,šla,šlo,šli přijít:přijdu,přijde,přijdeme,přišel,přišla,přišli
    odejít:odejde,odešel,odešla,odešli najít:najdu,najde,najdeme,našel,našla,našli vědět:vím,víš,ví,víme,víte
    říci:řeknu,řekne,řekneme,řekl,řekla,řekli vzít:vezmu,vezme,vezmeme,vzal,vzala,vzali stát:stojím,stojí,stál,stála
    jet:jedu,jede,jedeme,jel,jela číst:čtu,čte,čteme,četl,četla psát:píšu,píše,píšeme,psal,psala
    nést:nesu,nese,neseme,nesl,nesla dát:dám,dáš,dáme,dej,dejte zvednout:zvednu,zvedneš,zvedneme,zvednete,zvedl,zvedla
    mluvit:mluvím,mluvíš,mluvíme,mluvíte,mluvte dělat:dělám,děláš,děláme,děláte,dělejte vidět:vidím,vidíš,vidíme,vidíte`,
  NOUN: 'oko:oči,očí,očích,očima ucho:uši,uší ruka:ruce,rukou,rukama dítě:děti,dětí,dětem,dětmi pes:psa,psi,psů dům:domu,domy',
};

export function czechForms(): LemmatizedWord[] {
  return Object.entries(CZECH_FORMS).flatMap(([upos, rows]) =>
    rows.split(/\s+/).flatMap((row) => {
      const [lemma, ...forms] = row.split(/[:,]/);
      const negated = upos === 'VERB' ? forms.map((form) => `ne${form}`) : [];
      return [...forms, ...negated].map((form) => ({ form, lemma, upos, feats: '_' }));
    }),
  );
}
