// Makes resources/word-boundaries/{characters,words}.tsv from jieba's dictionary and OpenCC's traditional forms:
//   npx tsx scripts/count-chinese-tables.ts dict.txt TSCharacters.txt
import { readFileSync } from 'node:fs';
import { groupBy, sum } from '../src/support/collections.ts';
import { writeOutput } from '../src/support/output.ts';
import { resourceFile } from '../src/support/package.ts';
import { LONGEST_LISTED_WORD, TRAITS } from '../src/text/unspaced/chinese-tables.ts';

interface Entry {
  characters: string[];
  frequency: number;
  tag: string;
}

/** Pulls the shares of a rare character towards nothing. */
const SMOOTHING = 2;
const FOREIGN_ROUNDS = 3;
/** Rarer words add to the file's size, and nothing to the accuracy. */
const LEAST_FREQUENCY = { word: 30, foreignName: 4 };

const rowsOf = (file: string): string[][] =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s/));

const entries: Entry[] = rowsOf(process.argv[2])
  .filter(([word]) => /^\p{sc=Han}+$/u.test(word))
  .map(([word, frequency, tag]) => ({ characters: [...word], frequency: Number(frequency), tag }));
const words = new Set(entries.map(({ characters }) => characters.join('')));

const occurrences = groupBy(
  entries.flatMap((entry) => entry.characters.map((character, at) => ({ ...entry, character, at }))),
  ({ character }) => character,
);
type Occurrence = Entry & { at: number };

/** For each character, the share of its occurrences that pass a test. */
function shares(
  passes: (occurrence: Occurrence) => boolean,
  weigh: (frequency: number) => number,
): Map<string, number> {
  const mass = (some: Occurrence[]): number => sum(some, ({ frequency }) => weigh(frequency));
  return new Map(
    [...occurrences].map(([character, all]) => [
      character,
      mass(all.filter(passes)) / (mass(all) + SMOOTHING * weigh(3)),
    ]),
  );
}

// The dictionary tags only some transliterated names as such; the others are names spelt with the same characters.
let foreign = shares(({ tag }) => tag === 'nrt', Math.sqrt);
const isForeign = ({ tag, characters }: Entry): boolean =>
  tag === 'nrt' ||
  (/^n[rsz]/.test(tag) &&
    characters.length > 2 &&
    sum(characters, (each) => Math.sqrt(foreign.get(each) ?? 0)) > 0.3 * characters.length);
for (let round = 0; round < FOREIGN_ROUNDS; round++) foreign = shares(isForeign, Math.sqrt);

const isPerson = (entry: Entry): boolean =>
  /^nr(fg)?$/.test(entry.tag) && entry.characters.length === 3 && !isForeign(entry);
const addsToWord = ({ characters, at }: Occurrence): boolean =>
  characters.length > 2 && words.has(characters.toSpliced(at, 1).join(''));
const isLast = ({ characters, at }: Occurrence): boolean => at > 0 && at === characters.length - 1;

const traits: Record<(typeof TRAITS)[number], Map<string, number>> = {
  alone: shares(({ characters }) => characters.length === 1, Number),
  first: shares(({ characters, at }) => characters.length === 2 && at === 0, Number),
  last: shares(({ characters, at }) => characters.length === 2 && at === 1, Number),
  prefix: shares((each) => each.at === 0 && addsToWord(each), Math.sqrt),
  suffix: shares((each) => isLast(each) && addsToWord(each), Math.sqrt),
  foreign,
  surname: shares(
    (each) => isPerson(each) && each.at === 0,
    () => 1,
  ),
  given: shares(
    (each) => isPerson(each) && each.at > 0,
    () => 1,
  ),
};

const simplifiedForms = rowsOf(process.argv[3]).filter(([form, ...simplified]) => !simplified.includes(form));
const traditional = groupBy(simplifiedForms, ([, simplified]) => simplified);
const isTraditional = new Set(simplifiedForms.map(([form]) => form));
const rows = [...occurrences.keys()]
  .filter((character) => !isTraditional.has(character))
  .sort()
  .map((character) => {
    const forms = (traditional.get(character) ?? []).map(([form]) => form).join('');
    const digits = TRAITS.map((trait) => Math.round(9 * Math.sqrt(traits[trait].get(character) ?? 0)));
    return `${character}${forms}\t${digits.join('')}\n`;
  });

function kindOf(entry: Entry): string {
  if (isForeign(entry)) return 'foreign';
  const commonness = entry.frequency >= 3000 ? 'common' : entry.frequency >= 300 ? 'usual' : 'rare';
  return entry.tag === 'ns' ? 'place' : entry.tag.startsWith('nr') ? 'person' : commonness;
}

const listed = entries
  .filter(({ characters }) => characters.length > 1 && characters.length <= LONGEST_LISTED_WORD)
  .filter((entry) => entry.frequency >= LEAST_FREQUENCY[isForeign(entry) ? 'foreignName' : 'word']);
const lists = [...groupBy(listed, kindOf)].map(
  ([kind, alike]) => `${kind}\t${alike.map(({ characters }) => characters.join('')).join(' ')}\n`,
);

const write = (name: string, title: string, lines: string[]): Promise<void> =>
  writeOutput(resourceFile(`word-boundaries/${name}`), [
    `# ${title}. Credits: README.md beside this file.\n`,
    ...lines,
  ]);
await write('characters.tsv', `Han characters: forms; ${TRAITS.join(', ')}`, rows);
await write('words.tsv', 'Chinese words: a kind; its words', lists);
