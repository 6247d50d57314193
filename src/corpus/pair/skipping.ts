import { AntecedeError, located } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import { ROLES, type SurveyedText } from '../read/surveyed-text.ts';
import type { Arrangement } from './arrange.ts';
import { type DocumentMatch, type MatchedDocuments, skippedDocument } from './documents.ts';

interface Kept {
  sourcePlaces: readonly number[];
}

/** Leaves out the pairs with a broken document or an empty translation, and lists all that is skipped. */
export async function usableDocuments(arrangement: Arrangement, reporter: Reporter): Promise<MatchedDocuments> {
  const { source, target } = arrangement;
  const hasWords = await documentsWithWords(target);
  const skipped = [...arrangement.skipped];
  const matches: DocumentMatch[] = [];
  for (const match of arrangement.matches) {
    const broken = ROLES.find((role) => arrangement[role].outlines[match[role]].fault !== undefined);
    const role = broken ?? (hasWords[match.target] ? undefined : 'source');
    if (role) skipped.push(skippedDocument(arrangement[role], match[role], `${target.path} has no words for it`));
    else matches.push(match);
  }
  for (const { file, document, reason } of skipped) {
    reporter.warn(located({ file }, `skipped document ${document}: ${reason}`));
  }
  if (matches.length > 0 || skipped.length === 0) return { matches, skipped };
  throw new AntecedeError('MISMATCH', 'every document was skipped', {
    file: target.path,
    hint: `check that this is the translation of ${source.path}`,
  });
}

async function documentsWithWords(text: SurveyedText): Promise<boolean[]> {
  if (!text.lines?.survey.blankLines) return text.outlines.map(({ size }) => size > 0);
  const found: boolean[] = [];
  for await (const sentences of text.forms()) found.push(sentences.some(({ length }) => length > 0));
  return found;
}

/** Of one translation's pairs, those whose source no other has skipped: systems are compared on the same documents. */
export async function* skippedByNone<Pair>(
  pairs: AsyncIterable<Pair>,
  { sourcePlaces }: Kept,
  all: readonly Kept[],
): AsyncGenerator<Pair> {
  const kept = all.map((translation) => new Set(translation.sourcePlaces));
  let next = 0;
  for await (const pair of pairs) {
    const place = sourcePlaces[next++];
    if (kept.every((places) => places.has(place))) yield pair;
  }
}
