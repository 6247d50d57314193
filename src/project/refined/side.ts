import type { Document, Node, Sentence } from '../../document/model.ts';
import type { Language, Pronoun, WordClass } from '../../languages/language.ts';
import { languageOf, pronounReadings, wordClasses } from '../../languages/registry.ts';
import { classesOf, isPunctuation, isTagged, readingsOf } from '../../languages/word-kind.ts';
import { BoundedCache } from '../../support/bounded-cache.ts';

/** What the boundary of a mention can be told by, in any language. */
export type Kind =
  | WordClass
  | 'edge'
  | 'comma'
  | 'quote'
  | 'bracket'
  | 'hyphen'
  | 'stop'
  | 'genitive'
  | 'possessive'
  | 'relative'
  | 'pronoun'
  | 'number'
  | 'capital'
  | 'word'
  /** A lower-case word of a language without tags or lists, short enough to be a function word. */
  | 'short';

const CONTENT_KINDS: readonly Kind[] = ['word', 'capital', 'number'];
const CAPITAL = /\p{Lu}/u;
const SHORT_WORD = 3;
const CACHED_WORDS = 1000;
/** Below this share of listed words, the text is not in the language that it is said to be in. */
const LEAST_LISTED_SHARE = 0.08;

/** One document of a pair, with what tags and word lists say about its words. */
export class Side {
  readonly language: Language | undefined;
  private readonly knownKinds = new BoundedCache(CACHED_WORDS, (word: Node) => this.findKinds(word));
  private innerForms: Set<string> | undefined;

  constructor(readonly document: Document) {
    const language = languageOf(document.language);
    this.language = language && fitsLists(document, language) ? language : undefined;
  }

  sentenceOf(node: Node): Sentence {
    return this.document.sentences[node.sentence];
  }

  /** The word `offset` places from a word, within its sentence. */
  neighbour(word: Node, offset: number): Node | undefined {
    return this.sentenceOf(word).words[word.ord - 1 + offset];
  }

  /** Whether pronouns can be told from other words here. */
  knowsPronouns(word: Node): boolean {
    return this.language !== undefined || isTagged(word);
  }

  readings(word: Node): readonly Pronoun[] {
    const readings = readingsOf(this.language, word);
    if (readings.length > 0 || word.upos !== 'PRON') return readings;
    return [{ kind: 'personal', subject: word.deprel.startsWith('nsubj') }];
  }

  kinds(word: Node | undefined): readonly Kind[] {
    return word ? this.knownKinds.get(word) : ['edge'];
  }

  is(word: Node | undefined, ...kinds: Kind[]): boolean {
    return this.kinds(word).some((kind) => kinds.includes(kind));
  }

  isContent(word: Node | undefined): boolean {
    return CONTENT_KINDS.includes(this.kinds(word)[0]);
  }

  private findKinds(word: Node): readonly Kind[] {
    if (this.isGenitiveMarker(word)) return ['genitive'];
    if (isPunctuation(word)) return [punctuationKind(word.form)];
    const classes = classesOf(this.language, word);
    const pronouns = this.readings(word).map(({ kind }): Kind => {
      if (kind === 'relative') return kind;
      return kind.endsWith('possessive') ? 'possessive' : 'pronoun';
    });
    if (classes.length + pronouns.length > 0) return [...new Set([...classes, ...pronouns])];
    if (/^\p{N}/u.test(word.form)) return ['number'];
    if (this.hasOwnCapital(word)) return ['capital'];
    return !this.knowsPronouns(word) && word.form.length <= SHORT_WORD ? ['short'] : ['word'];
  }

  /** A sentence's first word has a capital of its own if it has one elsewhere too, or if a name goes on after it. */
  private hasOwnCapital(word: Node): boolean {
    if (!CAPITAL.test(word.form)) return false;
    if (word.ord > 1 || word.upos === 'PROPN' || CAPITAL.test(this.neighbour(word, 1)?.form ?? '')) return true;
    this.innerForms ??= innerFormsOf(this.document);
    return this.innerForms.has(word.form);
  }

  /** English `'s` after anything but a pronoun, and the bare apostrophe after a plural. */
  private isGenitiveMarker(word: Node): boolean {
    if (this.language?.code !== 'en' || !/^['’]s?$/.test(word.form) || word.upos === 'AUX') return false;
    const previous = this.neighbour(word, -1);
    return previous !== undefined && this.isContent(previous) && (word.form.length > 1 || previous.form.endsWith('s'));
  }
}

/** The forms that occur after the first word of a sentence. */
function innerFormsOf({ sentences }: Document): Set<string> {
  const forms = new Set<string>();
  for (const { words } of sentences) for (const { form } of words.slice(1)) forms.add(form);
  return forms;
}

function punctuationKind(form: string): Kind {
  if (/^[,،、，]$/.test(form)) return 'comma';
  if (/^["'`\p{Pi}\p{Pf}„‚]+$/u.test(form)) return 'quote';
  if (/^[\p{Ps}\p{Pe}]$|^-[LR][RSC]B-$/u.test(form)) return 'bracket';
  return form === '-' ? 'hyphen' : 'stop';
}

function fitsLists({ sentences }: Document, language: Language): boolean {
  const sample = sentences.slice(0, 200).flatMap((sentence) => sentence.words);
  const listed = sample.filter(
    ({ form }) => wordClasses(language, form).length + pronounReadings(language, form).length > 0,
  );
  // A few words are too few to judge by.
  return sample.length < 30 || listed.length >= LEAST_LISTED_SHARE * sample.length;
}
