import type { Node, Sentence } from '../../document/model.ts';
import type { Role } from '../../languages/grammar/pronoun-grammar.ts';
import type { Pronoun } from '../../languages/language.ts';
import { listedForm, listedLanguage, pronounReadings } from '../../languages/registry.ts';
import { isTagged } from '../../languages/word-kind.ts';
import { tagForms } from '../../resolve/english/tagger.ts';

const english = listedLanguage('en');

/** An English pronoun of any person or kind, as it is used in its sentence. */
export interface PronounUse {
  word: Node;
  reading: Pronoun;
  role: Role;
}

const tagsBySentence = new WeakMap<Sentence, readonly string[]>();

/** A Universal Dependencies tag for each word: the sentence's own, or else a tagger's. */
export function tagsOf(sentence: Sentence): readonly string[] {
  let tags = tagsBySentence.get(sentence);
  if (!tags) {
    const { words } = sentence;
    tags = words.some(isTagged)
      ? words.map(({ upos }) => upos)
      : tagForms(words.map(({ form }) => form.replaceAll('’', "'"))).map(({ tag }) => tag);
    tagsBySentence.set(sentence, tags);
  }
  return tags;
}

/** Capitals make "IT" and "US" abbreviations, unless the whole sentence is in capitals. */
export function englishReadings(sentence: Sentence, word: Node): readonly Pronoun[] {
  const listed = english.pronouns.get(listedForm(word.form));
  if (!listed) return [];
  const isShouted = (): boolean => !sentence.words.some(({ form }) => /\p{Ll}/u.test(form));
  return pronounReadings(english, word.form).length > 0 || isShouted() ? listed : [];
}

export function isThirdPerson({ person }: Pronoun): boolean {
  return person === 3;
}

const usesBySentence = new WeakMap<Sentence, readonly PronounUse[]>();

export function pronounUses(sentence: Sentence): readonly PronounUse[] {
  let uses = usesBySentence.get(sentence);
  if (!uses) {
    uses = sentence.words.flatMap((word) => useOf(sentence, word) ?? []);
    usesBySentence.set(sentence, uses);
  }
  return uses;
}

const STARTS_NOUN_PHRASE = ['NOUN', 'PROPN', 'ADJ', 'NUM'];

function useOf(sentence: Sentence, word: Node): PronounUse | undefined {
  const readings = englishReadings(sentence, word);
  if (readings.length === 0) return undefined;
  const tags = tagsOf(sentence);
  if (readings[0].kind === 'demonstrative' && STARTS_NOUN_PHRASE.includes(tags[word.ord])) return undefined;
  const possessive = readings.find(({ kind }) => kind === 'possessive');
  if (possessive && (readings.length === 1 || isPossessiveHer(sentence, word))) {
    return { word, reading: possessive, role: 'attribute' };
  }
  const [reading] = readings;
  if (reading.subject && isSubject(sentence, word)) return { word, reading, role: 'subject' };
  return { word, reading, role: tags[word.ord - 2] === 'ADP' ? 'oblique' : 'object' };
}

function isPossessiveHer(sentence: Sentence, word: Node): boolean {
  if (word.xpos.startsWith('PRP')) return word.xpos === 'PRP$';
  if (word.feats !== '_') return word.feats.includes('Poss=Yes');
  const tags = tagsOf(sentence);
  const next = tags[word.ord];
  const modifiesLaterNoun = ['VERB', 'ADV'].includes(next) && ['NOUN', 'ADJ'].includes(tags[word.ord + 1]);
  return STARTS_NOUN_PHRASE.includes(next) || modifiesLaterNoun;
}

/** Verbs after which a pronoun may well start a clause without "that". */
const TAKES_CLAUSE =
  /^(?:sa(?:y|ys|id|ying)|th(?:ink|inks|ought)|kn[eo]ws?|believe[sd]?|hope[sd]?|guess|mean[st]?|wish(?:ed)?|suppose[sd]?|hear[ds]?|bet|added|claim(?:s|ed)|announced|confirmed|feels?|felt)$/;
const OPENS_CLAUSE = /^(?:as|before|after|since|until|till|than|because|if|that|so|while|whether|once)$/;
const MAIN_VERB_AUXILIARY = /^(?:have|has|had|do|does|did|be|being|been|having)$/;

function isSubject(sentence: Sentence, word: Node): boolean {
  if (!/^(?:it|you|this|that)$/i.test(word.form)) return true;
  if (sentence.syntax !== 'placeholder' && /^(?:nsubj|expl|obj|iobj|obl|nmod)/.test(word.deprel)) {
    return /^(?:nsubj|expl)/.test(word.deprel);
  }
  const tags = tagsOf(sentence);
  const before = listedForm(sentence.words[word.ord - 2]?.form ?? '');
  const tagBefore = tags[word.ord - 2];
  const [verb] = verbsAfter(sentence, word);
  if (verb && tags[verb.ord - 1] === 'AUX' && !/^be(?:ing)?$/i.test(verb.form)) return true;
  if (tagBefore === 'VERB') return verb !== undefined && TAKES_CLAUSE.test(before);
  if (tagBefore === 'ADP') return OPENS_CLAUSE.test(before) && verb !== undefined;
  if (tagBefore !== 'AUX' || !MAIN_VERB_AUXILIARY.test(before)) return true;
  // "Has it gone?" starts with its auxiliary, and "I have it" does not.
  return verb !== undefined || !['PRON', 'NOUN', 'PROPN', 'AUX', 'PART', 'ADV'].includes(tags[word.ord - 3]);
}

/** The auxiliaries and the main verb that follow a word, with nothing but adverbs and negations between. */
export function verbsAfter(sentence: Sentence, word: Node): Node[] {
  const tags = tagsOf(sentence);
  const verbs: Node[] = [];
  for (let position = word.ord; position < tags.length; position++) {
    const next = sentence.words[position];
    const isContracted = /^['’](?:s|d|ll|re|ve)$/i.test(next.form);
    if (tags[position] === 'VERB' && !isContracted) return [...verbs, next];
    if (tags[position] === 'AUX' || isContracted) verbs.push(next);
    else if (tags[position] !== 'ADV' && !/^(?:not|n['’]t|all|both)$/i.test(next.form)) break;
  }
  return verbs;
}
