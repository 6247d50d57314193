import type { Node, Sentence } from '../../document/model.ts';
import { attribute } from '../../document/node.ts';
import { TITLES } from '../english/nouns.ts';
import { type Analysis, commonTag, tagForms } from '../english/tagger.ts';
import { ARTICLES, DEMONSTRATIVES, FAMILIES, POSSESSIVES, SUBJECT_PRONOUNS, wordSet } from '../english/words.ts';

/** A word, or a part of one such as "it's". Two tags are added: POSS for "his" and GEN for the genitive "'s". */
export interface Token extends Analysis {
  node: Node;
  /** In lower case, with straight apostrophes and quotation marks. */
  text: string;
  capitalized: boolean;
}

const EDGE = { text: '', lemma: '', tag: 'EDGE', capitalized: false };
const CLITIC = /^(.*\p{L})(n't|'(?:s|re|ll|ve|d|m))$/iu;
const BRACKETS = new Map([
  ['-LRB-', '('],
  ['-RRB-', ')'],
]);
const FILLERS = wordSet('um uh er erm hm hmm mm mhm oh ah ha huh hey yeah yep yes okay ok alright wow please');
const MODALS = wordSet("would could should must might shall 'll n't");
const BEFORE_CONTRACTED_VERB = wordSet('it he she that there here what who where how let');

/** The token at a position, or a blank one past either end of the sentence. */
export function at(tokens: readonly Token[], position: number): Omit<Token, 'node'> {
  return tokens[position] ?? EDGE;
}

export function isNoun({ tag }: Analysis): boolean {
  return tag === 'NOUN' || tag === 'PROPN';
}

export function isVerb({ tag }: Analysis): boolean {
  return tag === 'VERB' || tag === 'AUX';
}

export function isNominal(token: Analysis): boolean {
  return isNoun(token) || token.tag === 'ADJ' || token.tag === 'NUM';
}

/** Tags a sentence from its words alone. */
export function tokensOf({ words }: Sentence): Token[] {
  const parts = words.flatMap((node) => splitClitic(plainForm(node.form)).map((form) => ({ node, form })));
  const tokens = tagForms(parts.map(({ form }) => form)).map(({ tag, lemma }, position) => {
    const { node, form } = parts[position];
    return { node, tag, lemma, text: form.toLowerCase(), capitalized: /^\p{Lu}/u.test(form) };
  });
  for (const [position, token] of tokens.entries()) {
    token.tag = closedClassTag(tokens, position) ?? openClassTag(tokens, position) ?? token.tag;
    if (token.text === "'s" && token.tag === 'AUX') token.lemma = 'be';
  }
  return tokens;
}

function plainForm(form: string): string {
  return BRACKETS.get(form) ?? form.replace(/[“”„«»]|``|''/g, '"').replace(/[‘’`]/g, "'");
}

function splitClitic(form: string): string[] {
  return CLITIC.exec(form)?.slice(1) ?? [form];
}

function closedClassTag(tokens: readonly Token[], position: number): string | undefined {
  const { text } = tokens[position];
  const [before, after] = [at(tokens, position - 1), at(tokens, position + 1)];
  if (text === "'s") {
    const verbFollows = after.tag === 'DET' || after.text === 'not' || /^(been|got|going)$/.test(after.text);
    return BEFORE_CONTRACTED_VERB.has(before.text) || verbFollows ? 'AUX' : 'GEN';
  }
  if (text === "'" && isNoun(before) && before.text.endsWith('s') && isNominal(after)) return 'GEN';
  if (FILLERS.has(text)) return 'INTJ';
  if (text === 'gon' || text === 'gonna' || text === 'wanna') return 'VERB';
  if (text === 'her') return startsNominal(tokens, position + 1) ? 'POSS' : 'PRON';
  if (POSSESSIVES.has(text)) return 'POSS';
  if (DEMONSTRATIVES.has(text) && text !== 'that') return startsNominal(tokens, position + 1) ? 'DET' : 'PRON';
  return undefined;
}

function startsNominal(tokens: readonly Token[], position: number): boolean {
  const [first, second] = [at(tokens, position), at(tokens, position + 1)];
  if (first.tag === 'ADV') return second.tag === 'ADJ';
  return isNominal(first) || (first.tag === 'VERB' && isNoun(second));
}

/** Corrects the tagger's commonest faults, which the neighbouring words give away. */
function openClassTag(tokens: readonly Token[], position: number): string | undefined {
  const { text, tag, capitalized } = tokens[position];
  const [before, after] = [at(tokens, position - 1), at(tokens, position + 1)];
  if (isInnerHyphen(tokens, position) || isInnerHyphen(tokens, position + 1)) return 'ADJ';
  if (capitalized && TITLES.has(text.replace(/\.$/, '')) && after.capitalized) return 'PROPN';
  const opensSentence = before.tag === 'EDGE' || before.text === '"';
  if (tag === 'PROPN' && opensSentence) return tagOfFirstWord(text, after);
  if (capitalized && !opensSentence && before.tag !== 'PUNCT' && /^(VERB|NOUN)$/.test(tag)) return 'PROPN';
  const determined = ARTICLES.has(before.text) || before.tag === 'POSS' || before.tag === 'GEN';
  if (tag === 'VERB' && determined) return isNominal(after) ? 'ADJ' : 'NOUN';
  const verbSlot = SUBJECT_PRONOUNS.has(before.text) || MODALS.has(before.text) || before.text === 'who';
  if (tag === 'NOUN' && /^(that|which)$/.test(before.text) && isRelativeVerb(tokens, position)) return 'VERB';
  const objectFollows = FAMILIES.has(after.text) && !SUBJECT_PRONOUNS.has(after.text) && after.text !== 'itself';
  if (tag === 'NOUN' && (verbSlot || (objectFollows && /^(to|and|or|,|")$/.test(before.text)))) return 'VERB';
  return undefined;
}

/** The "cuts" of "a tool that cuts glass". */
function isRelativeVerb(tokens: readonly Token[], position: number): boolean {
  const noun = at(tokens, position - 2);
  const singular = noun.tag === 'NOUN' && !noun.text.endsWith('s');
  return singular && tokens[position].text.endsWith('s') && !isVerb(at(tokens, position + 1));
}

/** A capital at the start of a sentence does not make a name of "Obediently" or "Students". */
function tagOfFirstWord(text: string, after: Omit<Token, 'node'>): string | undefined {
  const tag = commonTag(text);
  if (tag === 'ADV' || tag === 'ADP') return tag;
  if (after.tag === 'PROPN') return undefined;
  if (tag === 'NOUN' && text.endsWith('s')) return tag;
  return isVerb(after) || after.tag === 'PART' || after.text === 'and' ? undefined : tag;
}

/** The hyphen of "well-known", where the words were split at it. */
function isInnerHyphen(tokens: readonly Token[], position: number): boolean {
  if (position === 0 || at(tokens, position).text !== '-') return false;
  return [tokens[position - 1], tokens[position]].every(({ node }) => attribute(node.misc, 'SpaceAfter') === 'No');
}
