import type { Layout } from '../../encoder/layout.ts';
import { combined, type Feature, featureRows } from '../../learn/neural/features.ts';
import { increment } from '../../support/collections.ts';
import { type AffinityCell, type AffinityMeter, affinityFeatures } from './affinity.ts';
import { PAIR_FEATURES, type Pair } from './pair-features.ts';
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
  /** `CANDIDATES` rows of `linkFeatures` for each anaphor. */
  features: Int8Array;
}

export function linkFeatures(layout: Layout): Feature<Pair & AffinityCell> {
  return combined<Pair & AffinityCell>(PAIR_FEATURES, affinityFeatures(layout));
}

/** Remembers a bounded number of a document's mentions, so that time is linear in its length and memory constant. */
export class Discourse {
  private recent: Profile[] = [];
  /** The word that was met longest ago comes first. */
  private readonly byWord = new Map<string, Profile[]>();

  constructor(
    private readonly meter: AffinityMeter,
    private readonly layout: Layout,
  ) {}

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
    const pairs = anaphors.map((anaphor, row) => {
      const { known, withItsWords } = found[row];
      const cellOf = (profile: Profile): number => row * pool.length + (columns.get(profile) as number);
      const nearest = Math.max(0, known - NEAREST);
      const chosen = new Set([...this.recent.slice(nearest, known), ...withItsWords]);
      const similar = this.recent
        .slice(0, nearest)
        .filter((profile) => !chosen.has(profile))
        .map((profile) => ({ profile, cosine: affinities.values[cellOf(profile)] }))
        .sort((a, b) => b.cosine - a.cosine);
      for (const { profile } of similar.slice(0, CANDIDATES - chosen.size)) chosen.add(profile);
      const stems = new Map<string, number>();
      return [...chosen]
        .sort((a, b) => b.index - a.index)
        .map((antecedent) => {
          const nearerAlike = stems.get(antecedent.stem) ?? 0;
          increment(stems, antecedent.stem);
          return { anaphor, antecedent, nearerAlike, affinities, cell: cellOf(antecedent) };
        });
    });
    const rows = pairs.flatMap((own) => Array.from({ length: CANDIDATES }, (_, at) => own.at(at)));
    return {
      anaphors,
      candidates: pairs.map((own) => own.map(({ antecedent }) => antecedent)),
      features: featureRows(linkFeatures(this.layout), rows),
    };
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

function wordsOf({ isPronoun, form, speaker, text, stem, names }: Profile): string[] {
  return isPronoun ? [`${speaker}: ${form}`] : [...new Set([`"${text}"`, stem, ...names])];
}
