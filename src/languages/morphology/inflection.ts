import type { Gender, GrammaticalNumber } from '../language.ts';

export const GENDERS: readonly Gender[] = ['masculine', 'inanimate', 'feminine', 'neuter'];
const NUMBERS: readonly GrammaticalNumber[] = ['singular', 'plural'];
export const CASES = ['nom', 'gen', 'dat', 'acc', 'voc', 'loc', 'ins'] as const;
export type Case = (typeof CASES)[number];

/** What a pronoun shares with its antecedent. */
export interface Agreement {
  gender: Gender;
  number: GrammaticalNumber;
}

export interface Inflection extends Agreement {
  case: Case;
}

export const AGREEMENTS: readonly Agreement[] = GENDERS.flatMap((gender) =>
  NUMBERS.map((number) => ({ gender, number })),
);

export const INFLECTIONS: readonly Inflection[] = AGREEMENTS.flatMap((agreement) =>
  CASES.map((name) => ({ ...agreement, case: name })),
);

/** A weight for each of `INFLECTIONS`. */
export type Weights = readonly number[];

const GENDER_LETTERS: Record<Gender, string> = { masculine: 'M', inanimate: 'I', feminine: 'F', neuter: 'N' };
const NUMBER_NAMES: Record<GrammaticalNumber, string> = { singular: 'sg', plural: 'pl' };

/** An inflection as `paradigmCells` reads it: `F.sg.nom`. */
export function inflectionName({ gender, number, case: name }: Inflection): string {
  return `${GENDER_LETTERS[gender]}.${NUMBER_NAMES[number]}.${name}`;
}

const parsedCells = new Map<string, Weights>();

/**
 * 1 for the inflections that a notation names, else 0. `MI.sg.gen,dat F.pl` is the masculine animate and inanimate
 * genitive and dative singular, and the whole feminine plural; `*` is any gender or number.
 */
export function paradigmCells(notation: string): Weights {
  let cells = parsedCells.get(notation);
  if (!cells) {
    const groups = notation.split(' ').map((group) => group.split('.'));
    const covers = (list: string | undefined, name: string): boolean => !list || list === '*' || list.includes(name);
    cells = INFLECTIONS.map(({ gender, number, case: name }) =>
      Number(
        groups.some(
          ([genders, numbers, cases]) =>
            covers(genders, GENDER_LETTERS[gender]) && covers(numbers, NUMBER_NAMES[number]) && covers(cases, name),
        ),
      ),
    );
    parsedCells.set(notation, cells);
  }
  return cells;
}

/** A table from notations to the forms that have them, turned round: the cells of each form. */
export function cellsByForm(table: Record<string, string>): Map<string, Weights> {
  return new Map(
    Object.entries(table).flatMap(([notation, forms]) =>
      forms.split(' ').map((form): [string, Weights] => [form, paradigmCells(notation)]),
    ),
  );
}

export function normalized(weights: Weights): number[] {
  const total = weights.reduce((all, weight) => all + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

/** Evidence for `cells`: every other inflection keeps only the share `doubt` of its weight. */
export function favouring(weights: Weights, cells: Weights, doubt: number): Weights {
  return weights.map((weight, cell) => (cells[cell] > 0 ? weight : weight * doubt));
}

/** The total weight of the inflections that pass a test. */
export function weightOf(weights: Weights, test: (inflection: Inflection) => boolean): number {
  return weights.reduce((total, weight, cell) => (test(INFLECTIONS[cell]) ? total + weight : total), 0);
}

export function weightIn(weights: Weights, cells: Weights): number {
  return weights.reduce((total, weight, cell) => total + weight * cells[cell], 0);
}

export function sameAgreement(a: Agreement, b: Agreement): boolean {
  return a.gender === b.gender && a.number === b.number;
}

export function likeliestAgreement(weights: Weights): Agreement {
  const totals = AGREEMENTS.map((agreement) => weightOf(weights, (cell) => sameAgreement(cell, agreement)));
  return AGREEMENTS[totals.indexOf(Math.max(...totals))];
}
