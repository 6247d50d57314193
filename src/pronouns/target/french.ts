import type { Node } from '../../document/model.ts';
import { french } from '../../languages/fr/words.ts';
import type { Pronoun } from '../../languages/language.ts';
import { type Agreement, likeliestAgreement } from '../../languages/morphology/inflection.ts';
import { listedForm, wordClasses } from '../../languages/registry.ts';
import { isCapitalized } from '../chain/nouns.ts';
import type { Role } from '../source/english.ts';
import { agreeingPredicates, objectParticiple } from './french-predicates.ts';
import { OBSTACLES, type Reading, type Rewrite, replacing, type Spot, type TargetGrammar } from './grammar.ts';

export const frenchPronouns: TargetGrammar = {
  language: french,
  valid: {
    personal: ['personal', 'demonstrative', 'possessive'],
    possessive: ['possessive', 'personal'],
    reflexive: ['reflexive', 'personal'],
  },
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

function readings(spot: Spot): Reading[] {
  const isStressed =
    spot.form === 'lui' && hasClass(spot.formAt(-1), 'preposition') && !/(?:er|ir|re)$/.test(spot.formAt(1));
  const participle = objectParticiple(spot);
  const shown = participle?.feminine ? 'feminine' : participle || isStressed ? 'masculine' : undefined;
  return (french.pronouns.get(spot.form) ?? []).map((reading) => ({
    ...reading,
    genders: shown ? [shown] : reading.genders,
    plausibility: plausibility(spot, reading),
    neutral: isNeutral(spot, reading),
  }));
}

function plausibility(spot: Spot, { kind }: Pronoun): number {
  const next = spot.at(1);
  const beforeVerb = hasClass(spot.formAt(1), 'auxiliary');
  if (ARTICLE_OR_CLITIC.test(spot.form)) {
    const isClitic = BEFORE_CLITIC.test(spot.formAt(-1)) || AFTER_CLITIC.test(spot.formAt(1)) || beforeVerb;
    const isInfinitive = /(?:er|ir|re)$/.test(spot.formAt(1));
    const beforeNoun = next !== undefined && (spot.morphology.lists(next.form) || isCapitalized(next));
    const clitic = isClitic ? 1 : isInfinitive ? (beforeNoun ? 0.2 : 0.9) : beforeNoun ? 0 : 0.3;
    return kind === 'possessive' ? 1 - clitic : clitic;
  }
  if (spot.form === 'ce') return beforeVerb || /^n[e']$/.test(spot.formAt(1)) ? 0.8 : 0;
  if (spot.form === 'en' || spot.form === 'y') return beforeVerb || BEFORE_CLITIC.test(spot.formAt(-1)) ? 0.5 : 0.1;
  return kind === 'relative' ? 0.2 : 1;
}

/** "ce", "ça", "on", "en" and "y" show no gender or number, and "il faut" has no referent. */
function isNeutral(spot: Spot, { kind, number }: Pronoun): boolean {
  if (spot.form !== 'il') return number === undefined && kind !== 'reflexive';
  const verb = /^n[e']$/.test(spot.formAt(1)) ? 2 : 1;
  return IMPERSONAL.test(spot.formAt(verb)) && (spot.formAt(verb) !== "s'" || spot.formAt(verb + 1).startsWith('agi'));
}

/** Masculine and feminine singular, then plural. */
const PARADIGMS = {
  subject: ['il', 'elle', 'ils', 'elles'],
  stressed: ['lui', 'elle', 'eux', 'elles'],
  object: ['le', 'la', 'les', 'les'],
  dative: ['lui', 'lui', 'leur', 'leur'],
  demonstrative: ['celui', 'celle', 'ceux', 'celles'],
};

function rewrite(spot: Spot, reading: Reading, role: Role, wanted: Agreement): Rewrite {
  if (reading.kind === 'possessive') return rewritePossessive(spot, wanted);
  const participle = objectParticiple(spot);
  if (participle && reading.number === wanted.number) {
    const singular = participle.stem + (wanted.gender === 'feminine' ? 'e' : '');
    return replacing(
      participle.word,
      wanted.number === 'plural' && !singular.endsWith('s') ? `${singular}s` : singular,
    );
  }
  const [, prefix, core, suffix] = /^(-t-|-|)([^-]*)(.*)$/.exec(spot.form) ?? [];
  const isStressed = hasClass(spot.formAt(-1), 'preposition') && (core !== 'lui' || reading.genders !== undefined);
  const order = suffix === '-même' || suffix === '-mêmes' || isStressed ? (['stressed'] as const) : [];
  const name = [...order, 'subject', 'object', 'dative', 'stressed', 'demonstrative'] as const;
  const paradigm = name.find((key) => PARADIGMS[key].includes(core));
  if (!paradigm) return { obstacle: OBSTACLES.wording };
  if (paradigm === 'subject' && role !== 'subject' && core.startsWith('elle')) return { obstacle: OBSTACLES.case };
  const isSubject = paradigm === 'subject' || (paradigm === 'demonstrative' && role === 'subject');
  if (reading.number !== wanted.number) {
    if (isSubject) return { obstacle: OBSTACLES.verb };
    if (suffix || (paradigm === 'object' && startsWithVowel(spot.at(1)))) return { obstacle: OBSTACLES.wording };
  }
  const form = PARADIGMS[paradigm][(wanted.number === 'plural' ? 2 : 0) + (wanted.gender === 'feminine' ? 1 : 0)];
  // "s'il" and "si elle" differ in more than the pronoun.
  if (paradigm === 'subject' && /^s[i']$/.test(spot.formAt(-1))) return { obstacle: OBSTACLES.wording };
  const predicates = isSubject ? agreeingPredicates(spot, wanted) : new Map<Node, string>();
  if (!predicates) return { obstacle: OBSTACLES.predicate };
  return { forms: new Map([[spot.word, prefix + form + suffix], ...predicates]) };
}

function startsWithVowel(word: Node | undefined): boolean {
  return /^[aeiouyhéèêàâîôœ]/.test(listedForm(word?.form ?? ''));
}

/** The stem shows the possessor's number, and the ending agrees with the thing possessed. */
function rewritePossessive(spot: Spot, { number }: Agreement): Rewrite {
  const { word, form, words, morphology } = spot;
  if (!/^(?:son|sa|ses|leurs?)$/.test(form)) return { obstacle: OBSTACLES.wording };
  if (number === 'plural') return replacing(word, form === 'ses' ? 'leurs' : 'leur');
  if (form === 'leurs') return replacing(word, 'ses');
  const next = spot.at(1);
  if (!next || !morphology.lists(next.form) || /^h/i.test(next.form)) return { obstacle: OBSTACLES.wording };
  const { gender } = likeliestAgreement(morphology.analyze(words, word.ord).weights);
  return replacing(word, gender === 'feminine' && !startsWithVowel(next) ? 'sa' : 'son');
}
