import { isZero } from '../../../document/coreference.ts';
import { wordCount } from '../../../document/forms.ts';
import type { Document, Mention } from '../../../document/model.ts';
import { segmentRanges } from '../../../document/segments.ts';
import { cutDocument, type Outline } from '../../../document/slice.ts';
import { languageOf } from '../../../languages/registry.ts';
import { readingsOf } from '../../../languages/word-kind.ts';
import { type Random, shuffled } from '../../../support/random.ts';

const MOST_SEGMENTS = 3;
const MOST_WORDS = 70;

/**
 * Passages of a sentence or three that can be understood alone, with about so many words in all. The encoder gives
 * other vectors to a short text than to running text, so a head must see both.
 */
export function excerptsOf(documents: readonly Document[], words: number, random: Random): Document[] {
  const pieces = documents.flatMap((document) => {
    const outlines: Outline[] = [];
    for (let left = segmentRanges(document).length; left > 0; left -= outlines[outlines.length - 1].size)
      outlines.push({ id: '', size: Math.min(left, 1 + random(MOST_SEGMENTS)) });
    return outlines.length > 1 ? [...cutDocument(document, outlines)].filter(standsAlone) : [];
  });
  let left = words;
  return shuffled(pieces, random).filter((piece) => {
    left -= wordCount([piece]);
    return left >= 0;
  });
}

function standsAlone(piece: Document): boolean {
  const language = languageOf(piece.language);
  const pointsBack = (mention: Mention): boolean =>
    isZero(mention) ||
    (mention.nodes.length === 1 &&
      readingsOf(language, mention.head).some(({ person, kind }) => person === 3 && kind !== 'relative'));
  const { entities } = piece;
  return (
    wordCount([piece]) <= MOST_WORDS &&
    entities.some(({ mentions }) => mentions.length > 1) &&
    entities.every(({ mentions }) => !mentions.every(pointsBack))
  );
}
