import { z } from 'zod';
import type { SurveyedText } from '../../../corpus/read/surveyed-text.ts';
import type { ReviewItem } from '../review-page.ts';
import { EXCERPTS, replacedData } from './page.ts';
import { presentText } from './text.ts';

const PRONOUN = z.looseObject({ context: z.object({ source: EXCERPTS, target: EXCERPTS }) });
const ITEMS = z.array(
  z.looseObject({
    key: z.string(),
    formerKeys: z.array(z.string()).default([]),
    a: PRONOUN,
    b: PRONOUN,
    row: z.looseObject({ id: z.string() }),
  }),
);
const REVIEW = z.object({ items: ITEMS, earlier: ITEMS.default([]) });

/** The items of the review page in `file`, as far as they show these three texts. */
export async function earlierItems(
  file: string | undefined,
  texts: Record<'source' | 'a' | 'b', SurveyedText>,
): Promise<ReviewItem[]> {
  const data = await replacedData<Record<'items' | 'earlier', ReviewItem[]>>(file, REVIEW);
  if (!data) return [];
  const [source, a, b] = await Promise.all([texts.source, texts.a, texts.b].map(presentText));
  const isPresent = (item: ReviewItem): boolean =>
    source.holds(item.a.context.source) && a.holds(item.a.context.target) && b.holds(item.b.context.target);
  // Release 0.3.0 had the row's id among the keys, which says nothing of what was shown.
  return [...data.items, ...data.earlier]
    .filter(isPresent)
    .map((item) => ({ ...item, formerKeys: item.formerKeys.filter((key) => key !== item.row.id) }));
}
