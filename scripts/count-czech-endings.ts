// Counts resources/czech-endings/endings.tsv. The README there names the treebanks to give it:
//   npx tsx scripts/count-czech-endings.ts TREEBANK.conllu... > resources/czech-endings/endings.tsv
import { readCorpus } from '../src/formats/corpora/corpus.ts';
import { stemOf } from '../src/languages/cs/endings.ts';
import { countEndings } from '../src/languages/morphology/endings.ts';
import { GENDERS, INFLECTIONS, inflectionName, likeliestAgreement } from '../src/languages/morphology/inflection.ts';
import { Lexicon } from '../src/languages/morphology/lexicon.ts';
import { taggedInflections, taggedKind, WORD_KINDS } from '../src/languages/morphology/tags.ts';
import { sum } from '../src/support/collections.ts';
import { writeOutput } from '../src/support/output.ts';

type Tallies = Map<string, Map<number, number>>;

/** An ending that only one rare word has says little, and would make the file a word list. */
const LEAST_WEIGHT = 1.5;
const HEADER = `# Czech endings: ending, word kinds, noun inflections, genders of stems. Licence: CC BY-SA 4.0. Credits: README.md beside this file.\n`;

/** Frequent words are dampened, since the endings must serve words that were never seen. */
function byEnding({ forms }: Lexicon): Tallies {
  const tallies: Tallies = new Map();
  for (const [form, counts] of forms) {
    for (const [outcome, count] of counts) countEndings(tallies, form, outcome, Math.log2(1 + count));
  }
  return tallies;
}

function column(tally: Map<number, number> | undefined, names: readonly string[]): string {
  const counts = [...(tally ?? [])]
    .map(([outcome, count]) => [outcome, Math.round(count)])
    .filter(([, count]) => count);
  counts.sort(([a], [b]) => a - b);
  return counts.map(([outcome, count]) => `${names[outcome]}=${count}`).join(' ');
}

const kinds = new Lexicon();
const nouns = new Lexicon();
const stems = new Lexicon();
for (const file of process.argv.slice(2)) {
  for await (const document of readCorpus(file)) {
    for (const word of document.sentences.flatMap((sentence) => sentence.words)) {
      const kind = taggedKind(word);
      if (!kind || !/^\p{L}+$/u.test(word.form) || word.feats.includes('Abbr=Yes')) continue;
      kinds.addCell(word.form, WORD_KINDS.indexOf(kind), 1);
      const cells = taggedInflections(word);
      if (!cells) continue;
      nouns.add(word.form, cells, 1);
      stems.addCell(stemOf(word.form.toLowerCase()), GENDERS.indexOf(likeliestAgreement(cells).gender), 1);
    }
  }
}

const columns = [
  { tallies: byEnding(kinds), names: WORD_KINDS },
  { tallies: byEnding(nouns), names: INFLECTIONS.map(inflectionName) },
  { tallies: byEnding(stems), names: GENDERS },
];
const endings = new Set(
  columns.flatMap(({ tallies }) =>
    [...tallies].filter(([, tally]) => sum(tally.values(), Number) >= LEAST_WEIGHT).map(([ending]) => ending),
  ),
);
const rows = [...endings]
  .sort()
  .map((ending) =>
    [`-${ending}`, ...columns.map(({ tallies, names }) => column(tallies.get(ending), names))].join('\t'),
  );
await writeOutput('-', `${HEADER}${rows.join('\n')}\n`);
