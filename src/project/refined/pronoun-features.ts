import type { Node } from '../../document/model.ts';
import type { Pronoun, PronounKind } from '../../languages/language.ts';
import type { FeatureSink } from '../../learn/linear/numbered.ts';
import type { Evidence } from './evidence.ts';
import { FEATURES } from './features.ts';
import type { ExpectedPlace } from './pronoun-place.ts';
import { addResolverFeatures } from './resolver-features.ts';
import { likelyReadings } from './source-pronoun.ts';
import { coarseRelation, coarseTag, RELATIONS, TAGS } from './syntax.ts';
import { KINDS, Kinds } from './word-profile.ts';

/** The readings of the target pronouns that some of an entity's pronouns are surely linked with. */
export type ChainProfile = readonly { origin: Node; readings: readonly Pronoun[] }[];

export const PRONOUN_KINDS: readonly PronounKind[] = [
  'personal',
  'possessive',
  'reflexive',
  'reflexive-possessive',
  'demonstrative',
  'relative',
];

const F = FEATURES.named(
  'pronoun linked',
  'pronoun linked at all',
  'pronoun link chosen',
  'pronoun taken by a pronoun',
  'pronoun taken by an article',
  'pronoun taken',
  'pronoun distance',
  'pronoun near the words before',
  'pronoun near the words after',
  'pronoun after the same word',
  'pronoun starts both sentences',
  'unlisted pronoun',
  'unlisted pronoun length',
  'pronoun person differs',
  'pronoun number differs',
  'pronoun number agrees',
  'pronoun sex differs',
  'pronoun sex agrees',
  'pronoun role differs',
  'pronoun disagrees with its chain',
  'pronoun agrees with its chain',
  'pronoun joined to a word',
  'pronoun related as in source',
  'pronoun governors linked',
  'pronoun governor linked at all',
);
const BEFORE_SAME_WORD = FEATURES.family(PRONOUN_KINDS, (kind) => `${kind} before the same word`);
const BECOMES = FEATURES.grid(PRONOUN_KINDS, PRONOUN_KINDS, (from, to) => `${from} to ${to}`);
const AFTER = FEATURES.grid(PRONOUN_KINDS, KINDS, (kind, previous) => `${kind} after ${previous}`);
const TAGGED = FEATURES.family(TAGS, (tag) => `pronoun tagged ${tag}`);
const RELATED = FEATURES.family(RELATIONS, (relation) => `pronoun is ${relation}`);
const HOMONYMS = (['article', 'determiner', 'preposition', 'subordinator', 'contraction', 'auxiliary'] as const).map(
  (kind) => ({
    kind: Kinds[kind],
    anywhere: FEATURES.one(`pronoun may be ${kind}`),
    beforeContent: FEATURES.one(`pronoun may be ${kind} before content`),
  }),
);

/** Describes target words as counterparts of one source pronoun. */
export class PronounFeatures {
  private readonly pronoun: Node;
  private readonly originals: readonly Pronoun[];
  private readonly chain: ChainProfile;

  constructor(
    private readonly evidence: Evidence,
    chain: ChainProfile,
    private readonly expected: ExpectedPlace,
  ) {
    this.pronoun = evidence.words[0];
    this.originals = likelyReadings(evidence);
    this.chain = chain.filter(({ origin }) => origin !== this.pronoun);
  }

  add(word: Node, readings: readonly Pronoun[], sink: FeatureSink): void {
    this.addLinks(word, sink);
    this.addPlace(word, sink);
    if (readings.length > 0) {
      this.addAgreement(readings, sink);
      this.addForm(word, sink);
    } else {
      sink.add(F['unlisted pronoun']);
      sink.add(F['unlisted pronoun length'], Math.log(this.evidence.pair.target.profile(word).length));
    }
    if (this.evidence.pair.resolved) this.addSyntax(word, sink);
  }

  private addLinks(word: Node, sink: FeatureSink): void {
    const { evidence } = this;
    const { source } = evidence.pair;
    const inside = evidence.inside(word);
    if (inside > 0) {
      sink.add(F['pronoun linked'], inside);
      sink.add(F['pronoun linked at all'], Math.min(1, inside * 10));
      sink.add(F['pronoun link chosen'], Number(evidence.isAlignedWith([word])));
    }
    const isArticle = (other: Node): boolean => source.is(other, Kinds.article);
    const isPronoun = (other: Node): boolean => !isArticle(other) && source.readings(other).length > 0;
    sink.add(F['pronoun taken by a pronoun'], evidence.outside(word, isPronoun));
    sink.add(F['pronoun taken by an article'], evidence.outside(word, isArticle));
    sink.add(F['pronoun taken'], evidence.outside(word));
  }

  private addPlace(word: Node, sink: FeatureSink): void {
    const { evidence, expected, pronoun } = this;
    const { source, target } = evidence.pair;
    const [previous, next] = [source.neighbour(pronoun, -1), source.neighbour(pronoun, 1)];
    sink.add(F['pronoun distance'], expected.distanceTo(word));
    sink.add(F['pronoun near the words before'], expected.support(word, -1));
    sink.add(F['pronoun near the words after'], expected.support(word, 1));
    sink.add(F['pronoun after the same word'], evidence.link(previous, target.neighbour(word, -1)));
    sink.add(
      BEFORE_SAME_WORD[this.originals[0].kind],
      Math.max(evidence.link(next, target.neighbour(word, 1)), evidence.link(next, target.neighbour(word, 2))),
    );
    sink.add(F['pronoun starts both sentences'], Number(pronoun.ord <= 2 && word.ord <= 2));
  }

  private addAgreement(readings: readonly Pronoun[], sink: FeatureSink): void {
    const { original, reading } = closestReadings(this.originals, readings);
    const gendered = original.genders !== undefined && !original.genders.includes('neuter');
    sink.add(BECOMES[original.kind][reading.kind]);
    sink.add(F['pronoun person differs'], Number((original.person ?? 3) !== (reading.person ?? original.person ?? 3)));
    sink.add(F['pronoun number differs'], Number(differ(original.number, reading.number)));
    sink.add(F['pronoun number agrees'], Number(original.number !== undefined && original.number === reading.number));
    if (gendered && reading.genders)
      sink.add(sharesGender(original, reading) ? F['pronoun sex agrees'] : F['pronoun sex differs']);
    sink.add(F['pronoun role differs'], Number(original.subject !== readings.some(({ subject }) => subject)));
    for (const other of this.chain) {
      const agrees = other.readings.some((a) => readings.some((b) => agree(a, b) && sharesGender(a, b)));
      const feature = agrees ? F['pronoun agrees with its chain'] : F['pronoun disagrees with its chain'];
      sink.add(feature, 1 / (this.chain.length + 1));
    }
  }

  private addForm(word: Node, sink: FeatureSink): void {
    const { target } = this.evidence.pair;
    sink.add(F['pronoun joined to a word'], Number(target.possibleReadings(word).length === 0));
    sink.add(AFTER[this.originals[0].kind][target.kind(target.neighbour(word, -1))]);
    for (const { kind, anywhere, beforeContent } of HOMONYMS) {
      if (!target.is(word, kind)) continue;
      sink.add(anywhere);
      sink.add(beforeContent, Number(target.isContent(target.neighbour(word, 1))));
    }
  }

  private addSyntax(word: Node, sink: FeatureSink): void {
    const { evidence, pronoun } = this;
    const { source, target } = evidence.pair;
    const relation = coarseRelation(word);
    const governors = evidence.link(source.parentOf(pronoun), target.parentOf(word));
    sink.add(TAGGED[coarseTag(word)]);
    sink.add(relation === coarseRelation(pronoun) ? F['pronoun related as in source'] : RELATED[relation]);
    sink.add(F['pronoun governors linked'], governors);
    sink.add(F['pronoun governor linked at all'], Math.min(1, 10 * governors));
    addResolverFeatures(evidence, { first: word, last: word }, word, sink);
  }
}

/** The two readings that are most alike: by kind first, then by person and number. */
function closestReadings(
  originals: readonly Pronoun[],
  readings: readonly Pronoun[],
): { original: Pronoun; reading: Pronoun } {
  let closest = { original: originals[0], reading: readings[0], likeness: -1 };
  for (const original of originals) {
    for (const reading of readings) {
      const likeness = 2 * Number(original.kind === reading.kind) + Number(agree(original, reading));
      if (likeness > closest.likeness) closest = { original, reading, likeness };
    }
  }
  return closest;
}

function differ<T>(a: T | undefined, b: T | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

function agree(a: Pronoun, b: Pronoun): boolean {
  return !differ(a.person, b.person) && !differ(a.number, b.number);
}

function sharesGender(a: Pronoun, b: Pronoun): boolean {
  return !a.genders || !b.genders || a.genders.some((gender) => b.genders?.includes(gender));
}
