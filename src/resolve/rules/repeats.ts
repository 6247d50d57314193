import { isHuman, type Kind } from '../english/nouns.ts';
import { DEMONSTRATIVES } from '../english/words.ts';
import type { Phrase } from './phrases.ts';
import { type Occurrence, Referent } from './referents.ts';

/** A definite noun repeats one that is at most this many sentences back. */
const NOUN_REACH = 10;

/** Finds the referent of a name or a definite noun that has come before. */
export class Repeats {
  private readonly byName = new Map<string, Referent>();
  private readonly byNoun = new Map<string, { referent: Referent; occurrence: Occurrence }>();

  /** `known` is the referent that the syntax already shows. */
  referentOf(occurrence: Occurrence, known?: Referent): Referent {
    const { phrase } = occurrence;
    if (phrase.form === 'coordination') return new Referent();
    if (phrase.name) return this.named(phrase, phrase.name.words, known);
    const noun = phrase.tokens[phrase.head].text;
    const earlier = this.byNoun.get(noun);
    const referent = known ?? (earlier && repeats(occurrence, earlier.occurrence) ? earlier.referent : new Referent());
    this.byNoun.set(noun, { referent, occurrence });
    return referent;
  }

  private named({ kind, name }: Phrase, words: readonly string[], known?: Referent): Referent {
    const full = words.join(' ');
    const titled = `${name?.title ?? ''}:${full}`;
    const earlier = this.byName.get(full);
    const compatible = earlier && !isAnotherPerson(earlier, kind, name?.title) ? earlier : undefined;
    const referent = known ?? this.byName.get(titled) ?? compatible ?? new Referent();
    if (name?.title) this.byName.set(titled, referent);
    if (!earlier || compatible) this.byName.set(full, referent);
    // People go on to be called by their first name or their surname alone.
    if (words.length > 1 && (isHuman(kind) || kind === 'name')) {
      this.byName.set(words[words.length - 1], referent);
      if (name?.likelyGender) this.byName.set(words[0], referent);
    }
    return referent;
  }
}

/** Members of a family share a surname: Mrs Lee is neither Mr Lee nor John Lee, and seldom Miss Lee or Dr Lee. */
function isAnotherPerson(earlier: Referent, kind: Kind, title: string | undefined): boolean {
  const gender = earlier.kind === 'man' || earlier.kind === 'woman' ? earlier.kind : earlier.likelyGender;
  if (kind === 'man') return gender === 'woman';
  if (kind === 'woman' && gender === 'man') return true;
  const titlesDiffer = title !== undefined && earlier.title !== undefined && title !== earlier.title;
  return titlesDiffer && (kind === 'woman' || earlier.kind === 'woman') && earlier.likelyGender !== 'woman';
}

function repeats(later: Occurrence, earlier: Occurrence): boolean {
  const { tokens, start, end, head, kind } = later.phrase;
  const determiner = tokens[start].text;
  const nested = earlier.phrase.tokens === tokens && earlier.phrase.end >= start;
  if (later.sentence - earlier.sentence > NOUN_REACH || kind === 'time' || nested) return false;
  const earlierWords = earlier.phrase.tokens
    .slice(earlier.phrase.start, earlier.phrase.end + 1)
    .map(({ text }) => text);
  const definite = determiner === 'the' || (DEMONSTRATIVES.has(determiner) && head > start);
  const bare = later.phrase.plural && start === end && earlierWords.length === 1;
  if (!definite && !bare && tokens[start].tag !== 'POSS') return false;
  return tokens.slice(definite ? start + 1 : start, end + 1).every(({ text }) => earlierWords.includes(text));
}
