import { wordsIn } from '../../document/alignment.ts';
import type { Entity, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import type { Pronoun } from '../../languages/language.ts';
import { isProDrop, pronounReadings } from '../../languages/registry.ts';
import { isPunctuation, isTagged } from '../../languages/word-kind.ts';
import type { Context, Evidence } from './evidence.ts';
import { type ChainProfile, PronounFeatures } from './pronoun-features.ts';
import type { Option } from './ranker.ts';
import type { Side } from './side.ts';

/** Unlinked pronouns further than this from the expected place are not considered. */
const WINDOW = 25;

export function isPronounMention({ words, context }: Evidence): boolean {
  return words.length === 1 && context.source.readings(words[0]).length > 0;
}

/** The target words that a pronoun might become. A verb or an article is never among them. */
export function pronounOptions(evidence: Evidence, chain: ChainProfile): Option[] {
  const { links, target } = evidence.context;
  const words = wordsIn(target.document, links.beadOf(evidence.words[0]).target);
  const features = new PronounFeatures(evidence, chain, words);
  return words.flatMap((word, position) => {
    const isLinked = evidence.inside(word) > 0;
    if (!isLinked && Math.abs(position - features.expectedPosition) > WINDOW) return [];
    const readings = possibleReadings(evidence, word);
    if (readings.length === 0 && !(isLinked && mayBeUnlistedPronoun(evidence, word))) return [];
    return [{ words: [word], features: [features.of(position, readings)] }];
  });
}

/** Whether the translator has put a name or a noun in the pronoun's place. */
export function isSpelledOut(evidence: Evidence): boolean {
  const { links, target } = evidence.context;
  return links.counterparts(evidence.words[0]).some((word) => {
    if (isEmptyNode(word) || links.into(word).length > 1) return false;
    if (isTagged(word)) return word.upos === 'NOUN' || word.upos === 'PROPN';
    if (target.is(word, 'capital') && word.ord > 1) return true;
    const previous = target.neighbour(word, -1);
    return (
      target.isContent(word) &&
      target.is(previous, 'article', 'determiner') &&
      previous !== undefined &&
      !isObjectForm(target, previous)
    );
  });
}

/** The target pronouns that an entity's pronouns are surely linked with: they show its gender and number there. */
export function chainProfile({ links, source, target }: Context, entity: Entity): ChainProfile {
  return entity.mentions.flatMap(({ nodes, head }) => {
    if (nodes.length > 1 || source.readings(head).length === 0) return [];
    const counterparts = links.counterparts(head).map((word) => ({ origin: head, readings: target.readings(word) }));
    return counterparts.filter(({ readings }) => readings.length > 0);
  });
}

function isObjectForm(side: Side, word: Node): boolean {
  return side.readings(word).some(({ kind }) => kind === 'personal');
}

function possibleReadings(evidence: Evidence, word: Node): readonly Pronoun[] {
  const { source, target } = evidence.context;
  const readings = target.readings(word);
  if (readings.length === 0) return isTagged(word) && word.upos !== 'VERB' ? [] : cliticReadings(target, word);
  if (isTagged(word))
    return word.deprel.startsWith('det') ? readings.filter(({ kind }) => kind !== 'demonstrative') : readings;
  if (!target.is(word, 'article')) return readings;
  const originals = source.readings(evidence.words[0]);
  const next = target.neighbour(word, 1);
  const startsClause = target.is(target.neighbour(word, -1), 'comma', 'preposition');
  if (originals.some(({ kind }) => kind === 'relative') && startsClause) return readings;
  const isArticle =
    target.is(next, 'capital', 'number', 'possessive') ||
    translatesNoun(evidence.context, next) ||
    originals.every(({ kind }) => kind === 'possessive');
  // An object form, such as French "le", cannot stand for "he" or "they".
  const onlySubject = originals.every(({ subject, genders }) => subject && !genders?.includes('neuter'));
  return isArticle ? [] : readings.filter(({ kind, subject }) => subject || !onlySubject || kind !== 'personal');
}

/** Whether a target word is linked with a source word that follows an article or the like. */
function translatesNoun({ links, source, target }: Context, word: Node | undefined): boolean {
  if (!word || !target.isContent(word)) return false;
  return links.into(word).some((link) => source.is(source.neighbour(link.source, -1), 'article'));
}

/** Some tokenizers leave a pronoun joined to its neighbour: "qu'il", "dit-elle". */
function cliticReadings({ language }: Side, { form }: Node): readonly Pronoun[] {
  const parts = form.split(/(?<=['’])|-/);
  if (parts.length === 1) return [];
  const isPlain = (part: string): boolean => !language?.wordClasses.get(part.toLowerCase())?.includes('article');
  return [parts[0], parts[parts.length - 1]].filter(isPlain).flatMap((part) => pronounReadings(language, part));
}

/** Lists are not complete, and many languages have none. A word that translates nothing else may be a pronoun. */
function mayBeUnlistedPronoun(evidence: Evidence, word: Node): boolean {
  const { source, target } = evidence.context;
  if (isPunctuation(word) || target.knowsPronouns(word)) return false;
  const mayBeDropped =
    isProDrop(target.document.language) && source.readings(evidence.words[0]).some(({ subject }) => subject);
  return evidence.outside(word) < (mayBeDropped ? 0.2 : 0.5);
}
