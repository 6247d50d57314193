import type { Node } from '../../document/model.ts';
import { maxBy } from '../../support/collections.ts';
import type { Evidence } from './evidence.ts';
import { kindSet } from './word-profile.ts';

/** How many words on each side of a pronoun show where its counterpart should be. */
const CONTEXT_WORDS = 4;
/** Unlinked words further than this from the expected place are not considered. */
const WINDOW = 15;
/** The same for a pronoun that is surely linked with one. Only its neighbours could be better. */
const NARROW_WINDOW = 4;
const SURE_LINK = 0.9;
const PRONOUN = kindSet('pronoun', 'possessive', 'relative');
const ENDS_CLAUSE = kindSet('comma', 'stop', 'coordinator', 'subordinator');

/** Where in the target a pronoun's counterpart should be, by the counterparts of its neighbours. */
export class ExpectedPlace {
  private readonly position: number;
  /** Where each linked neighbour went, with its offset from the pronoun. */
  private readonly landmarks: { offset: number; position: number; strength: number }[] = [];

  constructor(private readonly evidence: Evidence) {
    const { links, source, target } = evidence.pair;
    const [pronoun] = evidence.words;
    for (let offset = -CONTEXT_WORDS; offset <= CONTEXT_WORDS; offset++) {
      const neighbour = offset === 0 ? undefined : source.neighbour(pronoun, offset);
      if (!neighbour) continue;
      for (const { target: word, probability } of links.from(neighbour))
        this.landmarks.push({ offset, position: target.positionOf(word), strength: probability / Math.abs(offset) });
    }
    const bead = links.beadOf(pronoun);
    const [from, to] = [source.positionsIn(bead.source), target.positionsIn(bead.target)];
    const nearest = maxBy(this.landmarks, ({ strength }) => strength);
    const share = (source.positionOf(pronoun) - from.start) / (from.end - from.start);
    this.position = nearest ? nearest.position - nearest.offset : to.start + share * (to.end - to.start);
  }

  /** The words near the place, and those further off that the pronoun is linked with. */
  words(): Node[] {
    const { links, target } = this.evidence.pair;
    const { start, end } = target.positionsIn(links.beadOf(this.evidence.words[0]).target);
    const reach = this.hasSureLink() ? NARROW_WINDOW : WINDOW;
    const from = Math.max(start, Math.ceil(this.position - reach));
    const words = target.words.slice(from, Math.max(from, Math.min(end, Math.floor(this.position + reach) + 1)));
    for (const word of this.evidence.anchors.keys()) {
      if (word.emptyOrd === 0 && Math.abs(target.positionOf(word) - this.position) > reach) words.push(word);
    }
    return words;
  }

  private hasSureLink(): boolean {
    const { pair, words } = this.evidence;
    if (pair.resolved) return false;
    return pair.links
      .from(words[0])
      .some(({ target, probability }) => probability > SURE_LINK && pair.target.isPlainly(target, PRONOUN));
  }

  distanceTo(word: Node): number {
    return Math.log(1 + Math.abs(this.evidence.pair.target.positionOf(word) - this.position));
  }

  /** How near the word is, within its clause, to the counterparts of the words before (-1) or after (1) the pronoun. */
  support(word: Node, side: -1 | 1): number {
    const own = this.evidence.pair.target.positionOf(word);
    let total = 0;
    for (const { offset, position, strength } of this.landmarks) {
      if (offset * side > 0 && position !== own && this.inSameClause(own, position))
        total += strength / Math.sqrt(Math.abs(position - own));
    }
    return total;
  }

  private inSameClause(a: number, b: number): boolean {
    const { target } = this.evidence.pair;
    if (Math.abs(a - b) > 3 * WINDOW) return false;
    for (let between = Math.min(a, b) + 1; between < Math.max(a, b); between++) {
      if (target.is(target.words[between], ENDS_CLAUSE)) return false;
    }
    return true;
  }
}
