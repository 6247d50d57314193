import type { Document, Node } from '../../document/model.ts';
import { attribute } from '../../document/node.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import type { Features, PronounGrammar } from '../../languages/grammar/pronoun-grammar.ts';
import { softmax } from '../../learn/linear/model.ts';
import { withCapitalsOf } from '../../pronouns/capitals.ts';
import type { Counterpart } from '../../pronouns/chain/pairing.ts';
import { wordsBefore } from '../../pronouns/chain/rivals.ts';

/** A pronoun that could stand where one was hidden, and how likely the encoder finds it among those of its kind. */
export interface Guess {
  form: string;
  readings: readonly Features[];
  probability: number;
}

/** Each guess costs a pass over its context, and few antecedents lie further back. */
const CONTEXT = { wordsBefore: 44, sentencesBefore: 3, wordsAfter: 14 };

/** What the translation's own words say of a pronoun: the encoder's guesses when that word is hidden. */
export async function guessPronoun(
  encoder: Encoder,
  target: Document,
  { token, readings: [reading] }: Counterpart,
  { language }: PronounGrammar,
): Promise<Guess[]> {
  const { word, words } = token;
  const own = reading.enclitic ?? token.form.replace(/^-(?:\p{L}-)?/u, '');
  const host = word.form.slice(0, -own.length);
  // Forms of several pieces each cost a further pass, so those that could hardly stand here are left out.
  const onlySubjects = reading.subject && word.form !== token.form && !host;
  const candidates = [...language.pronouns].flatMap(([form, all]) => {
    const readings = all.filter(
      ({ kind, person = 3, subject }) => kind === reading.kind && person === 3 && (subject || !onlySubjects),
    );
    const shows = readings.some(({ genders, number }) => genders || number);
    const isLongVariant = reading.kind === 'demonstrative' && form.length > own.length + 1;
    return shows && !isLongVariant && (form === own || /^\p{L}+$/u.test(form)) ? [{ form, readings }] : [];
  });
  const before = asWritten(wordsBefore(target, word, CONTEXT.wordsBefore, CONTEXT.sentencesBefore));
  const after = asWritten(words.slice(word.ord, word.ord + CONTEXT.wordsAfter));
  const joined = before.length > 0 && isJoined(token.at(-1)) ? before.pop() : '';
  const written = (form: string): string => (host ? host + form : withCapitalsOf(word.form, form));
  const forms = candidates.map(({ form }) => joined + written(form));
  const probabilities = softmax(await encoder.fillMask([...before, '', ...after], before.length, forms));
  return candidates.map(({ form, readings }, at) => ({
    form: written(form),
    readings,
    probability: probabilities[at],
  }));
}

function isJoined(word: Node | undefined): boolean {
  return word !== undefined && attribute(word.misc, 'SpaceAfter') === 'No';
}

/** The encoder learned to guess from text with its own spacing, in which "qu'il" and "end." are one run each. */
function asWritten(words: readonly Node[]): string[] {
  const runs: string[] = [];
  for (const [at, { form, ord }] of words.entries()) {
    if (ord > 1 && isJoined(words[at - 1])) runs[runs.length - 1] += form;
    else runs.push(form);
  }
  return runs;
}
