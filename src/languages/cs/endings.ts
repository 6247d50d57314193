import { BoundedCache } from '../../support/bounded-cache.ts';
import { readSmallText } from '../../support/input.ts';
import { resourceFile } from '../../support/package.ts';
import { guessFromEnding, type Tally } from '../morphology/endings.ts';
import { GENDERS, INFLECTIONS, inflectionName, normalized } from '../morphology/inflection.ts';
import { WORD_KINDS } from '../morphology/tags.ts';

/** Probabilities in the order of `WORD_KINDS` and of `INFLECTIONS`. */
export interface EndingStatistics {
  kinds(form: string): readonly number[];
  inflections(form: string): readonly number[];
}

const MOST_REMEMBERED = 100_000;
/** Damps the stem's evidence, which overlaps with the ending's. */
const STEM_EXPONENT = 0.5;

/** A form without its case ending, and without the vowel that only the bare stem has. */
export function stemOf(form: string): string {
  const stem = form.replace(/(?<=..)(?:ovi|ové|ách|ích|ech|ami|emi|ám|ům|em|ěm|ou|ů|[aeěiouy])$/, '');
  return stem === form ? form.replace(/(?<=..)e(?=[kc]$)/, '') : stem;
}

/** Reads the counts that scripts/count-czech-endings.ts made. A row is parsed when it is first needed. */
export async function loadCzechEndings(): Promise<EndingStatistics> {
  const text = await readSmallText(resourceFile('czech-endings/endings.tsv'));
  const rows = new Map<string, string>();
  for (const row of text.split('\n')) {
    if (row.startsWith('-')) rows.set(row.slice(1, row.indexOf('\t')), row);
  }
  const byEnding = guesser(rows, 2, INFLECTIONS.map(inflectionName));
  const byStem = guesser(rows, 3, GENDERS);
  return {
    kinds: guesser(rows, 1, WORD_KINDS),
    inflections(form) {
      // The stem lets the other cases of like nouns speak too.
      const [genders, usual] = [byStem(stemOf(form)), byStem('')];
      const lift = genders.map((probability, gender) => (probability / usual[gender]) ** STEM_EXPONENT);
      return normalized(byEnding(form).map((weight, cell) => weight * lift[GENDERS.indexOf(INFLECTIONS[cell].gender)]));
    },
  };
}

function guesser(
  rows: ReadonlyMap<string, string>,
  column: number,
  names: readonly string[],
): (form: string) => readonly number[] {
  const tallies = new Map<string, Tally>();
  const tallyOf = (ending: string): Tally | undefined => {
    const cell = tallies.has(ending) ? undefined : rows.get(ending)?.split('\t')[column];
    if (cell) {
      const counts = cell.split(' ').map((pair) => pair.split('='));
      tallies.set(ending, new Map(counts.map(([name, count]) => [names.indexOf(name), Number(count)])));
    }
    return tallies.get(ending);
  };
  const guesses = new BoundedCache(MOST_REMEMBERED, (form: string) => guessFromEnding(form, names.length, tallyOf));
  return (form) => guesses.get(form);
}
