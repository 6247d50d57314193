import type { FeatureSink } from '../../learn/linear/numbered.ts';
import type { Evidence } from './evidence.ts';
import { FEATURES, type Option } from './features.ts';
import { hostOptions } from './host-options.ts';
import { phraseOptions } from './phrase-options.ts';
import { type ChainProfile, PRONOUN_KINDS } from './pronoun-features.ts';
import { isSpelledOut, pronounOptions } from './pronoun-options.ts';
import { ExpectedPlace } from './pronoun-place.ts';
import { isDroppable, likelyReadings, ROLES, roleOf } from './source-pronoun.ts';
import { coarseRelation, coarseTag, RELATIONS, TAGS } from './syntax.ts';
import { KINDS, Kinds } from './word-profile.ts';

const F = FEATURES.named(
  'pronoun spelled out',
  'no counterpart for a phrase',
  'no counterpart, by length',
  'no counterpart, by root of length',
  'no counterpart for a name',
  'no counterpart for a clause',
  'no counterpart for a neuter',
  'no counterpart, by links of the mention',
  'no counterpart, by links around it',
);
const NONE_AFTER = FEATURES.family(KINDS, (kind) => `no counterpart after ${kind}`);
const NONE_BEFORE = FEATURES.family(KINDS, (kind) => `no counterpart before ${kind}`);
const NONE_FOR_PRONOUN = FEATURES.family(PRONOUN_KINDS, (kind) => `no counterpart for ${kind}`);
const NONE_FOR_DROPPABLE = FEATURES.family(ROLES, (role) => `no counterpart for a droppable ${role}`);
const NONE_FOR_TAG = FEATURES.family(TAGS, (tag) => `no counterpart for a head tagged ${tag}`);
const NONE_FOR_RELATION = FEATURES.family(RELATIONS, (relation) => `no counterpart for a head that is ${relation}`);

/** So many words on each side show whether a mention's surroundings were translated. */
const SURROUNDINGS = 3;

/** All that the ranker chooses from for a mention that has words. */
export interface Choice {
  options: Option[];
  /** The group of features of the choice of no place. */
  none: number;
}

export function describeChoice(evidence: Evidence, chain: ChainProfile, sink: FeatureSink): Choice {
  const options = evidence.isPronoun ? optionsForPronoun(evidence, chain, sink) : phraseOptions(evidence, sink);
  if (evidence.isPronoun) addNoPronoun(evidence, sink);
  else addNoPhrase(evidence, sink);
  addNoCounterpart(evidence, sink);
  return { options, none: sink.endGroup() };
}

function optionsForPronoun(evidence: Evidence, chain: ChainProfile, sink: FeatureSink): Option[] {
  const { target } = evidence.pair;
  const expected = new ExpectedPlace(evidence);
  const options = pronounOptions(evidence, chain, expected, sink);
  const role = roleOf(evidence);
  if (role && isDroppable(role, target.typology)) options.push(...hostOptions(evidence, role, expected, sink));
  if (!isSpelledOut(evidence)) return options;
  sink.add(F['pronoun spelled out']);
  const spelledOut = sink.endGroup();
  const linked = [...evidence.anchors.keys()].map((word) => (word.deprel === 'det' ? target.parentOf(word) : word));
  const nouns = linked.filter((word) => word !== undefined).filter((word) => target.isContent(word));
  for (const { first, last, groups } of phraseOptions(evidence, sink)) {
    if (nouns.some(({ sentence, ord }) => sentence === first.sentence && first.ord <= ord && ord <= last.ord))
      options.push({ first, last, groups: [...groups, spelledOut] });
  }
  return options;
}

function addNoPhrase({ words, mention, pair: { source } }: Evidence, sink: FeatureSink): void {
  sink.add(F['no counterpart for a phrase']);
  sink.add(F['no counterpart, by length'], Math.log(words.length));
  sink.add(F['no counterpart, by root of length'], Math.sqrt(words.length));
  sink.add(F['no counterpart for a name'], Number(source.is(mention.head, Kinds.capital)));
  sink.add(F['no counterpart for a clause'], Number(words.some((word) => source.is(word, Kinds.auxiliary))));
  sink.add(NONE_AFTER[source.kind(source.neighbour(words[0], -1))]);
  sink.add(NONE_BEFORE[source.kind(source.neighbour(words[words.length - 1], 1))]);
}

function addNoPronoun(evidence: Evidence, sink: FeatureSink): void {
  const [{ kind, genders }] = likelyReadings(evidence);
  const role = roleOf(evidence);
  sink.add(NONE_FOR_PRONOUN[kind]);
  sink.add(F['no counterpart for a neuter'], Number(genders?.includes('neuter') ?? false));
  if (role && isDroppable(role, evidence.pair.target.typology)) sink.add(NONE_FOR_DROPPABLE[role]);
}

function addNoCounterpart({ words, mention, pair }: Evidence, sink: FeatureSink): void {
  const { links, source, resolved } = pair;
  const [first, last] = [words[0], words[words.length - 1]];
  const around = source
    .sentenceOf(first)
    .words.slice(Math.max(0, first.ord - 1 - SURROUNDINGS), last.ord + SURROUNDINGS);
  const linkedShare = (some: typeof words): number =>
    some.reduce((total, word) => total + (links.from(word).at(0)?.probability ?? 0), 0) / some.length;
  sink.add(F['no counterpart, by links of the mention'], linkedShare(words));
  sink.add(F['no counterpart, by links around it'], linkedShare(around));
  if (!resolved) return;
  sink.add(NONE_FOR_TAG[coarseTag(mention.head)]);
  sink.add(NONE_FOR_RELATION[coarseRelation(mention.head)]);
}
