import type { SentencePair } from '../../align/aligner.ts';
import { dictionaryFrom, sampleOf } from '../../align/sentences/align.ts';
import { pairProbabilities } from '../../align/sentences/confidence.ts';
import { type ProfilePair, profileOf } from '../../align/sentences/profile.ts';
import type { PairPlace, ParallelText } from '../text.ts';

/** Pairs of one document that are weighed against each other at a time. */
const WINDOW = 1000;

export interface RatedPair extends PairPlace {
  /** That its two sides translate each other. */
  probability: number;
}

/** The place and the probability of each of the text's sentence pairs. A shard gives what the whole run does. */
export async function* ratedPairs(
  text: Pick<ParallelText, 'sentencePairs' | 'allSentencePairs' | 'places'>,
): AsyncGenerator<RatedPair> {
  const dictionary = dictionaryFrom(await sampleOf(profileWindows(text.allSentencePairs(), () => false)));
  const places = text.places()[Symbol.iterator]();
  const waiting: PairPlace[] = [];
  const startsDocument = (): boolean => {
    const place: PairPlace = places.next().value;
    waiting.push(place);
    return place.startsDocument;
  };
  for await (const window of profileWindows(text.sentencePairs(), startsDocument)) {
    const own = waiting.splice(0, window.source.length);
    yield* pairProbabilities(window, dictionary).map((probability, at) => ({ ...own[at], probability }));
  }
}

/** `startsDocument` is asked once for each pair. */
async function* profileWindows(
  pairs: AsyncIterable<SentencePair>,
  startsDocument: () => boolean,
): AsyncGenerator<ProfilePair> {
  let window: SentencePair[] = [];
  const profiles = (): ProfilePair => ({
    source: window.map(({ source }) => profileOf(source)),
    target: window.map(({ target }) => profileOf(target)),
  });
  for await (const pair of pairs) {
    if ((startsDocument() && window.length > 0) || window.length === WINDOW) {
      yield profiles();
      window = [];
    }
    window.push(pair);
  }
  if (window.length > 0) yield profiles();
}
