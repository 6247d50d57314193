import type { Mention } from '../../document/model.ts';
import type { Head, Scheme } from '../../learn/neural/head-file.ts';
import { withRows } from '../../learn/neural/tape.ts';
import { AntecedeError } from '../../support/errors.ts';
import { BIASES_SUFFIX, MOST_SCHEMES } from './conventions.ts';

/** That of the files that a user's model learned from last. A model of version 1 has no other. */
export const OWN_SCHEME = 'own';
/** It was not learned, since its corpus is non-commercial: it is another scheme with some mentions left out. */
export const PARCORFULL = { name: 'parcorfull', from: 'ontonotes' } as const;

/**
 * OntoNotes links "Paris" in "the Paris office", but not "water" in "water prices". The network alone is not strict
 * about that.
 */
export function excludes(name: string, { head }: Mention): boolean {
  const isBareModifier = head.upos === 'NOUN' && head.deprel === 'compound';
  return isBareModifier && (name === PARCORFULL.from || name === PARCORFULL.name);
}

/** The built-in resolvers learned these from large corpora. */
export const WELL_LEARNED: readonly string[] = ['en', 'es', 'ca'];

/** Their networks get help from rules. The others are followed as they were learned. */
const WITH_RULES: readonly string[] = ['gum', PARCORFULL.from, PARCORFULL.name];

/** GUM leaves out English "who" and "that". Corpora of other languages mark theirs, which show gender and number. */
export const marksRelativePronouns = (name: string, language = ''): boolean => name === 'gum' && language !== 'en';

export const needsRules = (name: string, language = ''): boolean =>
  WITH_RULES.includes(name) && !WELL_LEARNED.includes(language);

/** Whether the name in "mayor Rosa Vidal" may be a further mention of the mayor. */
export const nestsNames = (name = 'gum'): boolean => !WITH_RULES.includes(name);

export function schemesOf({ schemes }: Head): readonly Scheme[] {
  return schemes ?? [{ name: OWN_SCHEME, row: 0, languages: [] }];
}

/** The named scheme, or else the default for the language. */
export function schemeFor(head: Head, language: string | undefined, name?: string): Scheme {
  const schemes = schemesOf(head);
  if (name === undefined) return schemes.find(({ languages }) => languages.includes(language ?? '')) ?? schemes[0];
  const offered = schemes.flatMap((scheme) =>
    scheme.name === PARCORFULL.from ? [scheme, { ...scheme, name: PARCORFULL.name }] : [scheme],
  );
  const named = offered.find((scheme) => scheme.name === name.toLowerCase());
  if (named) return named;
  throw new AntecedeError('BAD_CALL', `the resolver knows no scheme ${name}`, {
    hint: `give { scheme } one of ${offered.map((scheme) => scheme.name).join(', ')}`,
  });
}

/**
 * The head with a scheme of this name, which starts as a copy of another. It becomes the default for `languages`, or
 * for all but those of others.
 */
export function withScheme(
  head: Head,
  name: string,
  like: Scheme | undefined,
  {
    languages = [],
    isDefault = false,
    follows,
  }: Partial<Pick<Scheme, 'languages' | 'follows'>> & { isDefault?: boolean } = {},
): Head {
  const known = head.weights.size > 0 ? schemesOf(head) : (head.schemes ?? []);
  const row = known.find((scheme) => scheme.name === name)?.row ?? known.length;
  if (row >= MOST_SCHEMES) {
    const hint = 'put the files that share conventions in one folder, and name that';
    throw new AntecedeError('LIMIT', `a resolver has at most ${MOST_SCHEMES} schemes`, { hint });
  }
  const others = known
    .filter((scheme) => scheme.name !== name)
    .map((scheme) => ({ ...scheme, languages: scheme.languages.filter((language) => !languages.includes(language)) }));
  const weights = new Map(head.weights);
  for (const [key, weight] of weights) {
    if (!like || !key.endsWith(BIASES_SUFFIX)) continue;
    const width = weight.shape[1];
    const { shape, values } = withRows(weight, [MOST_SCHEMES, width]);
    weights.set(key, {
      shape,
      values: values.slice().copyWithin(row * width, like.row * width, (like.row + 1) * width),
    });
  }
  const own = { name, row, languages, ...(follows && { follows }) };
  return { ...head, weights, schemes: isDefault ? [own, ...others] : [...others, own] };
}
