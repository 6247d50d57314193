import { listedForm } from '../languages/registry.ts';
import { conventionsOf, type TextConventions } from '../languages/text-conventions.ts';
import type { Token } from './tokenize.ts';

const LONGEST_WORD = 40;
const CAPITAL = /^\p{Lu}/u;
/** After these a capital does not show a name. */
const BEFORE_CAPITAL = /^(?:[.!?…:¿¡"'«“„‘—–(*•]+|-+|)$/;
/** An acute accent, but for one that parts two vowels, as in "oír" and "envía". */
const STRESS_MARK = /[áéó]|(?<![aeo])[íú](?![aeo])/;

/** Gives contractions, and verbs with attached pronouns, their words as in Universal Dependencies. */
export function withMultiwordTokens(tokens: Token[], language: string | undefined): Token[] {
  const conventions = conventionsOf(language);
  if (conventions.contractions.size === 0 && conventions.attachedPronouns.length === 0) return tokens;
  const joined = withHyphenatedPronouns(tokens, conventions);
  return joined.map((token, at) => {
    const words = wordsOf(token.form, joined[at - 1]?.form ?? '', joined[at + 1]?.form ?? '', conventions);
    return words ? { ...token, words } : token;
  });
}

/** The words of a token, whatever stands around it, if it may have several. */
export function wordsInToken(form: string, language: string | undefined): string[] | undefined {
  return partsOf(listedForm(form), conventionsOf(language));
}

/** How some words are written as one token, or undefined if the language has no contraction for them. */
export function contractionOf(words: readonly string[], language: string | undefined): string | undefined {
  const wanted = words.map(listedForm).join(' ');
  for (const [form, parts] of conventionsOf(language).contractions) {
    if (parts.join(' ') === wanted) return CAPITAL.test(words[0]) ? capitalized(form) : form;
  }
  return undefined;
}

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** `splitWords` parts "deu" from "-se", but they are one token. */
function withHyphenatedPronouns(tokens: readonly Token[], conventions: TextConventions): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const form = last?.spaceAfter === '' && token.form.startsWith('-') ? last.form + token.form : undefined;
    if (last && form && partsOf(listedForm(form), conventions)) {
      joined[joined.length - 1] = { form, start: last.start, spaceAfter: token.spaceAfter };
    } else joined.push(token);
  }
  return joined;
}

function wordsOf(form: string, before: string, after: string, conventions: TextConventions): string[] | undefined {
  const parts = partsOf(listedForm(form), conventions);
  if (!parts || conventions.wholeWords.test(listedForm(`${before} ${form} ${after}`))) return undefined;
  const words = form.includes('’') ? parts.map((part) => part.replace("'", '’')) : parts;
  if (!CAPITAL.test(form)) return words;
  const isContraction = conventions.contractions.has(listedForm(form));
  // Capitals throughout make an acronym of a contraction, and only shout a verb.
  if (form.length > 1 && form === form.toUpperCase()) {
    return isContraction ? undefined : words.map((word) => word.toUpperCase());
  }
  const isName = !form.includes('-') && !BEFORE_CAPITAL.test(before);
  return isName ? undefined : words.with(0, capitalized(words[0]));
}

function partsOf(form: string, { contractions, attachedPronouns, marksStress }: TextConventions): string[] | undefined {
  const listed = contractions.get(form);
  if (listed || form.length > LONGEST_WORD) return listed?.slice();
  const rule = attachedPronouns.find(([pattern]) => pattern.test(form));
  if (!rule) return undefined;
  const [verb, ...pronouns] = form
    .replace(...rule)
    .trim()
    .split(/ +/);
  const unstressed = marksStress ? verb.replace(STRESS_MARK, (vowel) => vowel.normalize('NFD')[0]) : verb;
  return [unstressed, ...pronouns.flatMap((pronoun) => contractions.get(`-${pronoun}`) ?? pronoun)];
}
