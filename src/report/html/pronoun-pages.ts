import { basename } from 'node:path';
import type { SampledPronoun } from '../../pronouns/manual/sample.ts';
import { blankRow, SHEET_COLUMNS, SHEET_TITLE, type SheetRow } from '../../pronouns/manual/sheet.ts';
import type { EvaluateResult } from '../../pronouns/results/evaluation.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { seededRandom, shuffled } from '../../support/random.ts';
import { withShortNames } from '../file-names.ts';
import { type Page, packed } from './page.ts';

export interface PronounReportData extends EvaluateResult {
  source: string;
}

export interface ReviewItem {
  a: PronounItem;
  b: PronounItem;
  /** The systems in the order in which the judge sees them. */
  order: ['a', 'b'] | ['b', 'a'];
  /** To be filled in with the answers. */
  row: SheetRow;
}

export interface ReviewData {
  language: string;
  sheet: { title: string; columns: readonly (keyof SheetRow)[] };
  items: ReviewItem[];
}

export function pronounReport(source: string, result: EvaluateResult): Page {
  const data: PronounReportData = { ...withShortNames(result), source: basename(source) };
  return { kind: 'pronouns', title: `Pronouns of ${data.source}`, parts: [packed(data)] };
}

/** The pronouns come in a random order, and each system comes first in half of them. */
export function reviewPage(
  pronouns: readonly SampledPronoun[],
  { systems, language, seed = 1 }: { systems: [string, string]; language: string; seed?: number },
): Page {
  const random = seededRandom(seed);
  const firstTurn = random(2);
  const items = shuffled(pronouns, random).map((pronoun, at): ReviewItem => {
    const order: ReviewItem['order'] = at % 2 === firstTurn ? ['a', 'b'] : ['b', 'a'];
    return { a: pronoun.a, b: pronoun.b, order, row: blankRow(pronoun, systems) };
  });
  const sheet = { title: SHEET_TITLE, columns: SHEET_COLUMNS };
  const data: ReviewData = { language, sheet, items: shuffled(items, random) };
  return { kind: 'review', title: 'Pronoun review', parts: [packed(data)] };
}
