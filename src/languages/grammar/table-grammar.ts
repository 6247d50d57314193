import type { Gender, Language, Pronoun } from '../language.ts';
import type { Agreement } from '../morphology/inflection.ts';
import { nounLikelihood } from '../morphology/noun-likelihood.ts';
import { listedLanguage, wordClasses } from '../registry.ts';
import { Paradigm } from './paradigm.ts';
import { OBSTACLES, type PronounGrammar, type Reading, type Rewrite, USUAL_TRANSLATIONS } from './pronoun-grammar.ts';
import { type PredicateTable, TablePredicates } from './table-predicates.ts';
import type { WordInSentence } from './word-in-sentence.ts';

/** What a language states about its pronouns, beside their readings in its word lists. */
export interface PronounTable extends Pick<PronounGrammar, 'pastTense'> {
  code: string;
  unmarked: Gender;
  /** Rows for `Paradigm`. `after` lists the prepositions that tell a row from others with the same form. */
  paradigms: readonly { row: string; after?: string }[];
  /** Forms that can stand for a statement or for anything pointed at. */
  neutral: RegExp;
  /** Matches a verb written with a pronoun at its end, which is the first group. */
  enclitic?: RegExp;
  predicates: PredicateTable;
}

const PLAUSIBILITY = { relative: 0.2, demonstrative: 0.7, unlikely: 0.05, possible: 0.4 };

/** A grammar for a language whose words the parser's features, or failing those their neighbours, tell apart. */
export function grammarFromTable(table: PronounTable): PronounGrammar {
  const language = listedLanguage(table.code);
  const predicates = new TablePredicates(language, table.predicates);
  const paradigms = table.paradigms.map(({ row, after }) => ({
    paradigm: new Paradigm(row),
    after: after?.split(' '),
  }));

  function readings(token: WordInSentence): Reading[] {
    const listed = language.pronouns.get(token.form);
    if (listed) {
      const neutral = table.neutral.test(token.form);
      return listed.map((reading) => ({
        ...reading,
        neutral,
        plausibility: plausibility(token, reading, language, predicates),
      }));
    }
    const enclitic = table.enclitic?.exec(token.form)?.[1];
    if (!enclitic) return [];
    const asVerb = token.morphology.tagProbability(token.word, 'UPOS', 'VERB', 'AUX', 'PRON') ?? 1;
    return (language.pronouns.get(enclitic) ?? []).map((reading) => ({ ...reading, enclitic, plausibility: asVerb }));
  }

  function formFor(token: WordInSentence, form: string, wanted: Agreement): string | undefined {
    const rows = paradigms.filter(
      ({ paradigm, after }) => paradigm.agreementsOf(form).length > 0 && (after?.includes(token.formAt(-1)) ?? true),
    );
    // A form that is singular in one case and plural in another is taken to have the right number.
    const inNumber = rows.filter(({ paradigm }) =>
      paradigm.agreementsOf(form).some(({ number }) => number === wanted.number),
    );
    const forms = new Set((inNumber.length > 0 ? inNumber : rows).map(({ paradigm }) => paradigm.formFor(wanted)));
    return forms.size === 1 ? [...forms][0] : undefined;
  }

  return {
    language,
    valid: USUAL_TRANSLATIONS,
    unmarked: table.unmarked,
    pastTense: table.pastTense,
    droppedSubjects: predicates,
    verbOf: (subject) => predicates.verbOf(subject),
    readings,
    rewrite(token, reading, _role, wanted): Rewrite {
      const pronoun = reading.enclitic ?? token.form.replace(/^-/, '');
      const form = formFor(token, pronoun, wanted);
      if (form === undefined) return { obstacle: OBSTACLES.case };
      const isSubject = reading.subject && !wordClasses(language, token.formAt(-1)).includes('preposition');
      const around = isSubject ? predicates.rewriteAround(token, wanted) : { forms: [] };
      if ('obstacle' in around) return around;
      return { forms: new Map([[token.word, token.form.slice(0, -pronoun.length) + form], ...around.forms]) };
    },
  };
}

function plausibility(
  token: WordInSentence,
  { kind }: Pronoun,
  language: Language,
  predicates: TablePredicates,
): number {
  if (kind === 'relative') return PLAUSIBILITY.relative;
  const { word, words, form, morphology } = token;
  const next = token.at(1);
  const beforeNoun = next
    ? Math.max(nounLikelihood(morphology, words, next), morphology.tagProbability(next, 'UPOS', 'ADJ') ?? 0)
    : 0;
  const asPronoun = morphology.tagProbability(word, 'UPOS', 'PRON');
  if (kind === 'demonstrative') return PLAUSIBILITY.demonstrative * (asPronoun ?? 1 - beforeNoun);
  // A clitic that is spelt like an article stands before a verb.
  if (wordClasses(language, form).includes('article')) {
    const beforeVerb = next ? predicates.finiteness(token.moveTo(next)) : 0;
    const afterParticle = wordClasses(language, token.formAt(-1)).includes('particle');
    return Math.max(asPronoun ?? (afterParticle ? PLAUSIBILITY.possible : PLAUSIBILITY.unlikely), beforeVerb);
  }
  const kinds = new Set(language.pronouns.get(form)?.map((reading) => reading.kind));
  if (!kinds.has('possessive') || !kinds.has('personal')) return 1;
  return (kind === 'possessive') === beforeNoun > PLAUSIBILITY.possible ? 1 : PLAUSIBILITY.possible;
}
