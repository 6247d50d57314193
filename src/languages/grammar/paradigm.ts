import type { Agreement } from '../morphology/inflection.ts';

/** What the cells of a paradigm agree with, in order. */
const COLUMNS: readonly Agreement[] = [
  { gender: 'masculine', number: 'singular' },
  { gender: 'feminine', number: 'singular' },
  { gender: 'neuter', number: 'singular' },
  { gender: 'masculine', number: 'plural' },
  { gender: 'feminine', number: 'plural' },
  { gender: 'neuter', number: 'plural' },
];

/** One word, or one ending, in each gender and number. */
export class Paradigm {
  private readonly cells: readonly (readonly string[])[];

  /** Masculine, feminine and neuter, singular and then plural. `-` is a gap, and `/` parts variants, the usual one first. */
  constructor(row: string) {
    this.cells = row.split(' ').map((cell) => (cell === '-' ? [] : cell.split('/')));
  }

  formFor({ gender, number }: Agreement): string | undefined {
    return this.cells[COLUMNS.findIndex((column) => column.gender === gender && column.number === number)]?.[0];
  }

  agreementsOf(form: string): Agreement[] {
    return COLUMNS.filter((_, column) => this.cells[column].includes(form));
  }

  /** The longest of its forms that a word ends in. */
  endingOf(word: string): string | undefined {
    const endings = this.cells.flat().filter((ending) => word.endsWith(ending));
    return endings.sort((a, b) => b.length - a.length)[0];
  }
}
