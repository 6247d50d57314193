import { INFLECTIONS, type Weights } from './inflection.ts';

/** Noun forms in lower case, each with its inflections and how often they were seen in running text. */
export class Lexicon {
  /** Keys of the inner maps are places in `INFLECTIONS`. A count of 0 is a reading that only a table lists. */
  readonly forms: Map<string, Map<number, number>> = new Map();
  /** How often a reading was added, new or not. */
  additions = 0;

  /** `count` is shared among the cells, as a tag may leave the case or the number open. */
  add(form: string, cells: Weights, count: number): void {
    const share = count / cells.reduce((total, weight) => total + weight, 0);
    for (let cell = 0; cell < INFLECTIONS.length; cell++) {
      if (cells[cell] > 0) this.addCell(form, cell, share);
    }
  }

  addCell(form: string, cell: number, count: number): void {
    this.additions++;
    const key = form.toLowerCase();
    const readings = this.forms.get(key) ?? new Map<number, number>();
    this.forms.set(key, readings.set(cell, (readings.get(cell) ?? 0) + count));
  }
}
