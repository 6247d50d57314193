import { itemMarkup } from './markup.ts';
import type { SampledPronoun } from './sample.ts';

export const SHEET_VERSION = 1;
/** The first row of a sheet, before the header. */
export const SHEET_TITLE: string = `antecede-judgements ${SHEET_VERSION}`;
/** Begins a second cell of that row, in which the review page says who exported the sheet. */
export const JUDGE_ID = 'judge-id ';

/** Stands for the answer about an annotation where there is none. */
export const NOT_ASKED = 'n/a';

/** Guillou's four judgements; the first two are made for each system. */
export const QUESTIONS = [
  'correct_a',
  'correct_b',
  'understandable_a',
  'understandable_b',
  'annotation_correct',
  'better',
] as const;
export type Question = (typeof QUESTIONS)[number];

/** The last columns are never empty, so a row that was cut short shows. */
export const SHEET_COLUMNS = [
  'id',
  'pronoun',
  'source',
  'translation_a',
  'translation_b',
  'correct_a',
  'correct_b',
  'understandable_a',
  'understandable_b',
  'annotation_correct',
  'better',
  'judge',
  'comment',
  'system_a',
  'system_b',
  'sample',
  'type',
] as const;

/** `better` is `a`, `b` or `equal`, the other questions are `yes` or `no`, and an empty cell is no answer. */
export type SheetRow = Record<(typeof SHEET_COLUMNS)[number], string>;

/** A row to fill in. The source shows the annotation that was read from A, as the first step of the paper gives it. */
export function blankRow({ sample, a, b }: SampledPronoun, systems: readonly [string, string], judge = ''): SheetRow {
  const [ofA, ofB] = [itemMarkup(a), itemMarkup(b)];
  return {
    id: a.id,
    pronoun: a.pronoun,
    source: ofA.source,
    translation_a: ofA.target,
    translation_b: ofB.target,
    correct_a: '',
    correct_b: '',
    understandable_a: '',
    understandable_b: '',
    annotation_correct: a.annotation ? '' : NOT_ASKED,
    better: '',
    judge,
    comment: '',
    system_a: systems[0],
    system_b: systems[1],
    sample,
    type: a.type,
  };
}
