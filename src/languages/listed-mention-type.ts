import type { Document, Mention, Node, Sentence } from '../document/model.ts';
import type { Language, Pronoun, PronounKind, WordClass } from './language.ts';
import type { MentionType } from './mention-type.ts';
import { languageOf } from './registry.ts';
import { classesOf, isContentWord, isPunctuation, isTagged, readingsOf } from './word-kind.ts';

const BEFORE_COMMON_NOUN: readonly WordClass[] = ['article', 'determiner', 'contraction'];
const CAPITAL = /\p{Lu}/u;

/** The type by word lists, neighbours and capitals, for text without UD features. */
export function listedType(document: Document, mention: Mention): MentionType {
  const language = languageOf(document.language);
  const sentence = document.sentences[mention.head.sentence];
  if (isClause(mention, language)) return 'other';
  const pronoun = likeliestReading(sentence, mention.head, language);
  if (pronoun)
    return pronoun.person === 1 || pronoun.person === 2 ? 'first-second-person-pronoun' : `${pronoun.kind}-pronoun`;
  if (isTagged(mention.head) || !isContentWord(language, mention.head) || !/\p{L}/u.test(mention.head.form))
    return 'other';
  return isName(document, mention, language) ? 'named-entity' : 'nominal-group';
}

/** It has an auxiliary verb outside any subordinate clause. */
function isClause({ nodes }: Mention, language: Language | undefined): boolean {
  for (const node of nodes.length > 1 ? nodes : []) {
    const classes = classesOf(language, node);
    const readings = readingsOf(language, node);
    if (classes.includes('auxiliary') && readings.length === 0 && /^\p{Ll}/u.test(node.form)) return true;
    const opensClause = classes.includes('subordinator') || readings[0]?.kind === 'relative' || node.form === ',';
    if (opensClause && node !== nodes[0]) break;
  }
  return false;
}

function likeliestReading(sentence: Sentence, word: Node, language: Language | undefined): Pronoun | undefined {
  const readings = readingsOf(language, word);
  const ofKind = (kind: PronounKind): Pronoun | undefined => readings.find((reading) => reading.kind === kind);
  const next = sentence.words.at(word.ord);
  if (!next || isPunctuation(next)) return readings[0];
  // A capital inside a sentence marks the polite address, such as German "Sie".
  const isPolite = CAPITAL.test(word.form) && !startsSentence(sentence, word);
  const addressing = isPolite ? readings.findLast(({ person }) => person === 2) : undefined;
  const relative = followsNounPhrase(sentence, word, language) ? ofKind('relative') : undefined;
  const possessive = isContentWord(language, next) ? ofKind('possessive') : undefined;
  return addressing ?? relative ?? possessive ?? readings[0];
}

/** English "that" follows its noun directly; elsewhere a comma, and perhaps a preposition, comes between. */
function followsNounPhrase({ words }: Sentence, word: Node, language: Language | undefined): boolean {
  const previous: Node | undefined = words[word.ord - 2];
  if (!previous) return false;
  if (language?.relativeWithoutComma) return isContentWord(language, previous);
  const boundary = classesOf(language, previous).includes('preposition') ? words[word.ord - 3] : previous;
  return boundary?.form === ',';
}

function startsSentence({ words }: Sentence, word: Node): boolean {
  const previous: Node | undefined = words[word.ord - 2];
  return !previous || (isPunctuation(previous) && previous.form !== ',');
}

function isName(document: Document, { head, nodes }: Mention, language: Language | undefined): boolean {
  if (!CAPITAL.test(head.form)) return false;
  if (/^\p{Lu}{2,}$/u.test(head.form)) return true;
  const sentence = document.sentences[head.sentence];
  if (!language?.capitalizesNouns && !startsSentence(sentence, head)) return true;
  const isBare = nodes
    .slice(0, nodes.indexOf(head))
    .every((node) => isContentWord(language, node) && CAPITAL.test(node.form));
  return isBare && !commonWordsOf(document, language).has(head.form.toLowerCase());
}

const commonWords = new WeakMap<readonly Sentence[], Set<string>>();

/** The words that the document itself shows not to be names: by a small letter or, in German, by an article. */
function commonWordsOf({ sentences }: Document, language: Language | undefined): Set<string> {
  const known = commonWords.get(sentences);
  if (known) return known;
  const common = new Set<string>();
  const determines = (word: Node | undefined): boolean =>
    word !== undefined && classesOf(language, word).some((wordClass) => BEFORE_COMMON_NOUN.includes(wordClass));
  for (const { words } of sentences) {
    for (const { form, ord } of words) {
      if (!CAPITAL.test(form) || (language?.capitalizesNouns && determines(words[ord - 2])))
        common.add(form.toLowerCase());
    }
  }
  commonWords.set(sentences, common);
  return common;
}
