import type { Lines } from '../../checks/places.ts';
import type { SampledPronoun } from '../../pronouns/manual/sample.ts';
import { blankRow, JUDGE_ID, SHEET_COLUMNS, SHEET_TITLE, type SheetRow } from '../../pronouns/manual/sheet.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { seededRandom, shuffled } from '../../support/random.ts';
import { earlierExcerpts } from './earlier-excerpts.ts';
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

interface Reviewed {
  systems: [string, string];
  lines: Record<'source' | 'a' | 'b', Lines>;
  language: string;
  seed?: number;
}

/** The pronouns come in a random order, and each system comes first in half of them. */
export function reviewPage(
  pronouns: readonly SampledPronoun[],
  { systems, lines, language, seed = 1 }: Reviewed,
): Page {
  const keyOfRow = (row: SheetRow): string => keyOf([row.id, row.source, row.translation_a, row.translation_b]);
  const earlier = (item: PronounItem, target: Lines): PronounItem => ({
    ...item,
    context: {
      source: earlierExcerpts(item.context.source, lines.source, 'en'),
      target: earlierExcerpts(item.context.target, target, language),
    },
  });
  const random = seededRandom(seed);
  const firstTurn = random(2);
  const items = shuffled(pronouns, random).map((pronoun, at): ReviewItem => {
    const order: ReviewItem['order'] = at % 2 === firstTurn ? ['a', 'b'] : ['b', 'a'];
    const row = blankRow(pronoun, systems);
    const { a, b } = pronoun;
    const former = blankRow({ ...pronoun, a: earlier(a, lines.a), b: earlier(b, lines.b) }, systems);
    return { key: keyOfRow(row), formerKeys: [keyOfRow(former), row.id], a, b, order, row };
  });
  const sheet = { title: SHEET_TITLE, judgeId: JUDGE_ID, columns: SHEET_COLUMNS };
  const data: ReviewData = { language, sheet, items: shuffled(items, random) };
  const job = jobOf(systems, items.map(({ key }) => key).sort());
  return { kind: 'review', title: 'Pronoun review', job, parts: [packed(data)] };
}
