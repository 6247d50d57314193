import { isHuman, isPluralNoun, type Kind, kindOfNoun, listedKind, singularOf } from '../english/nouns.ts';
import {
  DEMONSTRATIVES,
  FAMILIES,
  type Family,
  INDEFINITE_PERSONS,
  INDEFINITE_THINGS,
  PLURAL_QUANTIFIERS,
  REPORTING_VERBS,
  SPEECH_PARTICIPANTS,
} from '../english/words.ts';
import { type Name, readName } from './names.ts';
import { at, isNominal, isNoun, type Token } from './tokens.ts';

/** An `attribute` follows a preposition after a noun; an `oblique` follows any other preposition. */
export type Role = 'subject' | 'object' | 'predicate' | 'possessor' | 'oblique' | 'attribute' | 'other';

/** A noun phrase or a pronoun. Positions count the tokens of its sentence, and `end` is the last of them. */
export interface Phrase {
  tokens: readonly Token[];
  start: number;
  end: number;
  head: number;
  /** A `deictic` is "I", "you" or a bare "this": it fills a role, but is no antecedent. */
  form: 'noun' | 'coordination' | 'pronoun' | 'deictic';
  family?: Family;
  name?: Name;
  kind: Kind;
  plural: boolean;
  role: Role;
  /** The phrase that this one is a possessor, an attribute or a conjunct of. */
  parent?: Phrase;
  /** The phrase that this one renames, as "the mayor" does in "Ann Lee, the mayor,". */
  apposedTo?: Phrase;
  clause?: Clause;
}

export interface Clause {
  subject?: Phrase;
  /** The lemma of its main verb. */
  verb?: string;
  /** It is a relative clause, or opens with a word such as "if". */
  subordinate: boolean;
}

export function isReflexive({ tokens, head }: Phrase): boolean {
  return tokens[head].text.includes('sel');
}

export function isSpeaker({ role, clause }: Phrase): boolean {
  return role === 'subject' && REPORTING_VERBS.has(clause?.verb ?? '');
}

/** The simple phrases of a sentence in order: each ends at its noun, and follows its possessor. */
export function simplePhrases(tokens: readonly Token[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let position = 0; position < tokens.length; position++) {
    const phrase = pronounAt(tokens, position) ?? nounPhraseAt(tokens, position);
    if (!phrase) continue;
    const possessor = phrases.at(-1);
    position = phrase.end;
    if (at(tokens, position + 1).tag === 'GEN') phrase.role = 'possessor';
    if (possessor?.role === 'possessor' && phrase.form === 'noun' && possesses(possessor, phrase)) {
      possessor.parent = phrase;
      phrase.start = possessor.start;
    }
    phrases.push(phrase);
  }
  return phrases;
}

function possesses(possessor: Phrase, { start, tokens }: Phrase): boolean {
  return start === possessor.end + (tokens[possessor.end].tag === 'POSS' ? 1 : 2);
}

function singleWord(tokens: readonly Token[], position: number, form: Phrase['form']): Phrase {
  const role = tokens[position].tag === 'POSS' ? 'possessor' : 'other';
  return { tokens, start: position, end: position, head: position, form, kind: 'thing', plural: false, role };
}

function pronounAt(tokens: readonly Token[], position: number): Phrase | undefined {
  const { text, tag, node } = tokens[position];
  if (node.form === 'US' || (node.form === 'IT' && at(tokens, position - 1).tag === 'DET')) return undefined;
  const family = FAMILIES.get(text);
  if (family) return { ...singleWord(tokens, position, 'pronoun'), family, plural: family === 'they' };
  if (SPEECH_PARTICIPANTS.has(text) || tag === 'POSS') return singleWord(tokens, position, 'deictic');
  if (INDEFINITE_PERSONS.has(text)) return { ...singleWord(tokens, position, 'noun'), kind: 'person' };
  if (INDEFINITE_THINGS.has(text)) return singleWord(tokens, position, 'noun');
  if (tag !== 'PRON' || !DEMONSTRATIVES.has(text)) return undefined;
  const plural = PLURAL_QUANTIFIERS.has(text);
  return { ...singleWord(tokens, position, plural ? 'noun' : 'deictic'), plural };
}

function nounPhraseAt(tokens: readonly Token[], start: number): Phrase | undefined {
  const determined = tokens[start].tag === 'DET';
  const first = determined ? start + 1 : start;
  let last = first - 1;
  while (continuesPhrase(tokens, first, last + 1)) last++;
  const lastNoun = first + tokens.slice(first, last + 1).findLastIndex(isNoun);
  if (lastNoun >= first) return describeNoun(Object.assign(singleWord(tokens, lastNoun, 'noun'), { start }), first);
  // No noun: "the poor", "many of", "the two".
  const { text, tag } = at(tokens, last);
  const partitive = at(tokens, last + 1).text === 'of' && (PLURAL_QUANTIFIERS.has(text) || tag === 'NUM');
  if (last < start || !(partitive || (determined && last >= first))) return undefined;
  const plural = PLURAL_QUANTIFIERS.has(text) || (tag === 'NUM' && text !== 'one');
  return {
    ...singleWord(tokens, last, 'noun'),
    start,
    plural,
    kind: plural ? 'thing' : (listedKind(text) ?? (/^(one|other)$/.test(text) ? 'agent' : 'thing')),
  };
}

/** Longer runs of nouns are lists or tables. */
const LONGEST_PHRASE = 12;

function continuesPhrase(tokens: readonly Token[], first: number, position: number): boolean {
  const [before, token, after] = [position - 1, position, position + 1].map((place) => at(tokens, place));
  if (position - first >= LONGEST_PHRASE || FAMILIES.has(token.text)) return false;
  const started = position > first;
  if (started && isNoun(before)) {
    if (!isNoun(token)) return token.tag === 'ADJ' && after.text === '-';
    if (before.tag === 'NOUN' && token.tag === 'PROPN' && !introducesName(before.text)) return false;
    const pluralBefore = before.tag === 'NOUN' && isPluralNoun(before.text);
    const dateFollows = token.tag === 'PROPN' && listedKind(token.text) === 'time';
    return !dateFollows && !(pluralBefore && isPluralNoun(token.text));
  }
  if (token.tag === 'ADV') return after.tag === 'ADJ' && (started || before.tag === 'DET' || before.tag === 'POSS');
  if (token.text === ',' || token.text === 'and') return started && before.tag === 'ADJ' && after.tag === 'ADJ';
  return isNominal(token);
}

/** As in "striker Kane" or "the search company Google", but not in "that night Ann left". */
function introducesName(noun: string): boolean {
  const kind = kindOfNoun(noun);
  return kind !== 'thing' && kind !== 'time';
}

/** Adds number, kind and name to a phrase whose words after the determiner start at `first`. */
function describeNoun(phrase: Phrase, first: number): Phrase {
  const { tokens, start, end } = phrase;
  const { text, tag } = tokens[end];
  const determined = first > start;
  if (tag === 'NOUN') {
    const plural = isPluralNoun(text);
    return Object.assign(phrase, { plural, kind: kindOfNoun(plural ? singularOf(text) : text) });
  }
  let nameStart = end;
  while (nameStart > first && tokens[nameStart - 1].tag === 'PROPN') nameStart--;
  const descriptor = nameStart > first ? kindOfNoun(tokens[nameStart - 1].text) : 'thing';
  const name = readName(tokens.slice(nameStart, end + 1), determined && nameStart === first);
  const kind = isHuman(descriptor) && !isHuman(name.kind) ? descriptor : name.kind;
  const plural = isPluralNoun(text) && !name.title && (determined || isHuman(kindOfNoun(singularOf(text))));
  // As in Universal Dependencies, a person's name is headed by its first word.
  const head = isHuman(kind) || name.likelyGender ? end + 1 - name.words.length : end;
  return Object.assign(phrase, { head, name, kind, plural });
}
