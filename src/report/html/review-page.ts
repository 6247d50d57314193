import type { Lines } from '../../checks/places.ts';
import type { SampledPronoun } from '../../pronouns/manual/sample.ts';
import { blankRow, JUDGE_ID, SHEET_COLUMNS, SHEET_TITLE, type SheetRow } from '../../pronouns/manual/sheet.ts';
import { linesChecksum } from '../../pronouns/manual/translation-checksum.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { seededRandom, shuffled } from '../../support/random.ts';
import { earlierExcerpts } from './earlier-excerpts.ts';
import { joinKeyed, type Keyed } from './keyed.ts';
import { jobOf, keyOf, type Page, packed } from './page.ts';

export interface ReviewItem extends Keyed {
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
  sheet: { title: string; judgeId: string; columns: readonly (keyof SheetRow)[]; systems: [string, string] };
  items: ReviewItem[];
  /** Those of the replaced page that this sample lacks. A judge sees the ones that they have answered. */
  earlier: ReviewItem[];
  /** Of the three texts. */
  checksum: string;
}

interface Reviewed {
  systems: [string, string];
  lines: Record<'source' | 'a' | 'b', Lines>;
  language: string;
  seed?: number;
  /** The items of the replaced page. */
  replaced?: readonly ReviewItem[];
}

/** The pronouns come in a random order, and each system comes first in half of them. */
export function reviewPage(
  pronouns: readonly SampledPronoun[],
  { systems, lines, language, seed = 1, replaced = [] }: Reviewed,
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
    return { key: keyOfRow(row), formerKeys: [keyOfRow(former)], a, b, order, row };
  });
  const sheet = { title: SHEET_TITLE, judgeId: JUDGE_ID, columns: SHEET_COLUMNS, systems };
  const [own, others] = joinKeyed(shuffled(items, random), replaced);
  const checksum = keyOf([lines.source, lines.a, lines.b].map(linesChecksum));
  const data: ReviewData = { language, sheet, items: own, earlier: others, checksum };
  const job = jobOf(systems, items.map(({ key }) => key).sort());
  return { kind: 'review', title: 'Pronoun review', job, parts: [packed(data)] };
}
