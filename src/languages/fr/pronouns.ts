import type { Node } from '../../document/model.ts';
import type { Role } from '../grammar/pronoun-grammar.ts';
import {
  OBSTACLES,
  type PronounGrammar,
  type Reading,
  type Rewrite,
  replacing,
  USUAL_TRANSLATIONS,
} from '../grammar/pronoun-grammar.ts';
import type { WordInSentence } from '../grammar/word-in-sentence.ts';
import type { Pronoun } from '../language.ts';
import { type Agreement, likeliestAgreement } from '../morphology/inflection.ts';
import { isCapitalized } from '../morphology/noun-likelihood.ts';
import { listedForm, listedLanguage, wordClasses } from '../registry.ts';
import { agreeingPredicates, objectParticiple } from './predicates.ts';

const french = listedLanguage('fr');

export const pronouns: PronounGrammar = {
  language: french,
  valid: USUAL_TRANSLATIONS,
  unmarked: 'masculine',
  readings,
  rewrite,
};

const ARTICLE_OR_CLITIC = /^(?:le|la|les|l'|leur)$/;
const BEFORE_CLITIC = /^(?:je|tu|il|elle|on|nous|vous|ils|elles|ne|me|te|se|qui|ça|cela)$/;
const AFTER_CLITIC = /^(?:lui|leur|y|en)$/;
const IMPERSONAL = /^(?:faut|fallait|faudra|faudrait|y|pleut|s')$/;

function hasClass(form: string, name: string): boolean {
  return wordClasses(french, form).some((listed) => listed === name);
}

function readings(token: WordInSentence): Reading[] {
  const isStressed =
    token.form === 'lui' && hasClass(token.formAt(-1), 'preposition') && !/(?:er|ir|re)$/.test(token.formAt(1));
  const participle = objectParticiple(token);
  const shown = participle?.feminine ? 'feminine' : participle || isStressed ? 'masculine' : undefined;
  return (french.pronouns.get(token.form) ?? []).map((reading) => ({
    ...reading,
    genders: shown ? [shown] : reading.genders,
    plausibility: plausibility(token, reading),
    neutral: isNeutral(token, reading),
  }));
}

function plausibility(token: WordInSentence, { kind }: Pronoun): number {
  const next = token.at(1);
  const beforeVerb = hasClass(token.formAt(1), 'auxiliary');
  if (ARTICLE_OR_CLITIC.test(token.form)) {
    const isClitic = BEFORE_CLITIC.test(token.formAt(-1)) || AFTER_CLITIC.test(token.formAt(1)) || beforeVerb;
    const isInfinitive = /(?:er|ir|re)$/.test(token.formAt(1));
    const beforeNoun = next !== undefined && (token.morphology.lists(next.form) || isCapitalized(next));
    const clitic = isClitic ? 1 : isInfinitive ? (beforeNoun ? 0.2 : 0.9) : beforeNoun ? 0 : 0.3;
    return kind === 'possessive' ? 1 - clitic : clitic;
  }
  if (token.form === 'ce') return beforeVerb || /^n[e']$/.test(token.formAt(1)) ? 0.8 : 0;
  if (token.form === 'en' || token.form === 'y') return beforeVerb || BEFORE_CLITIC.test(token.formAt(-1)) ? 0.5 : 0.1;
  return kind === 'relative' ? 0.2 : token.form === 'on' ? 0.3 : 1;
}

/** "ce", "ça", "on", "en" and "y" show no gender or number, and "il faut" has no referent. */
function isNeutral(token: WordInSentence, { kind, number }: Pronoun): boolean {
  if (token.form !== 'il') return number === undefined && kind !== 'reflexive';
  const verb = /^n[e']$/.test(token.formAt(1)) ? 2 : 1;
  return (
    IMPERSONAL.test(token.formAt(verb)) && (token.formAt(verb) !== "s'" || token.formAt(verb + 1).startsWith('agi'))
  );
}

/** Masculine and feminine singular, then plural. */
const PARADIGMS = {
  subject: ['il', 'elle', 'ils', 'elles'],
  stressed: ['lui', 'elle', 'eux', 'elles'],
  object: ['le', 'la', 'les', 'les'],
  dative: ['lui', 'lui', 'leur', 'leur'],
  demonstrative: ['celui', 'celle', 'ceux', 'celles'],
};

function rewrite(token: WordInSentence, reading: Reading, role: Role, wanted: Agreement): Rewrite {
  if (reading.kind === 'possessive') return rewritePossessive(token, wanted);
  const participle = objectParticiple(token);
  if (participle && reading.number === wanted.number) {
    const singular = participle.stem + (wanted.gender === 'feminine' ? 'e' : '');
    return replacing(
      participle.word,
      wanted.number === 'plural' && !singular.endsWith('s') ? `${singular}s` : singular,
    );
  }
  const [, prefix, core, suffix] = /^(-t-|-|)([^-]*)(.*)$/.exec(token.form) ?? [];
  const isStressed = hasClass(token.formAt(-1), 'preposition') && (core !== 'lui' || reading.genders !== undefined);
  const order = suffix === '-même' || suffix === '-mêmes' || isStressed ? (['stressed'] as const) : [];
  const name = [...order, 'subject', 'object', 'dative', 'stressed', 'demonstrative'] as const;
  const paradigm = name.find((key) => PARADIGMS[key].includes(core));
  if (!paradigm) return { obstacle: OBSTACLES.wording };
  if (paradigm === 'subject' && role !== 'subject' && core.startsWith('elle')) return { obstacle: OBSTACLES.case };
  const isSubject = paradigm === 'subject' || (paradigm === 'demonstrative' && role === 'subject');
  if (reading.number !== wanted.number) {
    if (isSubject) return { obstacle: OBSTACLES.verb };
    if (suffix || (paradigm === 'object' && startsWithVowel(token.at(1)))) return { obstacle: OBSTACLES.wording };
  }
  const form = PARADIGMS[paradigm][(wanted.number === 'plural' ? 2 : 0) + (wanted.gender === 'feminine' ? 1 : 0)];
  // "s'il" and "si elle" differ in more than the pronoun.
  const isMiselided = token.formAt(-1) === (form.startsWith('il') ? 'si' : "s'");
  if (paradigm === 'subject' && isMiselided) return { obstacle: OBSTACLES.wording };
  const predicates = isSubject ? agreeingPredicates(token, wanted) : new Map<Node, string>();
  if (!predicates) return { obstacle: OBSTACLES.predicate };
  return { forms: new Map([[token.word, prefix + form + suffix], ...predicates]) };
}

function startsWithVowel(word: Node | undefined): boolean {
  return /^[aeiouyhéèêàâîôœ]/.test(listedForm(word?.form ?? ''));
}

/** The stem shows the possessor's number, and the ending agrees with the thing possessed. */
function rewritePossessive(token: WordInSentence, { number }: Agreement): Rewrite {
  const { word, form, words, morphology } = token;
  if (!/^(?:son|sa|ses|leurs?)$/.test(form)) return { obstacle: OBSTACLES.wording };
  if (number === 'plural') return replacing(word, form === 'ses' ? 'leurs' : 'leur');
  if (form === 'leurs') return replacing(word, 'ses');
  const next = token.at(1);
  if (!next || !morphology.lists(next.form) || /^h/i.test(next.form)) return { obstacle: OBSTACLES.wording };
  const { gender } = likeliestAgreement(morphology.analyze(words, word.ord).weights);
  return replacing(word, gender === 'feminine' && !startsWithVowel(next) ? 'sa' : 'son');
}
