import type { Layout } from '../../encoder/layout.ts';
import { combined, type Feature, featureRows } from '../../learn/neural/features.ts';
import { type AffinityCell, type AffinityMeter, affinityFeatures } from './affinity.ts';
import { agrees, FURTHER_PAIR_FEATURES, PAIR_FEATURES, type Pair } from './pair-features.ts';
import type { Profile } from './profile.ts';

/** An anaphor's candidates: the mentions just before it, earlier ones with its words, and the most similar others. */
const NEAREST = 36;
const MOST_WITH_ITS_WORDS = 10;
export const CANDIDATES = 54;
/** How far back similar mentions are looked for. Those with the same words are found at any distance. */
const RECENT = 250;
const KEPT_FOR_A_WORD = 3;
const MOST_WORDS = 6000;
/** How many mentions `choicesFor` should be given at once. */
export const MOST_ANAPHORS = 192;

/** Some mentions, each with its candidates. */
export interface Choices {
  anaphors: readonly Profile[];
  /** For each anaphor at most `CANDIDATES`, the nearest first. */
  candidates: readonly (readonly Profile[])[];
  /** A row of `linkFeatures` for each candidate of each anaphor. */
  features: Int8Array;
}

export function linkFeatures(layouts: readonly Layout[]): Feature<Pair & AffinityCell> {
  const [first, ...others] = layouts.map(affinityFeatures);
  return combined<Pair & AffinityCell>(PAIR_FEATURES, first, FURTHER_PAIR_FEATURES, ...others);
}

/** Remembers a bounded number of a document's mentions, so that time is linear in its length and memory constant. */
export class Discourse {
  private recent: Profile[] = [];
  /** The word that was met longest ago comes first. */
  private readonly byWord = new Map<string, Profile[]>();

  constructor(private readonly meter: AffinityMeter) {}

  /** Takes the next mentions. Only those that `isSure` become candidates of later ones. */
  async choicesFor(anaphors: readonly Profile[], isSure: (profile: Profile) => boolean): Promise<Choices> {
    const earlier = this.recent.slice(-RECENT);
    this.recent = [...earlier];
    const found = anaphors.map((anaphor) => {
      const own = { known: this.recent.length, withItsWords: this.withWordsOf(anaphor) };
      if (isSure(anaphor)) this.remember(anaphor);
      return own;
    });
    const isEarlier = ({ index }: Profile): boolean => index < anaphors[0].index;
    const pool = [...new Set([...earlier, ...found.flatMap((own) => own.withItsWords.filter(isEarlier))]), ...anaphors];
    const columns = new Map(pool.map((profile, column) => [profile, column]));
    const affinities = await this.meter.measure(pool, anaphors.length);
    const cosines = affinities.values[affinities.values.length - 1];
    const recentColumns = this.recent.map((profile) => columns.get(profile) as number);
    const pairs: (Pair & AffinityCell)[] = [];
    const candidates = anaphors.map((anaphor, row) => {
      const { known, withItsWords } = found[row];
      const nearest = Math.max(0, known - NEAREST);
      const chosen = new Set([...this.recent.slice(nearest, known), ...withItsWords]);
      const cosineAt = (at: number): number => cosines[row * pool.length + recentColumns[at]];
      for (const at of highest(nearest, CANDIDATES - NEAREST, cosineAt))
        if (chosen.size < CANDIDATES) chosen.add(this.recent[at]);
      const own = [...chosen].sort((a, b) => b.index - a.index);
      const stems = new Map<string, number>();
      let [nearerSubjects, nearerAgreeing] = [0, 0];
      for (const antecedent of own) {
        const nearerAlike = stems.get(antecedent.stem) ?? 0;
        const cell = row * pool.length + (columns.get(antecedent) as number);
        pairs.push({ anaphor, antecedent, nearerAlike, nearerSubjects, nearerAgreeing, affinities, cell });
        stems.set(antecedent.stem, nearerAlike + 1);
        if (antecedent.role === 'nsubj') nearerSubjects++;
        if (anaphor.isPronoun && agrees(anaphor, antecedent)) nearerAgreeing++;
      }
      return own;
    });
    return { anaphors, candidates, features: featureRows(linkFeatures(this.meter.layouts), pairs) };
  }

  private withWordsOf(anaphor: Profile): Profile[] {
    const profiles = new Set(wordsOf(anaphor).flatMap((word) => this.byWord.get(word) ?? []));
    return [...profiles].slice(0, MOST_WITH_ITS_WORDS);
  }

  private remember(profile: Profile): void {
    this.recent.push(profile);
    for (const word of wordsOf(profile)) {
      const latest = [profile, ...(this.byWord.get(word) ?? [])].slice(0, KEPT_FOR_A_WORD);
      this.byWord.delete(word);
      this.byWord.set(word, latest);
    }
    for (const word of this.byWord.keys()) {
      if (this.byWord.size <= MOST_WORDS) break;
      this.byWord.delete(word);
    }
  }
}

/** The `most` numbers below `count` with the highest scores, the best first. */
function highest(count: number, most: number, scoreOf: (at: number) => number): number[] {
  const best: number[] = [];
  const scores: number[] = [];
  for (let at = 0; at < count; at++) {
    const score = scoreOf(at);
    if (best.length === most && score <= scores[most - 1]) continue;
    let place = Math.min(best.length, most - 1);
    for (; place > 0 && scores[place - 1] < score; place--) {
      best[place] = best[place - 1];
      scores[place] = scores[place - 1];
    }
    best[place] = at;
    scores[place] = score;
  }
  return best;
}

function wordsOf({ isPronoun, form, speaker, text, stem, names }: Profile): string[] {
  return isPronoun ? [`${speaker}: ${form}`] : [...new Set([`"${text}"`, stem, ...names])];
}
