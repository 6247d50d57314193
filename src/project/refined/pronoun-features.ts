import { wordsIn } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import type { Pronoun } from '../../languages/language.ts';
import { isProDrop } from '../../languages/registry.ts';
import { maxBy, sum } from '../../support/collections.ts';
import type { Evidence } from './evidence.ts';
import type { Features } from './ranker.ts';
import type { Side } from './side.ts';

export type ChainProfile = readonly { origin: Node; readings: readonly Pronoun[] }[];

/** How many words on each side of a pronoun show where its counterpart should be. */
const CONTEXT_WORDS = 4;
/** So many of the chain's pronouns are asked for their gender and number. */
const CHAIN_SAMPLE = 12;

/** Describes the target words of a bead as counterparts of one source pronoun. */
export class PronounFeatures {
  /** Where the counterparts of the pronoun's neighbours put it, as an index of `words`. */
  readonly expectedPosition: number;
  private readonly pronoun: Node;
  private readonly originals: readonly Pronoun[];
  private readonly chain: ChainProfile;
  /** Where each linked neighbour went, with its offset from the pronoun. */
  private readonly landmarks: { offset: number; position: number; strength: number }[] = [];

  constructor(
    private readonly evidence: Evidence,
    chain: ChainProfile,
    private readonly words: readonly Node[],
  ) {
    const { links, source } = evidence.context;
    this.pronoun = evidence.words[0];
    this.originals = likelyReadings(source, this.pronoun);
    this.chain = chain.slice(0, CHAIN_SAMPLE).filter(({ origin }) => origin !== this.pronoun);
    for (let offset = -CONTEXT_WORDS; offset <= CONTEXT_WORDS; offset++) {
      const neighbour = offset === 0 ? undefined : source.neighbour(this.pronoun, offset);
      for (const { target, probability } of neighbour ? links.from(neighbour) : []) {
        this.landmarks.push({ offset, position: words.indexOf(target), strength: probability / Math.abs(offset) });
      }
    }
    const sourceWords = wordsIn(source.document, links.beadOf(this.pronoun).source);
    const nearest = maxBy(this.landmarks, ({ strength }) => strength);
    this.expectedPosition = nearest
      ? nearest.position - nearest.offset
      : (sourceWords.indexOf(this.pronoun) / sourceWords.length) * words.length;
  }

  of(position: number, readings: readonly Pronoun[]): Features {
    const word = this.words[position];
    return [...this.linkFeatures(word), ...this.placeFeatures(position), ...this.formFeatures(word, readings)];
  }

  private linkFeatures(word: Node): Features {
    const { evidence } = this;
    const { source } = evidence.context;
    const isPronoun = (other: Node): boolean => !source.is(other, 'article') && source.readings(other).length > 0;
    return [
      ['pronoun linked', evidence.inside(word)],
      ['pronoun linked at all', Math.min(1, evidence.inside(word) * 10)],
      ['pronoun link chosen', Number(evidence.isAlignedWith([word]))],
      ['pronoun taken by a pronoun', evidence.outside(word, isPronoun)],
      ['pronoun taken by an article', evidence.outside(word, (other) => source.is(other, 'article'))],
      ['pronoun taken', evidence.outside(word)],
    ];
  }

  private placeFeatures(position: number): Features {
    const { evidence, pronoun, words } = this;
    const { source, target } = evidence.context;
    const word = words[position];
    const inSameClause = (other: number): boolean =>
      !words
        .slice(Math.min(position, other) + 1, Math.max(position, other))
        .some((between) => target.is(between, 'comma', 'stop', 'coordinator', 'subordinator'));
    const support = (side: number): number =>
      sum(this.landmarks, ({ offset, position: other, strength }) =>
        Math.sign(offset) === side && other !== position && inSameClause(other)
          ? strength / Math.sqrt(Math.abs(other - position))
          : 0,
      );
    const kind = this.originals[0].kind;
    const nextTogether = Math.max(
      ...[1, 2].map((offset) => evidence.link(source.neighbour(pronoun, 1), target.neighbour(word, offset))),
    );
    return [
      ['pronoun distance', Math.log(1 + Math.abs(position - this.expectedPosition))],
      ['pronoun near the words before', support(-1)],
      ['pronoun near the words after', support(1)],
      ['pronoun after the same word', evidence.link(source.neighbour(pronoun, -1), target.neighbour(word, -1))],
      [`${kind} before the same word`, nextTogether],
      ['pronoun starts both sentences', Number(pronoun.ord <= 2 && word.ord <= 2)],
    ];
  }

  private formFeatures(word: Node, readings: readonly Pronoun[]): Features {
    const { target } = this.evidence.context;
    if (readings.length === 0)
      return [
        ['unlisted pronoun', 1],
        ['unlisted pronoun length', Math.log(word.form.length)],
      ];
    const pairs = this.originals.flatMap((original) => readings.map((reading) => ({ original, reading })));
    const { original, reading } =
      maxBy(
        pairs,
        ({ original, reading }) => 2 * Number(original.kind === reading.kind) + Number(agree(original, reading)),
      ) ?? pairs[0];
    const gendered = original.genders !== undefined && !original.genders.includes('neuter');
    const agreeing = this.chain.filter((other) =>
      other.readings.some((a) => readings.some((b) => agree(a, b) && sharesGender(a, b))),
    );
    const features: Features = [
      [`${original.kind} to ${reading.kind}`, 1],
      ['pronoun person differs', Number((original.person ?? 3) !== (reading.person ?? original.person ?? 3))],
      ['pronoun number differs', Number(differ(original.number, reading.number))],
      ['pronoun number agrees', Number(original.number !== undefined && original.number === reading.number)],
      ['pronoun sex differs', Number(gendered && !sharesGender(original, reading))],
      ['pronoun sex agrees', Number(gendered && reading.genders !== undefined && sharesGender(original, reading))],
      ['pronoun role differs', Number(original.subject !== readings.some(({ subject }) => subject))],
      ['pronoun disagrees with its chain', (this.chain.length - agreeing.length) / (this.chain.length + 1)],
      ['pronoun agrees with its chain', agreeing.length / (this.chain.length + 1)],
      ['pronoun joined to a word', Number(target.readings(word).length === 0)],
      [`${original.kind} after ${target.kinds(target.neighbour(word, -1))[0]}`, 1],
    ];
    for (const kind of ['article', 'determiner', 'preposition', 'subordinator', 'contraction', 'auxiliary'] as const) {
      if (target.is(word, kind))
        features.push(
          [`pronoun may be ${kind}`, 1],
          [`pronoun may be ${kind} before content`, Number(target.isContent(target.neighbour(word, 1)))],
        );
    }
    return features;
  }
}

/** Describes the choice of no counterpart for a pronoun. */
export function noPronounFeatures({ words: [pronoun], context }: Evidence): Features {
  const [{ kind, subject, genders }] = likelyReadings(context.source, pronoun);
  return [
    [`no counterpart for ${kind}`, 1],
    ['no counterpart for a neuter', Number(genders?.includes('neuter') ?? false)],
    [
      'no counterpart for a dropped subject',
      Number(kind === 'personal' && subject && isProDrop(context.target.document.language)),
    ],
  ];
}

/** Settles "her" and "that" by their neighbours. */
function likelyReadings(side: Side, word: Node): readonly Pronoun[] {
  const readings = side.readings(word);
  const previous = side.neighbour(word, -1);
  const fitting = readings.filter(({ kind }) => {
    if (kind === 'possessive') return side.isContent(side.neighbour(word, 1));
    if (kind === 'relative') return side.isContent(previous) || side.is(previous, 'comma');
    return false;
  });
  return fitting.length > 0 ? fitting : readings;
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
