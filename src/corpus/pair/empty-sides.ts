import type { SentencePair } from '../../align/aligner.ts';
import { located } from '../../support/errors.ts';
import { counted, type Reporter } from '../../support/reporter.ts';
import type { PairPlace } from '../text.ts';

const MOST_NAMED = 5;

/** Finds the lines that have words on one side only, which an export that went wrong leaves behind. */
export class EmptySides {
  private readonly places: Iterator<PairPlace>;
  private readonly firstLines: number[] = [];
  private count = 0;

  constructor(places: Iterable<PairPlace>) {
    this.places = places[Symbol.iterator]();
  }

  /** Takes each of the text's pairs in turn. A sentence that no bead pairs has been reported already. */
  check({ source, target }: SentencePair): void {
    const place: PairPlace = this.places.next().value;
    if ((source.length === 0) === (target.length === 0) || place.source.length === 0 || place.target.length === 0)
      return;
    if (++this.count <= MOST_NAMED) this.firstLines.push(place.target[0] + 1);
  }

  warn(file: string, reporter: Reporter): void {
    const { count, firstLines } = this;
    if (count === 0) return;
    const others = count > MOST_NAMED ? [counted(count - MOST_NAMED, 'other')] : [];
    const named = new Intl.ListFormat('en-GB').format([...firstLines.map(String), ...others]);
    const lines = count === 1 ? `line ${named} has` : `lines ${named} have`;
    reporter.warn(located({ file }, `${lines} an empty side, and so no links`));
  }
}
