import type { Node } from '../../document/model.ts';
import type { Role } from '../grammar/pronoun-grammar.ts';
import {
  columnOf,
  OBSTACLES,
  type PronounGrammar,
  type Reading,
  type Rewrite,
  replacing,
  USUAL_TRANSLATIONS,
} from '../grammar/pronoun-grammar.ts';
import type { WordInSentence } from '../grammar/word-in-sentence.ts';
import type { GrammaticalNumber, Pronoun } from '../language.ts';
import type { Agreement } from '../morphology/inflection.ts';
import { isCapitalized, opensSentence } from '../morphology/noun-likelihood.ts';
import { listedForm, listedLanguage, wordClasses } from '../registry.ts';
import { germanDeterminer } from './morphology.ts';

const german = listedLanguage('de');

export const pronouns: PronounGrammar = {
  language: german,
  valid: USUAL_TRANSLATIONS,
  unmarked: 'neuter',
  readings,
  rewrite,
};

const EMPHATIC: Reading = { kind: 'reflexive', subject: false, plausibility: 0.6 };
const COPULA = /^(?:ist|war|sind|waren|sei|wäre|wird|wurde|bleibt|blieb|sein|gewesen)$/;
const PLURAL_AUXILIARY =
  /^(?:sind|seien|waren|wären|haben|hatten|hätten|werden|wurden|würden|k[öo]nn(?:t?en)|m[üu]ss(?:t?en)|soll(?:t?en)|woll(?:t?en))$/;
const SINGULAR_AUXILIARY =
  /^(?:ist|sei|war|wäre|hat|habe|hatte|hätte|wird|werde|wurde|würde|kann|k[oö]nnte|mu(?:ss|ß)|m[üu]sste|soll|sollte|will|wollte|darf)$/;
const ONLY_SUBJECT = /^(?:ich|du|er|wir|man|jemand|niemand|wer)$/;

function hasClass(form: string, ...names: string[]): boolean {
  return wordClasses(german, form).some((name) => names.includes(name));
}

function clauseOf(token: WordInSentence): Node[] {
  return token.clause((form) => /^(?:und|oder|aber|sondern|dass|daß|weil|wenn|ob)$/.test(form));
}

function readings(token: WordInSentence, role: Role): Reading[] {
  const { form, word, words } = token;
  if (form === 'selbst' || form === 'selber') return [EMPHATIC];
  const listed = german.pronouns.get(form) ?? [];
  const isPolite = ({ person }: Pronoun): boolean => person === 2 && /^(?:sie|ihnen)$/.test(form);
  const number = form === 'sie' && role === 'subject' ? verbNumber(token) : undefined;
  return listed
    .filter((reading) => {
      if (!isCapitalized(word)) return !isPolite(reading) && (!number || reading.number === number);
      const mustBePolite = /^(?:Sie|Ihr|Ihn)/.test(word.form) && !opensSentence(words, word);
      return mustBePolite ? reading.person === 2 : !number || (reading.number ?? 'plural') === number;
    })
    .map((reading) => ({ ...reading, plausibility: plausibility(token, reading), neutral: isNeutral(token, reading) }));
}

/** The number of the finite verb next to "sie", which tells "she" from "they". */
function verbNumber(token: WordInSentence): GrammaticalNumber | undefined {
  const clause = clauseOf(token);
  const [first, second] = clause;
  if (clause.some((word) => ONLY_SUBJECT.test(listedForm(word.form)))) return undefined;
  if (!opensSentence(token.words, first) || (first !== token.word && second !== token.word)) return undefined;
  const verb = token.formAt(first === token.word ? 1 : -1);
  if (PLURAL_AUXILIARY.test(verb)) return 'plural';
  if (SINGULAR_AUXILIARY.test(verb)) return 'singular';
  if (
    first !== token.word ||
    !opensSentence(token.words, token.word) ||
    hasClass(verb, 'particle', 'preposition', 'determiner')
  )
    return undefined;
  if (/te?$/.test(verb)) return 'singular';
  return /e[lr]?n$/.test(verb) ? 'plural' : undefined;
}

/** Whether a noun follows, perhaps after adjectives. */
function precedesNoun(token: WordInSentence): boolean {
  const mostAdjectives = 3;
  for (let offset = 1; offset <= mostAdjectives + 1; offset++) {
    const next = token.at(offset);
    if (
      !next ||
      german.pronouns.has(token.formAt(offset)) ||
      hasClass(next.form, 'article', 'preposition', 'auxiliary')
    )
      return false;
    if (isCapitalized(next)) return true;
    if (!/e[mnrs]?$|\d|^["„“]$/.test(next.form)) return !token.words.some(isCapitalized);
  }
  return false;
}

function plausibility(token: WordInSentence, { kind }: Pronoun): number {
  const mayBeRelative =
    token.formAt(-1) === ',' || (token.formAt(-2) === ',' && hasClass(token.formAt(-1), 'preposition'));
  if (kind === 'relative') return mayBeRelative ? 0.4 : 0;
  if (kind === 'possessive') return precedesNoun(token) ? 1 : token.form === 'sein' ? 0.1 : 0.5;
  if (kind === 'demonstrative' && germanDeterminer(token.form) && precedesNoun(token)) return 0;
  if (kind === 'demonstrative') return mayBeRelative ? 0.3 : 0.6;
  return token.form === 'ihr' && precedesNoun(token) ? 0.3 : 1;
}

/** "das" and "damit" stand for anything; "es" does so in "es gibt" and "wie es Anna will", and where a copula equates it with a noun. */
function isNeutral(token: WordInSentence, { kind, genders, number }: Pronoun): boolean {
  if (kind === 'demonstrative') return (!genders && !number) || /^(?:das|dies)$/.test(token.form);
  if (token.form !== 'es' && token.form !== "'s") return false;
  if (/^(?:wie|als)$/.test(token.formAt(-1)) && isCapitalized(token.at(1) ?? token.word)) return true;
  const clause = clauseOf(token);
  const forms = clause.map(({ form }) => listedForm(form));
  if (forms.some((form) => /^(?:gibt|gab|gäbe|geht|ging|handelt|handelte|heißt|hieß)$/.test(form))) return true;
  const firstPreposition = forms.findIndex((form) => hasClass(form, 'preposition', 'contraction'));
  const core = firstPreposition < 0 ? clause : clause.slice(0, firstPreposition);
  const hasPredicateNoun = core.some(
    (word) => hasClass(word.form, 'article') || (isCapitalized(word) && !opensSentence(token.words, word)),
  );
  return forms.some((form) => COPULA.test(form)) && (hasPredicateNoun || forms.some((form) => ONLY_SUBJECT.test(form)));
}

const PERSONAL = {
  nom: ['er', 'sie', 'es', 'sie'],
  acc: ['ihn', 'sie', 'es', 'sie'],
  dat: ['ihm', 'ihr', 'ihm', 'ihnen'],
};
const DEMONSTRATIVE = {
  nom: ['der', 'die', 'das', 'die'],
  acc: ['den', 'die', 'das', 'die'],
  dat: ['dem', 'der', 'dem', 'denen'],
};
const POSSESSIVE_STEMS = ['sein', 'ihr', 'sein', 'ihr'];
const GENITIVES = ['dessen', 'deren', 'dessen', 'deren'];

function rewrite(token: WordInSentence, reading: Reading, role: Role, wanted: Agreement): Rewrite {
  const { word, form } = token;
  const column = columnOf(wanted);
  if (GENITIVES.includes(form)) return replacing(word, GENITIVES[column]);
  if (reading.kind === 'possessive') return replacing(word, form.replace(/^(?:sein|ihr)/, POSSESSIVE_STEMS[column]));
  const paradigm = reading.kind === 'personal' ? PERSONAL : DEMONSTRATIVE;
  const cases = (['nom', 'acc', 'dat'] as const).filter((name) => paradigm[name].includes(form));
  if (cases.length === 0) return { obstacle: OBSTACLES.wording };
  const afterPreposition =
    hasClass(token.formAt(-1), 'preposition') && !/^(?:als|wie|bis|während|seit)$/.test(token.formAt(-1));
  const name = cases.length === 1 ? cases[0] : isSubject(token, role) && !afterPreposition ? 'nom' : cases[1];
  if (name === 'nom' && (verbNumber(token) ?? reading.number) !== wanted.number) return { obstacle: OBSTACLES.verb };
  // "für es" is not German: the preposition would have to become "dafür".
  if (afterPreposition && paradigm[name][column] === 'es') return { obstacle: OBSTACLES.wording };
  return replacing(word, paradigm[name][column]);
}

/** The German clause decides where it can, since a translation may turn a passive into an active. */
function isSubject(token: WordInSentence, role: Role): boolean {
  const others = clauseOf(token).filter((word) => word !== token.word);
  const isPolite = (word: Node): boolean => word.form === 'Sie' && word.ord < token.word.ord;
  if (others.some((word) => ONLY_SUBJECT.test(listedForm(word.form)) || isPolite(word))) return false;
  return role === 'subject' || opensSentence(token.words, token.word) || lacksSubject(token, others);
}

/** A clause of its own with a singular verb, in which nothing else can be the subject: "mir gefällt sie". */
function lacksSubject(token: WordInSentence, others: readonly Node[]): boolean {
  const forms = others.map(({ form }) => listedForm(form));
  const before = listedForm(token.words[Math.min(token.word.ord, others[0]?.ord ?? Infinity) - 2]?.form ?? '');
  const mayBeSubject = (word: Node, at: number): boolean =>
    german.pronouns.get(forms[at])?.some(({ subject }) => subject) ??
    (isCapitalized(word) && !opensSentence(token.words, word));
  const isFiniteVerb = (word: Node, at: number): boolean =>
    !isCapitalized(word) &&
    (SINGULAR_AUXILIARY.test(forms[at]) || (/t$/.test(forms[at]) && !hasClass(forms[at], 'particle', 'preposition')));
  const sharesSubject = /^(?:und|oder|aber|sondern)$/.test(before) || forms.includes('zu');
  const opensWithWord = others.some(
    (word) => opensSentence(token.words, word) && !german.pronouns.has(listedForm(word.form)),
  );
  return !sharesSubject && !opensWithWord && !others.some(mayBeSubject) && others.some(isFiniteVerb);
}
