import type { Node } from '../../document/model.ts';
import type { WordInSentence } from '../grammar/word-in-sentence.ts';
import type { Agreement } from '../morphology/inflection.ts';
import { listedForm, listedLanguage, wordClasses } from '../registry.ts';

const french = listedLanguage('fr');

const COPULA =
  /^(?:est|sont|étai(?:t|ent)|ser(?:a|ont|ait|aient)|soi(?:t|ent)|fut|furent|été|être|air|(?:sembl|rest|dev[ei]e?n|para[iî])\p{L}*)$/u;
const ADVERB =
  /ment$|^(?:si|assez|tout|tous|toutes|bientôt|presque|moins|plutôt|mal|peu|vite|loin|ensemble|debout|enfin|-t-\p{L}+|-\p{L}+)$/u;

/** Masculine and feminine endings of the singular, where each tells the other. Longer ones come first. */
const ENDINGS = [
  ['nouveau', 'nouvelle'],
  ['beau', 'belle'],
  ['vieux', 'vieille'],
  ['blanc', 'blanche'],
  ['long', 'longue'],
  ['gros', 'grosse'],
  ['bon', 'bonne'],
  ['cher', 'chère'],
  ...[
    'grand',
    'petit',
    'lourd',
    'chaud',
    'froid',
    'fort',
    'vert',
    'ouvert',
    'mort',
    'prêt',
    'haut',
    'joli',
    'seul',
    'dur',
    'noir',
    'fini',
  ].map((adjective) => [adjective, `${adjective}e`]),
  ['eux', 'euse'],
  ['ier', 'ière'],
  ['if', 'ive'],
  ...['é', 'ant', 'ent', 'ein', 'ait', 'uit', 'du', 'nu', 'ssu'].map((ending) => [ending, `${ending}e`]),
];
/** Adjectives with these endings are the same in both genders. */
const COMMON_GENDER = /(?:ble|que|ile|aire|ide|iste|ge|ple|me|eune|bre|pre|vre|sale|rare)s?$/;

/**
 * New forms for the participles and adjectives that a copula ties to a subject pronoun whose gender changes.
 * Undefined where one of them cannot be inflected with certainty.
 */
export function agreeingPredicates(token: WordInSentence, wanted: Agreement): Map<Node, string> | undefined {
  const clause = token.clause((form) => /^(?:que|qu'|qui|mais|car|quand)$/.test(form));
  const start = clause.indexOf(token.word) + (token.form.startsWith('-') ? -1 : 1);
  const forms = new Map<Node, string>();
  let expectsPredicate = false;
  for (const word of clause.slice(Math.max(start, 0))) {
    const form = listedForm(word.form);
    const classes = wordClasses(french, form);
    if (COPULA.test(form) || ((form === 'et' || form === 'ou') && forms.size > 0)) expectsPredicate = true;
    else if (!expectsPredicate || classes.includes('particle') || ADVERB.test(form)) continue;
    else {
      expectsPredicate = false;
      if (classes.length > 0 || french.pronouns.has(form) || !/^\p{Ll}/u.test(word.form)) continue;
      const inflected = inflect(form, wanted);
      if (inflected === undefined) return undefined;
      forms.set(word, inflected);
    }
  }
  return forms;
}

const AVOIR = /^(?:ai|as|a|avons|avez|ont|avai(?:s|t|ent)|avions|aviez|aur\p{L}+|avoir)$/u;
const PARTICIPLE = /^(\p{L}+(?:é|pris|mis|vert|ert|duit|crit|du|nu)|vu|lu|bu|reçu|fini|choisi)(e?)s?$/u;

/** The participle that agrees with an object pronoun before "avoir": "je les ai achetées". */
export function objectParticiple(token: WordInSentence): { word: Node; stem: string; feminine: boolean } | undefined {
  if (!/^(?:l'|les)$/.test(token.form) || !AVOIR.test(token.formAt(1))) return undefined;
  const isSkipped = (form: string): boolean => wordClasses(french, form).includes('particle') || ADVERB.test(form);
  let offset = 2;
  while (isSkipped(token.formAt(offset))) offset++;
  const word = token.at(offset);
  const [, stem, ending] = PARTICIPLE.exec(token.formAt(offset)) ?? [];
  // Before an infinitive a participle need not agree, and a plural without -s shows that this one does not.
  const agrees =
    !/(?:er|ir|re)$/.test(token.formAt(offset + 1)) && (token.form === "l'" || token.formAt(offset).endsWith('s'));
  return word && stem && agrees ? { word, stem, feminine: ending === 'e' } : undefined;
}

function inflect(form: string, { gender, number }: Agreement): string | undefined {
  const inNumber = (ending: string): string =>
    number === 'singular' || /[sx]$/.test(ending) ? ending : ending + (ending.endsWith('eau') ? 'x' : 's');
  for (const pair of ENDINGS) {
    const present = pair.map(inNumber).find((ending) => form.endsWith(ending));
    if (present) return form.slice(0, -present.length) + inNumber(pair[gender === 'feminine' ? 1 : 0]);
  }
  // Every feminine ends in -e, and a word that does not is either masculine or does not inflect.
  const suitsAlready = /es?$/.test(form) === (gender === 'feminine');
  return suitsAlready || COMMON_GENDER.test(form) ? form : undefined;
}
