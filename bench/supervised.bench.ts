import type { NodeErrors } from '../src/align/supervised/errors.ts';
import type { PharaohLink } from '../src/formats/links/pharaoh.ts';
import { type Cell, formatTable } from '../src/report/table.ts';
import { sum } from '../src/support/collections.ts';
import { measureAntecede, scratch } from './measure.ts';
import { readLinks, XL_WA, xlWaCall, xlWaSet } from './neural/sets.ts';

const THIRD_PERSON = /^(he|him|his|she|her|hers|it|its|they|them|their|theirs|(him|her|it)self|themselves)$/i;

/** Counted from the two aligners' output files, apart from the command's own figures. */
async function thirdPersonErrors(language: string): Promise<NodeErrors> {
  const { pairs, gold } = await xlWaSet(language);
  const pronouns = pairs.flatMap(({ source }, line) =>
    source.flatMap((word, at) => (THIRD_PERSON.test(word) ? [{ line, at }] : [])),
  );
  const counterparts = (links: PharaohLink[], at: number): string =>
    links.flatMap(({ source, target }) => (source === at ? [target] : [])).join();
  const errorsIn = async (file: string): Promise<number> => {
    const links = await readLinks(scratch(file), pairs);
    return pronouns.filter(({ line, at }) => counterparts(links[line], at) !== counterparts(gold[line], at)).length;
  };
  return { count: pronouns.length, baseErrors: await errorsIn('base'), errors: await errorsIn('supervised') };
}

function printErrors(title: string, sets: NodeErrors[]): void {
  const total = (key: keyof NodeErrors): number => sum(sets, (set) => set[key]);
  const all = { count: total('count'), baseErrors: total('baseErrors'), errors: total('errors') };
  const rows = [...sets, all].map(({ count, baseErrors, errors }, at): Cell[] => [
    at < XL_WA.length ? `en-${XL_WA[at]}` : 'all',
    ...[count, baseErrors, errors].map((value) => ({ count: value })),
    baseErrors > 0 ? 100 * (1 - errors / baseErrors) : null,
  ]);
  console.log(
    formatTable({ title, header: ['set', 'pronouns', 'statistical errors', 'supervised errors', '% fewer'], rows }),
  );
}

const [english, thirdPerson, translated]: NodeErrors[][] = [[], [], []];
let cpuSeconds = 0;
for (const language of XL_WA) {
  measureAntecede([...xlWaCall(language), '-o', scratch('base')]);
  const run = measureAntecede([...xlWaCall(language), '--aligner', 'supervised', '-o', scratch('supervised')]);
  const { nodes } = JSON.parse(run.stdout);
  english.push(nodes.source.pronouns);
  translated.push(nodes.target.pronouns);
  thirdPerson.push(await thirdPersonErrors(language));
  cpuSeconds += run.cpuSeconds;
}
console.log('10-fold cross-validation within each set, folded by English sentence.');
console.log('A pronoun is an error unless its counterparts are exactly the gold ones.\n');
printErrors('English pronouns of all kinds', english);
printErrors('English third-person personal, possessive and reflexive pronouns', thirdPerson);
printErrors('Pronouns of the translation', translated);
console.log(
  `The five supervised calls took ${cpuSeconds.toFixed(1)} s CPU. These sets have no zeros: accuracy on zeros is unmeasured.`,
);
