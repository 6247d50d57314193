import type { SentenceRange } from '../../document/alignment.ts';
import type { Document, Node, Sentence } from '../../document/model.ts';
import { parentOf } from '../../document/tree.ts';
import type { Language, Pronoun, Typology } from '../../languages/language.ts';
import { languageOf, pronounReadings, typologyOf, wordClasses } from '../../languages/registry.ts';
import { isTagged } from '../../languages/word-kind.ts';
import { CONTENT, type Kind, type KindSet, Kinds, profilerFor, profileWith, type WordProfile } from './word-profile.ts';

const EDGE = profileWith(['edge'], 0);
/** Below this share of listed words, the text is not in the language that it is said to be in. */
const LEAST_LISTED_SHARE = 0.08;
/** The share is taken of so many words; fewer than the least are too few to judge by. */
const SAMPLE = { least: 30, most: 200 };

/** One document of a pair, with what tags and word lists say about its words. */
export class ClassifiedText {
  readonly language: Language | undefined;
  readonly typology: Typology;
  /** All words in order. A word's position is its index here. */
  readonly words: Node[];
  /** The position of each sentence's first word, then the number of words. */
  private readonly starts: Int32Array;
  private readonly profiles: (WordProfile | undefined)[];
  private readonly profileOutOfContext: (word: Node) => WordProfile;
  private innerForms: Set<string> | undefined;

  constructor(readonly document: Document) {
    this.starts = new Int32Array(document.sentences.length + 1);
    for (const [index, { words }] of document.sentences.entries())
      this.starts[index + 1] = this.starts[index] + words.length;
    this.words = new Array(this.starts[document.sentences.length]);
    for (const { words } of document.sentences) for (const word of words) this.words[this.positionOf(word)] = word;
    this.profiles = new Array(this.words.length).fill(undefined);
    const language = languageOf(document.language);
    this.language = language && fitsLists(this.words, language) ? language : undefined;
    this.typology = typologyOf(document.language);
    this.profileOutOfContext = profilerFor(this.language);
  }

  sentenceOf(node: Node): Sentence {
    return this.document.sentences[node.sentence];
  }

  isParsed(node: Node): boolean {
    return this.sentenceOf(node).syntax !== 'placeholder';
  }

  parentOf(node: Node): Node | undefined {
    return parentOf(this.sentenceOf(node), node);
  }

  positionOf(word: Node): number {
    return this.starts[word.sentence] + word.ord - 1;
  }

  /** The positions of the words of these sentences, from `start` up to, but not including, `end`. */
  positionsIn({ start, end }: SentenceRange): { start: number; end: number } {
    return { start: this.starts[start], end: this.starts[end] };
  }

  /** The word `offset` places from a word, within its sentence. */
  neighbour(word: Node, offset: number): Node | undefined {
    const position = this.positionOf(word) + offset;
    const isInside = position >= this.starts[word.sentence] && position < this.starts[word.sentence + 1];
    return isInside ? this.words[position] : undefined;
  }

  /** Whether pronouns can be told from other words here. */
  knowsPronouns(word: Node): boolean {
    return this.language !== undefined || isTagged(word);
  }

  profile(word: Node | undefined): WordProfile {
    if (!word) return EDGE;
    if (word.emptyOrd > 0) return this.profileOutOfContext(word);
    const position = this.positionOf(word);
    let profile = this.profiles[position];
    if (!profile) {
      profile = this.profileInContext(word);
      this.profiles[position] = profile;
    }
    return profile;
  }

  readings(word: Node): readonly Pronoun[] {
    return this.profile(word).readings;
  }

  /** A predicted tag may be wrong, so the lists count where it allows no pronoun. */
  possibleReadings(word: Node): readonly Pronoun[] {
    const readings = this.readings(word);
    const isPredicted = readings.length === 0 && this.sentenceOf(word).syntax === 'predicted';
    return isPredicted ? pronounReadings(this.language, word.form) : readings;
  }

  kind(word: Node | undefined): Kind {
    return this.profile(word).kinds[0];
  }

  /** Whether the word may be of one of these kinds. */
  is(word: Node | undefined, kinds: KindSet): boolean {
    return (this.profile(word).all & kinds) !== 0;
  }

  /** Whether its likeliest kind is one of these. */
  isPlainly(word: Node | undefined, kinds: KindSet): boolean {
    return (this.profile(word).likeliest & kinds) !== 0;
  }

  isContent(word: Node | undefined): boolean {
    return this.isPlainly(word, CONTENT);
  }

  /** Whether an untagged word is a verb, by the ending that follows it. */
  isVerbStem(word: Node): boolean {
    const pattern = this.typology.stemWithEnding;
    return pattern !== undefined && !isTagged(word) && pattern.test(`${word.form} ${this.neighbour(word, 1)?.form}`);
  }

  private profileInContext(word: Node): WordProfile {
    const profile = this.profileOutOfContext(word);
    if (profile.likeliest === Kinds.capital && word.ord === 1 && !this.startsWithName(word))
      return this.profileOutOfContext({ ...word, form: word.form.toLowerCase() });
    return profile.length <= 2 && this.isGenitiveClitic(word) ? profileWith(['genitive'], profile.length) : profile;
  }

  /** A sentence's first word has a capital of its own if it has one elsewhere too, or if a name goes on after it. */
  private startsWithName(word: Node): boolean {
    if (word.upos === 'PROPN' || /\p{Lu}/u.test(this.neighbour(word, 1)?.form ?? '')) return true;
    if (!this.innerForms) {
      this.innerForms = new Set();
      // No word that starts with a small ASCII letter can be asked for.
      for (const { ord, form } of this.words) if (ord > 1 && (form < 'a' || form > '{')) this.innerForms.add(form);
    }
    return this.innerForms.has(word.form);
  }

  /** English `'s` after anything but a pronoun, and the bare apostrophe after a plural. */
  private isGenitiveClitic(word: Node): boolean {
    if (!this.language?.genitiveClitic?.test(word.form) || word.upos === 'AUX') return false;
    const previous = this.neighbour(word, -1);
    if (!previous || (this.profileOutOfContext(previous).likeliest & CONTENT) === 0) return false;
    return word.form.length > 1 || previous.form.endsWith('s');
  }
}

function fitsLists(words: readonly Node[], language: Language): boolean {
  const step = Math.ceil(words.length / SAMPLE.most);
  const sample: Node[] = [];
  for (let position = 0; position < words.length; position += step) sample.push(words[position]);
  const listed = sample.filter(
    ({ form }) => wordClasses(language, form).length + pronounReadings(language, form).length > 0,
  );
  return sample.length < SAMPLE.least || listed.length >= LEAST_LISTED_SHARE * sample.length;
}
