import type { SampledPronoun } from '../../pronouns/manual/sample.ts';
import { blankRow, JUDGE_ID, SHEET_COLUMNS, SHEET_TITLE, type SheetRow } from '../../pronouns/manual/sheet.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { seededRandom, shuffled } from '../../support/random.ts';
import { jobOf, keyOf, type Page, packed } from './page.ts';

export interface ReviewItem {
  /** Changes with what the judge is shown. The browser keeps the answers under it. */
  key: string;
  /** What earlier releases kept them under. */
  formerKeys: string[];
  a: PronounItem;
  b: PronounItem;
  /** The systems in the order in which the judge sees them. */
  order: ['a', 'b'] | ['b', 'a'];
  /** To be filled in with the answers. */
  row: SheetRow;
}

export interface ReviewData {
  language: string;
  /** `judgeId` stands before the judge's id, in the cell after the title. */
  sheet: { title: string; judgeId: string; columns: readonly (keyof SheetRow)[] };
  items: ReviewItem[];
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
    const row = blankRow(pronoun, systems);
    const key = keyOf([row.id, row.source, row.translation_a, row.translation_b]);
    return { key, formerKeys: [row.id], a: pronoun.a, b: pronoun.b, order, row };
  });
  const sheet = { title: SHEET_TITLE, judgeId: JUDGE_ID, columns: SHEET_COLUMNS };
  const data: ReviewData = { language, sheet, items: shuffled(items, random) };
  const job = jobOf(systems, items.map(({ key }) => key).sort());
  return { kind: 'review', title: 'Pronoun review', job, parts: [packed(data)] };
}
