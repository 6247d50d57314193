import type { Entity, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import type { Pronoun } from '../../languages/language.ts';
import { pronounReadings } from '../../languages/registry.ts';
import { isTagged } from '../../languages/word-kind.ts';
import type { FeatureSink } from '../../learn/linear/numbered.ts';
import type { ClassifiedText } from './classified-text.ts';
import type { Evidence, IndexedPair } from './evidence.ts';
import { FEATURES, type Option } from './features.ts';
import { type ChainProfile, PRONOUN_KINDS, PronounFeatures } from './pronoun-features.ts';
import type { ExpectedPlace } from './pronoun-place.ts';
import { likelyReadings } from './source-pronoun.ts';
import { Kinds, kindSet, PUNCTUATION } from './word-profile.ts';

/** So many of the chain's pronouns are asked for their gender and number. */
const CHAIN_SAMPLE = 12;
const AFTER_ARTICLE = kindSet('capital', 'number', 'possessive');
const JOINS_WORDS = /['’-]/;

const MARKERS = ['article', 'contraction', 'pronoun', 'particle'] as const;
const [MARKED_BEFORE, MARKED_AFTER] = ['before', 'after'].map((side) =>
  FEATURES.grid(PRONOUN_KINDS, MARKERS, (kind, marker) => `${kind} with the ${marker} ${side} it`),
);
const MARKER = FEATURES.named('marker linked inside', 'marker linked outside', 'marker in the resolved span');

/** The target words that a pronoun might become. A verb or an article is never among them. */
export function pronounOptions(
  evidence: Evidence,
  chain: ChainProfile,
  expected: ExpectedPlace,
  sink: FeatureSink,
): Option[] {
  const features = new PronounFeatures(evidence, chain, expected);
  const options: Option[] = [];
  for (const word of expected.words()) {
    const readings = possibleReadings(evidence, word);
    if (readings.length === 0 && !mayBeUnlistedPronoun(evidence, word)) continue;
    features.add(word, readings, sink);
    const group = sink.endGroup();
    options.push({ first: word, last: word, groups: [group] });
    if (evidence.pair.resolved) options.push(...markedOptions(evidence, word, group, sink));
  }
  return options;
}

/** A pronoun may be two words: Portuguese "o seu", French "ce qui", Chinese "我 的". */
function markedOptions(evidence: Evidence, word: Node, group: number, sink: FeatureSink): Option[] {
  const { target, resolved } = evidence.pair;
  const [{ kind }] = likelyReadings(evidence);
  return [-1, 1].flatMap((offset) => {
    const marker = target.neighbour(word, offset);
    const markerKind = MARKERS.find((one) => one === target.kind(marker));
    if (!marker || !markerKind) return [];
    const [first, last] = offset < 0 ? [marker, word] : [word, marker];
    sink.add((offset < 0 ? MARKED_BEFORE : MARKED_AFTER)[kind][markerKind]);
    sink.add(MARKER['marker linked inside'], evidence.inside(marker));
    // An article before a possessive is often linked with the noun.
    if (kind !== 'possessive') sink.add(MARKER['marker linked outside'], evidence.outside(marker));
    sink.add(MARKER['marker in the resolved span'], resolved?.spanProbability(first, last) ?? 0);
    return [{ first, last, groups: [group, sink.endGroup()] }];
  });
}

/** Whether the translator has put a name or a noun in the pronoun's place. */
export function isSpelledOut(evidence: Evidence): boolean {
  const { links, target } = evidence.pair;
  return links.from(evidence.words[0]).some(({ target: word }) => {
    if (isEmptyNode(word) || links.into(word).length > 1) return false;
    // "This" may become "this practice".
    const isDemonstrative = word.deprel === 'det' && evidence.readings[0].kind === 'demonstrative';
    if (isTagged(word)) return word.upos === 'NOUN' || word.upos === 'PROPN' || isDemonstrative;
    if (target.is(word, Kinds.capital) && word.ord > 1) return true;
    const previous = target.neighbour(word, -1);
    if (!previous || !target.isContent(word) || !target.is(previous, Kinds.article | Kinds.determiner)) return false;
    return !target.readings(previous).some(({ kind }) => kind === 'personal');
  });
}

/** The target pronouns that an entity's pronouns are surely linked with: they show its gender and number there. */
export function chainProfile({ links, source, target }: IndexedPair, entity: Entity): ChainProfile {
  const profile: ChainProfile[number][] = [];
  for (const { nodes, head } of entity.mentions) {
    if (nodes.length > 1 || source.readings(head).length === 0) continue;
    for (const link of links.from(head)) {
      const readings = target.readings(link.target);
      if (readings.length > 0 && profile.push({ origin: head, readings }) === CHAIN_SAMPLE) return profile;
    }
  }
  return profile;
}

function possibleReadings(evidence: Evidence, word: Node): readonly Pronoun[] {
  const { target } = evidence.pair;
  const readings = target.possibleReadings(word);
  if (readings.length === 0) return isTagged(word) && word.upos !== 'VERB' ? readings : cliticReadings(target, word);
  if (isTagged(word)) {
    if (!word.deprel.startsWith('det')) return readings;
    if (target.is(word, Kinds.article)) return [];
    return readings.filter(({ kind }) => kind !== 'demonstrative');
  }
  if (!target.is(word, Kinds.article)) return readings;
  const originals = evidence.readings;
  const next = target.neighbour(word, 1);
  const startsClause = target.is(target.neighbour(word, -1), Kinds.comma | Kinds.preposition);
  if (originals.some(({ kind }) => kind === 'relative') && startsClause) return readings;
  const isArticle =
    target.is(next, AFTER_ARTICLE) ||
    translatesNoun(evidence.pair, next) ||
    originals.every(({ kind }) => kind === 'possessive');
  // An object form, such as French "le", cannot stand for "he" or "they".
  const onlySubject = originals.every(({ subject, genders }) => subject && !genders?.includes('neuter'));
  return isArticle ? [] : readings.filter(({ kind, subject }) => subject || !onlySubject || kind !== 'personal');
}

/** Whether a target word is linked with a source word that follows an article or the like. */
function translatesNoun({ links, source, target }: IndexedPair, word: Node | undefined): boolean {
  if (!word || !target.isContent(word)) return false;
  return links.into(word).some((link) => source.is(source.neighbour(link.source, -1), Kinds.article));
}

/** Some tokenizers leave a pronoun joined to its neighbour: "qu'il", "dit-elle". */
function cliticReadings({ language }: ClassifiedText, { form }: Node): readonly Pronoun[] {
  if (form.length < 4 || !JOINS_WORDS.test(form)) return NO_READINGS;
  const parts = form.split(/(?<=['’])|-/);
  if (parts.length === 1) return NO_READINGS;
  const isPlain = (part: string): boolean => !language?.wordClasses.get(part.toLowerCase())?.includes('article');
  return [parts[0], parts[parts.length - 1]].filter(isPlain).flatMap((part) => pronounReadings(language, part));
}

const NO_READINGS: readonly Pronoun[] = [];

/** Many languages have no lists. There, a linked word that translates nothing else may be a pronoun. */
function mayBeUnlistedPronoun(evidence: Evidence, word: Node): boolean {
  const { target } = evidence.pair;
  if (target.knowsPronouns(word) || target.is(word, PUNCTUATION | Kinds.particle)) return false;
  const mayBeDropped = target.typology.proDrop && evidence.readings.some(({ subject }) => subject);
  return evidence.inside(word) > 0 && evidence.outside(word) < (mayBeDropped ? 0.2 : 0.5);
}
