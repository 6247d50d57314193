import type { Node } from '../../document/model.ts';
import type { Language } from '../language.ts';
import { AGREEMENTS, type Agreement, sameAgreement } from '../morphology/inflection.ts';
import { nounLikelihood } from '../morphology/noun-likelihood.ts';
import { pronounReadings, wordClasses } from '../registry.ts';
import { Paradigm } from './paradigm.ts';
import { type DroppedSubjects, type Features, OBSTACLES, type Rewrite } from './pronoun-grammar.ts';
import type { WordInSentence } from './word-in-sentence.ts';

/** How the verbs of a language agree with their subject. Patterns match forms in lower case. */
export interface PredicateTable {
  /** Finite verbs, as far as their form tells. Read only where nothing has tagged the text. */
  finite: RegExp;
  /** Those of them that are in the first or second person. */
  speakers: RegExp;
  /** Of the finite verbs, those in the plural. */
  plural: RegExp;
  /** Of the finite verbs, those that may have no subject at all. */
  impersonal: RegExp;
  /** Verbs whose complement agrees with the subject. */
  copulas: RegExp;
  /** Endings of the verbs that show a gender, as rows for `Paradigm`. The first row that fits is used. */
  verbEndings: readonly string[];
  /** The same for adjectives and participles after a copula. */
  complementEndings: readonly string[];
}

/** A word that shows the gender of its subject. */
interface Agreeing {
  token: WordInSentence;
  ending: string;
  paradigm: Paradigm;
}

const LIKELY = 0.6;
const POSSIBLE = 0.3;
const FINITE_BY_FORM = 0.7;
/** How many adverbs and clitics may stand between a subject and its verb, or a copula and its complement. */
const MOST_SKIPPED = 3;

/** Finds and inflects the words that agree with a subject, by their tags and a table of endings. */
export class TablePredicates implements DroppedSubjects {
  private readonly verbEndings: readonly Paradigm[];
  private readonly complementEndings: readonly Paradigm[];

  constructor(
    private readonly language: Language,
    private readonly table: PredicateTable,
  ) {
    this.verbEndings = table.verbEndings.map((row) => new Paradigm(row));
    this.complementEndings = table.complementEndings.map((row) => new Paradigm(row));
  }

  finiteness = ({ word, form, morphology }: WordInSentence): number => {
    const byForm = this.table.finite.test(form) || this.table.copulas.test(form) ? FINITE_BY_FORM : 0;
    return morphology.tagProbability(word, 'VerbForm', 'Fin') ?? byForm;
  };

  impliedSubjects(verb: WordInSentence): Features[] {
    const number = this.table.plural.test(verb.form) ? 'plural' : 'singular';
    const agreeing = this.agreeingWords(verb);
    return AGREEMENTS.filter(
      (subject) =>
        subject.number === number &&
        agreeing.every(({ paradigm, ending }) =>
          paradigm.agreementsOf(ending).some((cell) => sameAgreement(cell, subject)),
        ),
    ).map(({ gender }) => ({ genders: [gender], number }));
  }

  carrierOf(verb: WordInSentence): Node {
    return (this.agreeingWords(verb).at(-1)?.token ?? verb).word;
  }

  isSpeakersClause(verb: WordInSentence): boolean {
    const person =
      verb.morphology.tagProbability(verb.word, 'Person', '1', '2') ?? Number(this.table.speakers.test(verb.form));
    return person > LIKELY;
  }

  mayBeImpersonal(verb: WordInSentence): boolean {
    const before = pronounReadings(this.language, verb.formAt(-1));
    return this.table.impersonal.test(verb.form) || before.some(({ kind }) => kind === 'reflexive');
  }

  mayHaveOwnSubject(verb: WordInSentence, isObject: (word: Node) => boolean): boolean {
    const clause = this.clauseOf(verb);
    const complement = this.complementOf(verb);
    return clause.some((token, position) => {
      if (token.word === verb.word || token.word === complement?.word || isObject(token.word)) return false;
      if (
        clause
          .slice(Math.max(position - 2, 0), position)
          .some((before) => this.is(before, 'preposition', 'contraction'))
      )
        return false;
      const isSubjectPronoun = pronounReadings(this.language, token.form).some(
        ({ subject, kind }) => subject && kind !== 'relative',
      );
      return isSubjectPronoun || nounLikelihood(token.morphology, token.words, token.word) > POSSIBLE;
    });
  }

  rewrite(verb: WordInSentence, wanted: Agreement): Rewrite {
    const agreeing = this.agreeingWords(verb);
    const keepsNumber = this.table.plural.test(verb.form) === (wanted.number === 'plural');
    if (!keepsNumber || this.sharesSubject(verb)) return { obstacle: OBSTACLES.verb };
    return this.inflected(agreeing, wanted);
  }

  /** What must change with a subject pronoun. Without a verb, its complement may follow at once. */
  rewriteAround(subject: WordInSentence, wanted: Agreement): Rewrite {
    const verb = this.verbOf(subject);
    if (verb) return this.rewrite(verb, wanted);
    if (this.clauseOf(subject).some((token) => this.finiteness(token) > POSSIBLE)) return { obstacle: OBSTACLES.verb };
    const complement = this.adjectiveAfter(subject);
    const agreeing = complement ? withEnding(complement, this.complementEndings) : [];
    return complement && agreeing.length === 0 ? { obstacle: OBSTACLES.predicate } : this.inflected(agreeing, wanted);
  }

  /** The finite verb right after a subject or, as in "said he", before one that ends its clause. */
  verbOf(subject: WordInSentence): WordInSentence | undefined {
    const clause = this.clauseOf(subject);
    const inverted = clause.at(-1)?.word === subject.word ? clause.at(-2) : undefined;
    const verb = inverted ?? this.nextFullWord(subject);
    return verb && this.finiteness(verb) > LIKELY ? verb : undefined;
  }

  private inflected(agreeing: readonly Agreeing[], wanted: Agreement): Rewrite {
    const forms = new Map<Node, string>();
    for (const { token, ending, paradigm } of agreeing) {
      const wantedEnding = paradigm.formFor(wanted);
      if (wantedEnding === undefined) return { obstacle: OBSTACLES.predicate };
      const suitsAlready = paradigm.agreementsOf(ending).some((cell) => sameAgreement(cell, wanted));
      if (!suitsAlready) forms.set(token.word, token.form.slice(0, -ending.length) + wantedEnding);
    }
    return { forms };
  }

  private agreeingWords(verb: WordInSentence): Agreeing[] {
    const complement = this.complementOf(verb);
    return [
      ...withEnding(verb, this.verbEndings),
      ...(complement ? withEnding(complement, this.complementEndings) : []),
    ];
  }

  private complementOf(verb: WordInSentence): WordInSentence | undefined {
    return this.table.copulas.test(verb.form) ? this.adjectiveAfter(verb) : undefined;
  }

  private adjectiveAfter(token: WordInSentence): WordInSentence | undefined {
    const next = this.nextFullWord(token);
    if (!next || wordClasses(this.language, next.form).length > 0) return undefined;
    const { word, words, morphology } = next;
    const following = next.at(1);
    if (following && nounLikelihood(morphology, words, following) > LIKELY) return undefined;
    const endsClause = this.clauseOf(token).at(-1)?.word === word;
    const asParticiple = morphology.tagProbability(word, 'VerbForm', 'Part') ?? 0;
    const asAdjective = morphology.tagProbability(word, 'UPOS', 'ADJ') ?? Number(endsClause);
    return Math.max(asAdjective, asParticiple) > LIKELY ? next : undefined;
  }

  /** Whether a coordinated verb or adjective later in the sentence may agree with the same subject. */
  private sharesSubject(verb: WordInSentence): boolean {
    const [last] = this.agreeingWords(verb).slice(-1);
    if (!last) return false;
    const rest = verb.words.slice(last.token.word.ord);
    const end = rest.findIndex(({ form }) => /^[.!?]/.test(form));
    return rest.slice(0, end < 0 ? undefined : end).some((word) => {
      const token = verb.moveTo(word);
      const isJoined = token.formAt(-1) === ',' || this.is(token.moveTo(token.at(-1) ?? word), 'coordinator');
      return last.paradigm.endingOf(token.form) === last.ending && (isJoined || this.finiteness(token) > LIKELY);
    });
  }

  private nextFullWord(token: WordInSentence): WordInSentence | undefined {
    const isSkipped = (next: WordInSentence): boolean =>
      this.is(next, 'particle') ||
      (next.morphology.tagProbability(next.word, 'UPOS', 'ADV') ?? 0) > LIKELY ||
      pronounReadings(this.language, next.form).some(
        ({ kind, subject }) => !subject && /^(?:personal|reflexive)$/.test(kind),
      );
    const after = this.clauseOf(token).filter(({ word }) => word.ord > token.word.ord);
    return after.slice(0, MOST_SKIPPED + 1).find((next) => !isSkipped(next));
  }

  private clauseOf(token: WordInSentence): WordInSentence[] {
    const isConjunction = (form: string): boolean =>
      wordClasses(this.language, form).some((name) => name.endsWith('ordinator'));
    return token.clause(isConjunction).map((word) => token.moveTo(word));
  }

  private is({ form }: WordInSentence, ...classes: string[]): boolean {
    return wordClasses(this.language, form).some((name) => classes.includes(name));
  }
}

function withEnding(token: WordInSentence, paradigms: readonly Paradigm[]): Agreeing[] {
  for (const paradigm of paradigms) {
    const ending = paradigm.endingOf(token.form);
    if (ending) return [{ token, ending, paradigm }];
  }
  return [];
}
