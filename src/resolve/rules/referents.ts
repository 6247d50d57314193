import { isHuman, type Kind } from '../english/nouns.ts';
import type { Family } from '../english/words.ts';
import { isSpeaker, type Phrase, type Role } from './phrases.ts';
import { at } from './tokens.ts';

/** A phrase with its place in the document. */
export interface Occurrence {
  phrase: Phrase;
  /** Counts the sentences that have words. */
  sentence: number;
  /** Counts the phrases of the document. */
  order: number;
  quoted: boolean;
  antecedent?: Occurrence;
}

const ROLE_SALIENCE: Partial<Record<Role, number>> = { subject: 1, object: 0.6, possessor: 0.5 };
const OTHER_SALIENCE = 0.3;
/** The share of its salience that a referent keeps from one sentence to the next. */
const SALIENCE_KEPT = 0.7;
const VAGUE_KINDS: ReadonlySet<Kind> = new Set(['name', 'agent', 'person']);

/** Someone or something that the text has spoken of, and what is known of it so far. */
export class Referent {
  readonly occurrences: Occurrence[] = [];
  /** How often each pronoun has stood for it. */
  readonly pronouns: Record<Family, number> = { he: 0, she: 0, it: 0, they: 0 };
  kind: Kind = 'name';
  likelyGender?: 'man' | 'woman';
  title?: string;
  plural = false;
  hasSpoken = false;
  /** Its latest occurrence that is no pronoun. */
  noun?: Occurrence;
  private salience = 0;

  get latest(): Occurrence {
    return this.occurrences[this.occurrences.length - 1];
  }

  salienceAt(sentence: number): number {
    return this.occurrences.length > 0 ? this.salience * SALIENCE_KEPT ** (sentence - this.latest.sentence) : 0;
  }

  add(occurrence: Occurrence): void {
    const { phrase, sentence } = occurrence;
    this.salience = this.salienceAt(sentence) + (ROLE_SALIENCE[phrase.role] ?? OTHER_SALIENCE);
    this.occurrences.push(occurrence);
    this.hasSpoken ||= isSpeaker(phrase);
    if (phrase.family) this.pronouns[phrase.family]++;
    else this.noun = occurrence;
  }

  learn(phrase: Phrase): void {
    const vague = phrase.kind === 'name' || phrase.kind === 'agent';
    const inContext = vague ? kindInContext(phrase) : phrase.kind;
    // One "in Cameron" does not make a place of someone who is already known.
    const kind = vague && inContext === 'place' && this.noun ? phrase.kind : inContext;
    const sharper = this.kind === 'person' ? isHuman(kind) : kind !== 'name';
    if (VAGUE_KINDS.has(this.kind) && sharper) this.kind = kind;
    // A word alone may be a surname, so it says less than a full name.
    if (phrase.name && (!this.noun || phrase.name.words.length > 1))
      this.likelyGender = phrase.name.likelyGender ?? this.likelyGender;
    this.title ??= phrase.name?.title;
    this.plural = phrase.plural;
  }
}

function kindInContext(phrase: Phrase): Kind {
  const { tokens, start, end, kind, role } = phrase;
  const next = at(tokens, end + 1).text === ',' ? end + 2 : end + 1;
  if (at(tokens, next).text === 'who') return 'person';
  if (kind === 'agent' && isSpeaker(phrase)) return 'person';
  const located = /^(in|near|across|throughout)$/.test(at(tokens, start - 1).text) && role !== 'possessor';
  return kind === 'name' && located ? 'place' : kind;
}
