import type { MentionType } from '../../languages/mention-type.ts';
import type { ShownError, ShownMention } from '../../report/html/projection-data.ts';
import { folded } from '../common/text.ts';
import { type Draft, isLost } from './draft.ts';

/** An empty value lets everything through. */
export interface Filter {
  search: string;
  document: string;
  type: MentionType | '';
  status: 'placed' | 'lost' | 'corrected' | 'gold' | '';
  /** Confidence must be below it. */
  below: string;
  link: ShownError['kind'] | 'any' | '';
  factor: ShownError['factor'] | '';
  unmatched: NonNullable<ShownMention['unmatched']> | '';
  side: NonNullable<ShownMention['side']> | '';
}

export const NO_FILTER: Filter = {
  search: '',
  document: '',
  type: '',
  status: '',
  below: '',
  link: '',
  factor: '',
  unmatched: '',
  side: '',
};

export type Order = 'confidence' | 'text';

function hasStatus(mention: ShownMention, { status, link, factor, unmatched }: Filter): boolean {
  const { role, reason } = mention;
  if (status === 'gold') return role === 'gold';
  if (status === 'lost') return isLost(mention);
  if (status === 'placed') return role === 'target';
  if (status === 'corrected') {
    return (role === 'target' || isLost(mention)) && (reason === 'corrected' || reason === 'rejected');
  }
  return role === 'target' || isLost(mention) || (role === 'gold' && Boolean(link || factor || unmatched));
}

function hasError({ error }: ShownMention, { link, factor }: Filter): boolean {
  if (!error) return !link && !factor;
  return (!link || link === 'any' || link === error.kind) && (!factor || factor === error.factor);
}

/** The rows of the text and the mentions of the list that a filter leaves. */
export function filtered(draft: Draft, filter: Filter, order: Order): { rows: number[]; mentions: ShownMention[] } {
  const { corpus } = draft;
  const { search, document, type, below, unmatched, side } = filter;
  const query = folded(search.trim());
  const passes = corpus.rows.map(
    (row, index) => (!document || row.document === Number(document)) && (!query || corpus.rowContains(index, query)),
  );
  const fits = (mention: ShownMention): boolean =>
    hasStatus(mention, filter) &&
    hasError(mention, filter) &&
    (!type || mention.type === type) &&
    (!unmatched || mention.unmatched === unmatched) &&
    (!side || mention.side === side) &&
    (!below || (mention.confidence ?? 1) < Number(below));
  // A corrected mention keeps its place, so that the list does not move under the corrector's hand.
  const stays = (mention: ShownMention): boolean => fits(mention) || fits(draft.current(mention));
  const listed = [...corpus.mentions, ...draft.added].filter((mention) => passes[mention.row] && stays(mention));
  const last = 2;
  listed.sort(order === 'text' ? (a, b) => a.row - b.row : (a, b) => (a.confidence ?? last) - (b.confidence ?? last));

  const concernsMentions = [type, below, unmatched, side, filter.status, filter.link, filter.factor].some(Boolean);
  const withMentions = concernsMentions ? new Set(listed.map(({ row }) => row)) : undefined;
  return {
    rows: [...passes.keys()].filter((row) => (withMentions ? withMentions.has(row) : passes[row])),
    mentions: listed.map((mention) => draft.current(mention)),
  };
}
