import { RELATIVES, REPORTING_VERBS, SUBJECT_PRONOUNS, SUBORDINATORS, wordSet } from '../english/words.ts';
import type { Clause, Phrase } from './phrases.ts';
import { at, isVerb, type Token } from './tokens.ts';

const CLAUSE_BREAKS = wordSet('; : but so');
/** Prepositions that can also open a clause. */
const CLAUSE_PREPOSITIONS = wordSet('as after before since until till than like');

/** Gives each phrase its clause and its role, in one pass from left to right. */
export function assignRoles(tokens: readonly Token[], phrases: readonly Phrase[]): void {
  const outermost = new Map(phrases.filter(({ parent }) => !parent).map((phrase) => [phrase.start, phrase]));
  const reader = new ClauseReader(tokens);
  for (let position = 0; position < tokens.length; position++) {
    const phrase = outermost.get(position);
    if (phrase) {
      reader.readPhrase(phrase);
      position = phrase.end;
    } else if (isVerb(tokens[position])) position = reader.readVerbs(position);
    else reader.readOther(position);
  }
  for (const phrase of phrases) {
    let whole = phrase;
    while (whole.parent) whole = whole.parent;
    phrase.clause = whole.clause;
  }
}

class ClauseReader {
  private clause: Clause = { subordinate: false };
  /** The phrase that will be the subject if a finite verb comes. */
  private waiting?: Phrase;
  /** A subject that a relative clause parts from its verb. */
  private suspended?: Phrase;
  private previous?: Phrase;
  private verbEnd?: number;

  constructor(private readonly tokens: readonly Token[]) {}

  readPhrase(phrase: Phrase): void {
    const before = at(this.tokens, phrase.start - 1);
    const nominative = SUBJECT_PRONOUNS.has(this.tokens[phrase.head].text);
    const opensClause = CLAUSE_PREPOSITIONS.has(before.text) && this.isFinite(phrase.end + 1);
    if (opensClause) this.open(true);
    if (nominative || opensClause) phrase.role = 'other';
    phrase.clause = this.clause;
    if (phrase.role === 'other' && !phrase.apposedTo) this.place(phrase, nominative);
    this.previous = phrase;
  }

  private place(phrase: Phrase, nominative: boolean): void {
    const { clause, previous, waiting } = this;
    const afterVerb = this.verbEnd === phrase.start - 1;
    const adjacent = previous?.end === phrase.start - 1;
    const asked = afterVerb && at(this.tokens, phrase.start - 1).tag === 'AUX' && phrase.form !== 'noun';
    const quoting = /^[,"']$/.test(at(this.tokens, phrase.start - 2).text) && REPORTING_VERBS.has(clause.verb ?? '');
    if (
      afterVerb &&
      (quoting || (!clause.subject && (nominative || asked))) &&
      !(quoting && this.isFinite(phrase.end + 1))
    ) {
      // Inversion: "said Ann", "did he".
      clause.subject = phrase;
      phrase.role = 'subject';
      if (!quoting) this.waiting = phrase;
      return;
    }
    if (!nominative && (afterVerb || (adjacent && previous.role === 'object'))) {
      const existential = clause.verb === 'be' && !clause.subject;
      phrase.role = clause.verb === 'be' && !existential ? 'predicate' : 'object';
    }
    if (waiting?.role === 'other' && adjacent && phrase.form !== 'noun') this.suspended = waiting;
    const parenthesis = waiting?.role === 'other' && at(this.tokens, phrase.end + 1).text === ',';
    if (waiting?.role === 'other' && at(this.tokens, waiting.end + 1).text === ',') this.suspended ??= waiting;
    if (!parenthesis && !(phrase.kind === 'time' && waiting)) this.waiting = phrase;
  }

  /** Reads a group such as "has not been seen", and gives the position of its last verb. */
  readVerbs(first: number): number {
    const last = this.lastOfVerbGroup(first);
    const verb = this.tokens[last].lemma;
    if (this.isFinite(first)) this.readFinite(first, verb);
    else {
      const controller = this.previous?.role === 'object' && this.previous.end >= first - 2 ? this.previous : undefined;
      const subject = controller ?? this.clause.subject;
      if (this.waiting?.role === 'other' && !this.clause.verb) this.suspended = this.waiting;
      this.clause = { subject, verb, subordinate: this.clause.subordinate };
    }
    this.waiting = undefined;
    this.verbEnd = last;
    return last;
  }

  private readFinite(first: number, verb: string): void {
    const before = at(this.tokens, first - 1);
    const reduced = this.waiting?.role === 'object' && !this.startsComplement(first);
    const waiting = (reduced || before.text === ',') && this.suspended ? undefined : this.waiting;
    const relative = RELATIVES.has(before.text) && this.clause.subject && !this.clause.verb;
    const conjoined = before.tag === 'CCONJ' && this.clause.subject;
    const subject = relative || conjoined ? this.clause.subject : (waiting ?? this.suspended);
    const resumed = subject !== undefined && subject === this.suspended && !relative;
    if (resumed || (this.suspended?.clause === this.clause && this.waiting?.form === 'noun'))
      this.suspended = undefined;
    if (this.clause.verb) this.clause = { subordinate: false };
    Object.assign(this.clause, { subject, verb });
    if (!subject || relative || conjoined || (reduced && !resumed)) return;
    subject.role = 'subject';
    subject.clause = this.clause;
  }

  /** Whether the verb after an object makes that object a subject, as in "she said the plan failed". */
  private startsComplement(verb: number): boolean {
    const { tag, text } = this.tokens[verb];
    return REPORTING_VERBS.has(this.clause.verb ?? '') || (!this.suspended && (tag === 'AUX' || text.endsWith('s')));
  }

  readOther(position: number): void {
    const { text, tag } = this.tokens[position];
    const { previous, waiting } = this;
    const gap = previous ? position - previous.end - 1 : Infinity;
    const afterNoun = gap === 0 || (gap === 1 && text !== 'that');
    if (RELATIVES.has(text) && afterNoun && previous?.form !== 'pronoun' && tag !== 'SCONJ') {
      if (waiting?.role === 'other') this.suspended = waiting;
      this.open(true);
      this.clause.subject = previous;
    } else if (SUBORDINATORS.has(text) || text === 'that') this.open(true);
    else if (CLAUSE_BREAKS.has(text) && tag !== 'ADV') this.open(false);
    else if (text === 'there' || text === '"' || tag === 'CCONJ') {
      if (waiting?.role !== 'other' || text === 'there') this.waiting = undefined;
    } else if (text === ',' && waiting?.role !== 'other') this.waiting = undefined;
    else if (this.verbEnd === position - 1 && (tag === 'ADV' || tag === 'PART') && text !== 'to') this.verbEnd++;
  }

  private open(subordinate: boolean): void {
    this.clause = { subordinate };
    this.waiting = undefined;
  }

  private isFinite(position: number): boolean {
    const token = at(this.tokens, position);
    const participle = /..ing$/.test(token.text) && token.text !== token.lemma;
    const passive = token.tag === 'VERB' && at(this.tokens, position + 1).text === 'by';
    return isVerb(token) && !participle && !passive && at(this.tokens, position - 1).text !== 'to';
  }

  private lastOfVerbGroup(first: number): number {
    let last = first;
    for (let next = first + 1; this.tokens[last].tag === 'AUX' && next < this.tokens.length; next++) {
      const token = this.tokens[next];
      if (isVerb(token)) last = next;
      else if (token.tag !== 'ADV' && token.text !== 'not' && token.text !== "n't") break;
    }
    return last;
  }
}
